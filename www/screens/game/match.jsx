// What shows in the course of a match or a race: who leads, and the screens between its rounds.

import { IdlePrimary, formsCss } from "../../ui/forms.jsx";
import { Primary } from "../../ui/widgets.jsx";
import { isRace, resultOf } from "../common/figures.js";
import css from "./match.css";

/** @import { Mode, Scoreboard, State } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @type {(t: Words, plan: Plan) => [string, string]} */
export const namesOf = (t, { terms, skill }) => [
  terms?.name || t("match.you"),
  terms?.opponentName || t(skill ? "match.bot" : "match.friend"),
];

/** Says who has won. @type {(t: Words, plan: Plan, seat: number, what: "wins" | "takesRound") => string} */
export function victory(t, plan, seat, what) {
  if (plan.skill && seat) return t(`match.${what}.bot`);
  if (plan.opponent !== "local" && !seat) return t(`match.${what}.you`);
  if (seat && !plan.terms?.opponentName) return t(`match.${what}.friend`);
  return t(`match.${what}.named`, { name: namesOf(t, plan)[seat] });
}

/** The rounds say nothing of a match that ended early. @type {(t: Words, board: Scoreboard) => string} */
export const finalScore = (t, { wins: [own, theirs], forfeit, winner }) =>
  forfeit && winner ? t("match.forfeit") : t("match.score", { own, theirs });

/** Of a game against the clock that falls short, only the lines count. @param {State} state */
const isShort = ({ mode, status }) => isRace(mode) && status !== "won";

/** What there is to beat. @type {(t: Words, state: State) => string} */
export const markOf = (t, state) =>
  isShort(state) ? t("home.lines", { count: state.lines }) : resultOf(t, state);

/** Above 0 if the first of two games on the same pieces is the better. @type {(own: State, theirs: State) => number} */
export function leadOf(own, theirs) {
  if (!isRace(own.mode)) return own.score - theirs.score;
  if (isShort(own) && isShort(theirs)) return own.lines - theirs.lines;
  return Number(isShort(theirs)) - Number(isShort(own)) || theirs.timeMs - own.timeMs;
}

/** The seat that has won a round: 0, 1, or -1 for neither. @param {(State | null | undefined)[]} wells */
export const winnerOf = (wells) => wells.findIndex((well) => well?.status === "won");

/** @type {(t: Words, board: Scoreboard, pingMs?: number) => import("../../ui/hud.js").Dressing} */
export const scoreStrip = (t, { wins: [own, theirs], terms: { firstTo } }, pingMs) => ({
  css,
  around: (
    <p class="strip">
      <b class="first">{own}</b>
      <span class="eyebrow">{t("match.firstTo", { count: firstTo })}</span>
      <b class="second">{theirs}</b>
      {pingMs !== undefined && <small>{t("match.ping", { ms: pingMs })}</small>}
    </p>
  ),
});

/** @type {(t: Words, mode: Mode, lead: number) => ReturnType<typeof scoreStrip>} */
export function leadStrip(t, mode, lead) {
  const [way, unit] = /** @type {const} */ ([
    lead > 0 ? "ahead" : "behind",
    isRace(mode) ? "Rows" : "Points",
  ]);
  const words = lead ? t(`race.${way}${unit}`, { count: Math.abs(lead) }) : t("race.level");
  return { css, around: <p class={`strip lead ${lead ? way : ""}`}>{words}</p> };
}

/**
 * @param {{ t: Words, plan: Plan, board: Scoreboard, state: State, startsIn?: number, isReady?: boolean }} data
 * @param {{ next: Act, menu?: Act, leave?: Act }} actions
 */
export function intervalScreen(
  { t, plan, board, state, startsIn, isReady },
  { next, menu, leave },
) {
  const winner = winnerOf([state, state.opponent]);
  const title = winner < 0 ? t("match.drawnRound") : victory(t, plan, winner, "takesRound");
  const sides = namesOf(t, plan).map((name, seat) => (
    <p class={seat ? "second" : "first"}>
      <b>{board.wins[seat]}</b>
      {name}
    </p>
  ));
  const label = startsIn ? t("match.nextRoundIn", { count: startsIn }) : t("match.nextRound");
  return {
    name: "interval",
    kind: "dialog",
    title,
    back: menu ?? leave,
    css: [formsCss, css],
    content: (
      <>
        <span class="eyebrow">{t("match.firstTo", { count: board.terms.firstTo })}</span>
        <div class="tally">{sides}</div>
      </>
    ),
    foot: (
      <>
        {isReady ? (
          <IdlePrimary>{t("match.waiting")}</IdlePrimary>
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
