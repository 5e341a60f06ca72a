// Tells tables of records apart. A stored result names its table with the same members.

/** @import { Table } from "../../pkg/page.js" */

/** The same for all the games of one table. @param {Table} table */
export const keyOf = ({ rules, mode, goal, day, startLevel, setupId }) =>
  [rules, mode, goal, day, startLevel, setupId].join();

/** The same for games that can be charted together. The days of the daily make one line. @param {Table} table */
export const seriesOf = (table) => keyOf({ ...table, day: undefined });

/** The average of the last `count` times without the best and the worst of them, as racers count it. @type {(times: number[], count: number) => number | undefined} */
export function averageOf(times, count) {
  if (times.length < count) return undefined;
  const middle = times
    .slice(-count)
    .toSorted((a, b) => a - b)
    .slice(1, -1);
  return Math.round(middle.reduce((sum, time) => sum + time) / middle.length);
}
