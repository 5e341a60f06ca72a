// A page of summaries: a line for each game of one mode, with its figures in a fixed order.

import { catalog } from "../core/engine.js";

/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { Result } from "./formats.js" */

/** @param {Result} game */
const rowOf = ({
  id,
  rules,
  isRanked,
  isCustom,
  date,
  score,
  lines,
  level,
  pieces,
  timeMs,
  goal,
  day,
  faults,
}) => [
  id,
  rules,
  +!!isRanked,
  +!!isCustom,
  date,
  score,
  lines,
  level,
  pieces,
  timeMs,
  goal,
  day,
  faults,
];

/** @param {Result[]} games */
export const pageOf = (games) => games.map((game) => JSON.stringify(rowOf(game))).join("\n");

/** Undefined if the line is damaged. @type {(line: string, mode: Mode) => Result | undefined} */
export function gameOf(line, mode) {
  const row = parsed(line);
  if (!Array.isArray(row)) return undefined;
  const [
    id,
    rules,
    isRanked,
    isCustom,
    date,
    score,
    lines,
    level,
    pieces,
    timeMs,
    goal,
    day,
    faults,
  ] = row;
  const isWhole = (/** @type {number} */ value) =>
    Number.isInteger(value) && value >= 0 && value <= 8.64e15;
  const isSound =
    typeof id === "string" &&
    catalog.ruleSets.some(({ name }) => name === rules) &&
    [date, score, lines, level, pieces, timeMs, goal ?? 0, day ?? 0, faults ?? 0].every(isWhole);
  if (!isSound) return undefined;
  return {
    id,
    rules,
    mode,
    date,
    score,
    lines,
    level,
    pieces,
    timeMs,
    goal: goal ?? undefined,
    day: day ?? undefined,
    faults: faults ?? undefined,
    isRanked: !!isRanked || undefined,
    isCustom: !!isCustom || undefined,
  };
}

/** @param {string} line */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
