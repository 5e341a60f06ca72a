// The figures of a game that has ended, each with its name.

import { isTimed, listed, paceOf, resultOf } from "../common/figures.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { Data } from "./results.jsx" */

const CLEARS = /** @type {const} */ ([
  "singles",
  "doubles",
  "triples",
  "fourfalls",
  "spins",
  "perfectClears",
  "bestCombo",
]);

/** @type {(data: Data) => [string, string][]} */
export function headFigures({ t, state, stats, countsKeys, summary: { judgesFinesse } }) {
  const pieces = state.pieces || 1;
  const percent = (/** @type {number} */ share) => t("figure.percent", { share });
  return [
    [t("figure.pace"), t.number(paceOf(state), 2)],
    countsKeys
      ? [t("figure.keys"), t.number(stats.keys / pieces, 2)]
      : [t("figure.level"), t.number(state.level)],
    countsKeys && judgesFinesse
      ? [t("figure.finesse"), percent(100 - (100 * state.finesseFaults) / pieces)]
      : [t("figure.fourLineRate"), percent(stats.fourLineRate)],
  ];
}

/** @type {(data: Data, isScoreUntold: boolean) => [string, string][]} */
export function otherFigures(data, isScoreUntold) {
  const { t, state, stats, countsKeys, summary } = data;
  const { judgesFinesse } = summary;
  const counts = [...stats.clears, stats.spins, stats.perfectClears, stats.bestCombo];
  /** @type {([string, string] | false)[]} */
  const figures = [
    [t("figure.time"), t.duration(state.timeMs)],
    isScoreUntold && [t("figure.score"), t.number(state.score)],
    [t("figure.lines"), t.number(state.lines)],
    [t("figure.pieces"), t.number(state.pieces)],
    countsKeys && !isTimed(summary) && [t("figure.level"), t.number(state.level)],
    countsKeys && judgesFinesse && [t("figure.finesseFaults"), t.number(state.finesseFaults)],
    ...(state.rules === "classic" ? consoleFigures(data) : []),
    state.rules === "league" && [t("figure.attack"), t.number(state.attack)],
    stats.bestChain > 0 && [t("figure.bestChain"), t.number(stats.bestChain)],
    ...CLEARS.map(
      (name, kind) =>
        counts[kind] > 0 &&
        /** @type {[string, string]} */ ([t(`figure.${name}`), t.number(counts[kind])]),
    ),
  ];
  return figures.filter((figure) => figure !== false);
}

/** What a console player judges a game by. @type {(data: Data) => [string, string][]} */
function consoleFigures({ t, state, stats: { clears, transitionScore, bestTaps } }) {
  /** @type {[string, string][]} */
  const figures = [
    [t("figure.burn"), t.number(state.lines - 4 * clears[3])],
    [t("figure.taps"), t.number(bestTaps / 10, 1)],
  ];
  if (transitionScore !== null) figures.push([t("figure.transition"), t.number(transitionScore)]);
  return figures;
}

/** The time that each hundred levels took, of those that were finished. @type {(t: Words, stats: Pick<Data["stats"], "sectionMs">) => [string, string][]} */
export const sectionTimes = (t, { sectionMs }) =>
  sectionMs.flatMap((endMs, section) => {
    const name = t("figure.section", { from: 100 * section, to: 100 * section + 99 });
    return endMs ? [[name, t.clock(endMs - (sectionMs[section - 1] ?? 0))]] : [];
  });

/** @type {(data: Data) => [string, string][]} */
export const masterFigures = ({ t, state, stats }) => [
  [t("figure.score"), t.number(state.score)],
  [t("figure.level"), t.number(state.level)],
  [t("figure.time"), t.duration(state.timeMs)],
  ...sectionTimes(t, stats),
];

/** A result, with the time that would decide a tie. @type {(t: Words, game: Result) => string} */
export const withTime = (t, game) =>
  listed(resultOf(t, game), !isTimed(game) && t.clock(game.timeMs));
