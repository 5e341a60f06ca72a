// What shows in the course of a match or a race: who leads, and the screens between its rounds.

import { rankingOf } from "../../core/engine.js";
import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { mustFinish } from "../common/figures.js";
import { sidesOf, victory } from "../common/sides.js";
import css from "./match.css";

/** @import { Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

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
  const way = lead > 0 ? "ahead" : "behind";
  const unit = mustFinish(summary) ? "Rows" : isByPoints ? "Points" : "Count";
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
