// The tables of best games: one for each rule set, mode and goal.

import { ruleSet } from "../engine.js";
import { GOALS } from "../plan.js";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { Plan } from "../plan.js" */
/** @import { GameRecord } from "./formats.js" */

/** @typedef {Pick<GameRecord, "rules" | "mode" | "goal">} Table */

const KEPT = 10;

/** A race is ranked by time, and the rest by score. @param {string} mode */
export const isRace = (mode) => ["sprint", "dig", "daily"].includes(mode);

/** @param {Table} table */
export const tableKey = ({ rules, mode, goal }) => [rules, mode, goal].join();

/**
 * The table that a game competes in, if it is a standard game.
 * @param {Plan} plan
 * @returns {Table | undefined}
 */
export function tableOf({ mode, options }) {
  const { rules = "modern", seed, level, custom, board, queue, goal } = options;
  const goals = GOALS[mode];
  const levelRises = mode === "endless" || mode === "marathon";
  const isStandard =
    (seed === undefined || mode === "daily") &&
    (level === undefined || levelRises || level === ruleSet(rules).levels.min) &&
    (goal === undefined || goals?.includes(goal)) &&
    !Object.keys(custom ?? {}).length &&
    !board?.length &&
    !queue;
  if (!isStandard || !(levelRises || mode === "ultra" || isRace(mode))) return undefined;
  return { rules, mode, ...(goals && { goal: goal ?? goals[0] }) };
}

/**
 * @param {Table} table
 * @param {State} state
 * @returns {GameRecord}
 */
export const recordOf = (table, { score, lines, level, pieces, timeMs }) => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  date: Date.now(),
  ...table,
  score,
  lines,
  level,
  pieces,
  timeMs,
});

/**
 * A table's records, best first. A tie goes to the earlier game.
 * @param {GameRecord[]} records
 * @param {Table} table
 */
export const ranked = (records, table) =>
  records
    .filter((record) => tableKey(record) === tableKey(table))
    .sort(
      (a, b) => (isRace(table.mode) ? a.timeMs - b.timeMs : b.score - a.score) || a.date - b.date,
    );

/** One record of each table. @param {GameRecord[]} records @returns {Table[]} */
export const tablesOf = (records) => [
  ...new Map(records.map((record) => [tableKey(record), record])).values(),
];

/**
 * @param {GameRecord[]} records
 * @param {GameRecord[]} added
 */
export function merged(records, added) {
  const all = [...new Map([...added, ...records].map((record) => [record.id, record])).values()];
  return tablesOf(all).flatMap((table) => ranked(all, table).slice(0, KEPT));
}
