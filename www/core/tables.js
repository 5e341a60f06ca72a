// Tells tables of records apart. A stored result names its table with the same members.

/** @import { Table } from "../../pkg/fourfall.js" */

/** The same for all the games of one table. @param {Table} table */
export const keyOf = ({ rules, mode, goal, day, startLevel, setupId }) =>
  [rules, mode, goal, day, startLevel, setupId].join();

/** The same for games that can be charted together. The days of the daily make one line. @param {Table} table */
export const seriesOf = (table) => keyOf({ ...table, day: undefined });
