// The tables of best games: one for each rule set, mode and goal.

import { ruleSet, speedsUp } from "../engine.js";
import { goalsOf, isRace, traitsOf } from "../modes.js";

/** @import { Plan } from "../plan.js" */
/** @import { GameRecord } from "./formats.js" */

/** @typedef {Pick<GameRecord, "rules" | "mode" | "goal">} Table */

const KEPT = 10;
const RECENT = 20;

/** @param {Table} table */
export const tableKey = ({ rules, mode, goal }) => [rules, mode, goal].join();

/**
 * The table that a game competes in, if it is a standard game.
 * @param {Plan} plan
 * @returns {Table | undefined}
 */
export function tableOf({ mode, options, skill }) {
  const { rules = "modern", seed, level, custom, board, queue, goal = skill } = options;
  const goals = goalsOf(mode);
  const isStandard =
    (seed === undefined || mode === "daily") &&
    (level === undefined || speedsUp(mode) || level === ruleSet(rules).levels.min) &&
    (goal === undefined || goals?.includes(goal)) &&
    !Object.keys(custom ?? {}).length &&
    !board?.length &&
    !queue;
  if (!isStandard || !traitsOf(mode).rankedBy) return undefined;
  return { rules, mode, ...(goals && { goal: goal ?? goals[0] }) };
}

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
  const all = unique(records, added);
  return tablesOf(all).flatMap((table) => ranked(all, table).slice(0, KEPT));
}

/**
 * @param {GameRecord[]} records
 * @param {GameRecord[]} added
 */
export const latest = (records, added) =>
  unique(records, added)
    .sort((a, b) => b.date - a.date)
    .slice(0, RECENT);

/**
 * Of two records of one game, the one in `records` stays.
 * @param {GameRecord[]} records
 * @param {GameRecord[]} added
 */
const unique = (records, added) => [
  ...new Map([...added, ...records].map((record) => [record.id, record])).values(),
];
