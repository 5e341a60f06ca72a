// What shows in the course of a match or a race: who leads, and the screens between its rounds.

import { rankingOf } from "../../core/engine.js";
import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { mustFinish, resultOf } from "../common/figures.js";
import css from "./match.css";

/** @import { Mark, Status, Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Ranked } from "../common/figures.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @type {(t: Words, summary: Summary) => string[]} */
export const namesOf = (t, { seats }) =>
  seats.map(({ player: { name, kind } }, seat) => {
    if (name) return name;
    if (seat === 0) return t("match.you");
    return t(kind === "bot" ? "match.bot" : "match.friend");
  });

/** @type {(t: Words, team: number) => string} */
export const teamName = (t, team) => t(team ? "group.orange" : "group.blue");

/** Says who has won. @type {(t: Words, summary: Summary, seat: number, what: "wins" | "takesRound") => string} */
export function victory(t, summary, seat, what) {
  const { kind, name, team } = summary.seats[seat].player;
  const isShared = summary.seats.slice(1).some(({ player }) => player.kind === "person");
  if (team !== undefined) return t(`match.${what}.named`, { name: teamName(t, team) });
  if (seat === 0 && kind === "person" && !isShared) return t(`match.${what}.you`);
  if (kind === "bot" && !name) return t(`match.${what}.bot`);
  if (seat > 0 && !name) return t(`match.${what}.friend`);
  return t(`match.${what}.named`, { name: namesOf(t, summary)[seat] });
}

/** Each side once, with the first of its seats. @type {(t: Words, summary: Summary) => { name: string, wins: number, tint: string }[]} */
export function sidesOf(t, summary) {
  const teams = summary.seats.map(({ player }) => player.team);
  return namesOf(t, summary).flatMap((name, seat) => {
    const [team, { wins }] = [teams[seat], summary.seats[seat]];
    if (team === undefined) return { name, wins, tint: seat ? "second" : "first" };
    return teams.indexOf(team) < seat
      ? []
      : { name: teamName(t, team), wins, tint: `team-${team}` };
  });
}

/** The rounds say nothing of a match that ended early. @type {(t: Words, summary: Summary) => string} */
export function finalScore(t, summary) {
  const { seats, winner } = summary;
  const [own, theirs, third] = sidesOf(t, summary);
  if (third) return t("group.place", { place: seats[0].place, all: seats.length });
  return winner !== null && seats[winner].wins < summary.firstTo
    ? t("match.forfeit")
    : t("match.score", { own: own.wins, theirs: theirs.wins });
}

/** What there is to beat. A game against the clock that fell short has only its lines. @type {(t: Words, summary: Pick<Ranked, "mode" | "name" | "ranking">, game: { status: Status, totals: Omit<Mark, "status" | "ranking"> }) => string} */
export const markOf = (t, summary, { status, totals }) =>
  mustFinish(summary) && status !== "won"
    ? t("home.lines", { count: totals.lines })
    : resultOf(t, { ...summary, ...totals });

/**
 * What a room has to say during a round.
 * @typedef {object} Tidings
 * @property {number} [pingMs]
 * @property {number} [watchers]
 * @property {string} [silent] Those who are not heard.
 * @property {string} [next] The first in the queue.
 */

/** @type {(t: Words, summary: Summary, room: Tidings) => import("../../ui/hud.js").Dressing} */
export const scoreStrip = (t, { seats: [own, theirs], firstTo }, { pingMs, silent }) => ({
  css,
  around: (
    <p class="strip">
      <b class="first">{own.wins}</b>
      {silent ? (
        <span class="alarm">{t("group.silent", { name: silent })}</span>
      ) : (
        <span class="eyebrow">{t("match.firstTo", { count: firstTo })}</span>
      )}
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
 * Without `next`, a room begins the next round.
 * @param {{ t: Words, summary: Summary, startsIn?: number, awaited?: string }} data
 * @param {{ next?: Act, goOn?: Act, menu?: Act, leave?: Act }} actions
 */
export function intervalScreen({ t, summary, startsIn, awaited }, { next, goOn, menu, leave }) {
  const winner = summary.rounds.at(-1)?.winner ?? null;
  const title = winner === null ? t("match.drawnRound") : victory(t, summary, winner, "takesRound");
  const sides = sidesOf(t, summary).map(({ name, wins, tint }) => (
    <p class={tint}>
      <b>{wins}</b>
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
        <div class={`tally ${sides.length > 2 ? "crowded" : ""}`}>{sides}</div>
      </>
    ),
    foot: (
      <>
        {next ? (
          <Primary t={t} onClick={next}>
            {label}
          </Primary>
        ) : (
          <IdlePrimary>{awaited ? t("match.waitingFor", { name: awaited }) : label}</IdlePrimary>
        )}
        {goOn && <button onClick={goOn}>{t("room.goOn")}</button>}
        {menu && <button onClick={menu}>{t("menu")}</button>}
        {leave && <button onClick={leave}>{t("control.leave")}</button>}
      </>
    ),
  };
}

/**
 * One who has no seat can only leave the room.
 * @type {(data: { t: Words, stake: "pair" | "group" | "room" }, actions: { stay: Act, leave: Act }) => import("../../ui/screens.jsx").Screen}
 */
export const leavingScreen = ({ t, stake }, { stay, leave }) => ({
  name: "leaving",
  kind: "dialog",
  title: t(stake === "room" ? "room.leaveTitle" : "match.leaveTitle"),
  back: stay,
  css: [css],
  content: <p>{t(`room.leaveNote.${stake}`)}</p>,
  foot: (
    <>
      <Primary t={t} onClick={stay}>
        {t(stake === "room" ? "room.stay" : "match.stay")}
      </Primary>
      <button onClick={leave}>{t(stake === "room" ? "room.leave" : "control.leave")}</button>
    </>
  ),
});
