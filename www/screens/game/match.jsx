// What shows in the course of a match or a race: who leads, and the screens between its rounds.

import { rankingOf } from "../../core/engine.js";
import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { mustFinish, resultOf } from "../common/figures.js";
import css from "./match.css";

/** @import { Mark, Status, Summary } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @type {(t: Words, summary: Summary) => string[]} */
export const namesOf = (t, { seats }) =>
  seats.map(({ player: { name, kind } }, seat) => {
    if (name) return name;
    if (seat === 0) return t("match.you");
    return t(kind === "bot" ? "match.bot" : "match.friend");
  });

/** Says who has won. @type {(t: Words, summary: Summary, seat: number, what: "wins" | "takesRound") => string} */
export function victory(t, summary, seat, what) {
  const { kind, name } = summary.seats[seat].player;
  const isShared = summary.seats.slice(1).some(({ player }) => player.kind === "person");
  if (seat === 0 && !isShared) return t(`match.${what}.you`);
  if (kind === "bot") return t(`match.${what}.bot`);
  if (seat > 0 && !name) return t(`match.${what}.friend`);
  return t(`match.${what}.named`, { name: namesOf(t, summary)[seat] });
}

/** The rounds say nothing of a match that ended early. @type {(t: Words, summary: Summary) => string} */
export const finalScore = (t, { seats, winner }) =>
  winner !== null && seats.some(({ forfeit }) => forfeit)
    ? t("match.forfeit")
    : t("match.score", { own: seats[0].wins, theirs: seats[1].wins });

/** What there is to beat. A game against the clock that fell short has only its lines. @type {(t: Words, summary: Summary, game: { status: Status, totals: Omit<Mark, "status" | "ranking"> }) => string} */
export const markOf = (t, summary, { status, totals }) =>
  mustFinish(summary) && status !== "won"
    ? t("home.lines", { count: totals.lines })
    : resultOf(t, { ...summary, ...totals });

/** @type {(t: Words, summary: Summary, pingMs?: number) => import("../../ui/hud.js").Dressing} */
export const scoreStrip = (t, { seats: [own, theirs], firstTo }, pingMs) => ({
  css,
  around: (
    <p class="strip">
      <b class="first">{own.wins}</b>
      <span class="eyebrow">{t("match.firstTo", { count: firstTo })}</span>
      <b class="second">{theirs.wins}</b>
      {pingMs !== undefined && <small>{t("match.ping", { ms: pingMs })}</small>}
    </p>
  ),
});

/** @type {(t: Words, summary: Summary, lead: number) => ReturnType<typeof scoreStrip>} */
export function leadStrip(t, summary, lead) {
  const isByPoints = ["score", "grade"].includes(rankingOf(summary));
  const [way, unit] = /** @type {const} */ ([
    lead > 0 ? "ahead" : "behind",
    mustFinish(summary) ? "Rows" : isByPoints ? "Points" : "Count",
  ]);
  const words = lead ? t(`race.${way}${unit}`, { count: Math.abs(lead) }) : t("race.level");
  return { css, around: <p class={`strip lead ${lead ? way : ""}`}>{words}</p> };
}

/**
 * @param {{ t: Words, summary: Summary, startsIn?: number, awaited?: { name: string } }} data
 * @param {{ next: Act, menu?: Act, leave?: Act }} actions
 */
export function intervalScreen({ t, summary, startsIn, awaited }, { next, menu, leave }) {
  const winner = summary.rounds.at(-1)?.winner ?? null;
  const title = winner === null ? t("match.drawnRound") : victory(t, summary, winner, "takesRound");
  const sides = namesOf(t, summary).map((name, seat) => (
    <p class={seat ? "second" : "first"}>
      <b>{summary.seats[seat].wins}</b>
      {name}
    </p>
  ));
  const label = startsIn ? t("match.nextRoundIn", { count: startsIn }) : t("match.nextRound");
  return {
    name: "interval",
    kind: "dialog",
    title,
    back: menu ?? leave,
    css: [css],
    content: (
      <>
        <span class="eyebrow">{t("match.firstTo", { count: summary.firstTo })}</span>
        <div class="tally">{sides}</div>
      </>
    ),
    foot: (
      <>
        {awaited ? (
          <IdlePrimary>
            {awaited.name ? t("match.waitingFor", awaited) : t("match.waiting")}
          </IdlePrimary>
        ) : (
          <Primary t={t} onClick={next}>
            {label}
          </Primary>
        )}
        {menu && <button onClick={menu}>{t("menu")}</button>}
        {leave && <button onClick={leave}>{t("control.leave")}</button>}
      </>
    ),
  };
}

/** @type {(data: { t: Words }, actions: { stay: Act, leave: Act }) => import("../../ui/screens.jsx").Screen} */
export const leavingScreen = ({ t }, { stay, leave }) => ({
  name: "leaving",
  kind: "dialog",
  title: t("match.leaveTitle"),
  back: stay,
  css: [css],
  content: <p>{t("match.leaveNote")}</p>,
  foot: (
    <>
      <Primary t={t} onClick={stay}>
        {t("match.stay")}
      </Primary>
      <button onClick={leave}>{t("control.leave")}</button>
    </>
  ),
});
