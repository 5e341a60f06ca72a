// A page of summaries: a line for each game of one mode, with its figures in a fixed order.

import { catalog } from "../core/engine.js";

/** @import { Mode } from "../../pkg/page.js" */
/** @import { Result } from "./formats.js" */

const FIGURES = /** @type {const} */ (["date", "score", "lines", "level", "pieces", "timeMs"]);
const OPTIONAL = /** @type {const} */ (["goal", "day", "faults", "startLevel", "setupId", "count"]);
const NUMBERS = [...FIGURES, ...OPTIONAL];
const TEXTS = /** @type {const} */ (["name", "ranking", "grade"]);
/** The last date that there can be, which is more than any other figure needs. */
const MOST = 8.64e15;

/** @param {Result} game */
function rowOf(game) {
  const row = [
    ...[game.id, game.rules, +!!game.isRanked, +!!game.isCustom],
    ...[...NUMBERS, ...TEXTS].map((name) => game[name]),
  ];
  return row.slice(0, row.findLastIndex((it) => it !== undefined) + 1);
}

/** @param {Result[]} games */
export const pageOf = (games) => games.map((game) => JSON.stringify(rowOf(game))).join("\n");

/** Undefined if the line is damaged. The schema would take too long over thousands. @type {(line: string, mode: Mode) => Result | undefined} */
export function gameOf(line, mode) {
  const [id, rules, isRanked, isCustom, ...rest] = rowIn(line);
  if (typeof id !== "string" || !catalog.ruleSets.some(({ name }) => name === rules))
    return undefined;
  const game = /** @type {Result} */ ({ id, rules, mode });
  if (isRanked) game.isRanked = true;
  if (isCustom) game.isCustom = true;
  const isSound = NUMBERS.every((name, place) => {
    const value = rest[place] ?? undefined;
    if (value === undefined) return place >= FIGURES.length;
    game[name] = value;
    return Number.isInteger(value) && value >= 0 && value <= MOST;
  });
  const [name, ranking, grade] = rest.slice(NUMBERS.length);
  if (typeof name === "string") game.name = name;
  if (catalog.rankings.includes(ranking)) game.ranking = ranking;
  if (catalog.grades.includes(grade)) game.grade = grade;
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
