// How a game ended, in figures.

import { h } from "preact";
import { modeOf } from "../core/engine.js";
import { button, facts, primary, row } from "../ui/widgets.js";
import { dayName, isRace, resultOf } from "./figures.js";

/** @import { Mode, Standing, State, Stats } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {{ t: Words, mode: Mode, state: State, stats: Stats, countsKeys: boolean, judgesFinesse: boolean, standing: Standing, rank: number }} Data */

const CLEARS = /** @type {const} */ ([
  "singles",
  "doubles",
  "triples",
  "fourfalls",
  "spins",
  "perfectClears",
  "bestCombo",
]);

/**
 * @param {Data} data `rank` is the game's place in its table, or 0.
 * @param {{ again: Act, watch: Act, copyLink: Act, menu: Act, undo?: Act, copy(text: string): unknown }} actions
 */
export function resultsScreen(data, { again, watch, copyLink, copy, menu, undo }) {
  const { t, mode, state, stats } = data;
  const { hasOpponent, isDaily } = modeOf(mode);
  const outcome = state.status === "won" ? "won" : "lost";
  const [left, goal] = stats.goalLeft ?? [0, 0];
  const isShort = isRace(mode) && goal && outcome === "lost";
  const result = isShort
    ? t("results.howFar", { done: goal - left, goal })
    : resultOf(t, { ...state, mode });
  const pace = perSecond(t, state.pieces, state.timeMs);
  const clears = [...stats.clears, stats.spins, stats.perfectClears, stats.bestCombo].flatMap(
    (times, kind) => (times ? `${t(`figure.${CLEARS[kind]}`)}\u00a0${times}` : []),
  );
  const copyDaily = () => copy(t("results.daily", { date: dayName(state.seed), result, pace }));
  return {
    name: "results",
    title: t(hasOpponent ? `results.${outcome}Match` : `results.${outcome}`),
    back: menu,
    content: [
      h("p", { class: "headline" }, result),
      verdict(data),
      facts([
        isRace(mode) && !isShort
          ? [t("figure.score"), t.number(state.score)]
          : [t("figure.time"), t.duration(state.timeMs)],
        [t("figure.lines"), t.number(state.lines)],
        hasOpponent
          ? [t("figure.attack"), t.number(state.attack)]
          : [t("figure.level"), t.number(state.level)],
        [t("figure.pace"), pace],
        data.countsKeys
          ? [t("figure.keys"), t.number(stats.keys / (state.pieces || 1), 2)]
          : [t("figure.pieces"), t.number(state.pieces)],
        data.countsKeys && data.judgesFinesse
          ? [t("figure.finesseFaults"), t.number(state.finesseFaults)]
          : [t("figure.fourLineRate"), `${stats.fourLineRate}%`],
      ]),
      clears.length > 0 && h("p", {}, clears.join(" · ")),
      paceChart(t, stats.tempo, state.timeMs),
      primary(t, t("results.again"), again),
      row(
        isDaily && button(t("results.copy"), copyDaily),
        undo && button(t("control.undo"), undo),
        button(t("watch"), watch),
        button(t("copyLink"), copyLink),
        button(t("menu"), menu),
      ),
    ],
  };
}

/** @param {Data} data */
function verdict({ t, standing, rank }) {
  if ("unranked" in standing)
    return standing.unranked !== "mode" && h("p", {}, t(`unranked.${standing.unranked}`));
  if (rank === 1) return h("p", { class: "best" }, t("results.newBest"));
  return rank > 0 && h("p", { class: "rank" }, t("results.rank", { place: rank }));
}

/** @type {(t: Words, pieces: number, ms: number) => string} */
const perSecond = (t, pieces, ms) => t.number((pieces * 1000) / (ms || Infinity), 2);

/**
 * A bar for each whole span of the game.
 * @param {Words} t
 * @param {Stats["tempo"]} tempo
 * @param {number} timeMs
 */
function paceChart(t, { spanMs, pieces }, timeMs) {
  const spans = pieces.slice(0, Math.floor(timeMs / spanMs));
  const most = Math.max(1, ...spans);
  const bars = spans.map((height, x) => h("rect", { x, y: most - height, width: 0.8, height }));
  const box = {
    viewBox: `0 0 ${spans.length - 0.2} ${most}`,
    preserveAspectRatio: "none",
    "aria-hidden": true,
  };
  const caption = h("small", {}, t("results.pace", { peak: perSecond(t, most, spanMs) }));
  return spans.length > 2 && h("figure", {}, h("svg", box, bars), h("figcaption", {}, caption));
}
