// A page of summaries: a line for each game of one mode, with its figures in a fixed order.

import { catalog } from "../core/engine.js";

/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { Result } from "./formats.js" */

const FIGURES = /** @type {const} */ (["date", "score", "lines", "level", "pieces", "timeMs"]);
const OPTIONAL = /** @type {const} */ (["goal", "day", "faults"]);
const NUMBERS = [...FIGURES, ...OPTIONAL];
/** The last date that there can be, which is more than any other figure needs. */
const MOST = 8.64e15;

/** @param {Result} game */
const rowOf = (game) => [
  ...[game.id, game.rules, +!!game.isRanked, +!!game.isCustom],
  ...NUMBERS.map((name) => game[name]),
];

/** @param {Result[]} games */
export const pageOf = (games) => games.map((game) => JSON.stringify(rowOf(game))).join("\n");

/** Undefined if the line is damaged. The schema would take too long over thousands. @type {(line: string, mode: Mode) => Result | undefined} */
export function gameOf(line, mode) {
  const [id, rules, isRanked, isCustom, ...numbers] = rowIn(line);
  if (typeof id !== "string" || !catalog.ruleSets.some(({ name }) => name === rules))
    return undefined;
  const game = /** @type {Result} */ ({ id, rules, mode });
  if (isRanked) game.isRanked = true;
  if (isCustom) game.isCustom = true;
  const isSound = NUMBERS.every((name, place) => {
    const value = numbers[place] ?? undefined;
    game[name] = value;
    if (value === undefined) return place >= FIGURES.length;
    return Number.isInteger(value) && value >= 0 && value <= MOST;
  });
  return isSound ? game : undefined;
}

/** @param {string} line */
function rowIn(line) {
  try {
    return [...JSON.parse(line)];
  } catch {
    return [];
  }
}
