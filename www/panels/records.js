// The best games, one table at a time.

import { planFor } from "../plan.js";
import { ranked, tableKey, tableOf, tablesOf } from "../store/records.js";
import { TEXT, count, resultOf } from "../text.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { tool } from "../ui/widgets.js";
import { panel } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { GameRecord } from "../store/formats.js" */
/** @import { Table } from "../store/records.js" */

/** @param {Table} table */
export const tableName = ({ rules, mode, goal }) =>
  `${TEXT.rules[rules]} · ${TEXT.modes[mode]} ${goal ?? ""}`.trim();

/** @param {App} app */
export function recordsScreen(app) {
  const { records } = app.store.data;
  const tables = tablesOf(records).sort((a, b) =>
    tableName(a).localeCompare(tableName(b), "en", { numeric: true }),
  );
  if (!tables.length) return panel(app, "records", TEXT.records, [h("p", {}, WORDS.noRecords)]);

  const lastPlayed = tableOf(planFor(app.settings, app.settings.mode));
  const first =
    tables.find((table) => lastPlayed && tableKey(table) === tableKey(lastPlayed)) ?? tables[0];
  const body = h("tbody");
  const show = (/** @type {Table} */ table) =>
    body.replaceChildren(
      ...ranked(records, table).map((record, index) => recordRow(app, record, index)),
    );
  show(first);
  const head = h("thead", {}, h("tr", {}, ...WORDS.columns.map((name) => h("th", {}, name))));
  return panel(app, "records", TEXT.records, [
    field(WORDS.table, select(tables, first, tableName, show)),
    h("table", {}, head, body),
  ]);
}

/** @param {GameRecord} record */
export const dateOf = ({ date }) =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium" });

/**
 * @param {App} app
 * @param {GameRecord} record
 */
export const watchButton = (app, { replay }) =>
  !!replay && tool("play", TEXT.watch, () => app.watch(replay));

/**
 * @param {App} app
 * @param {GameRecord} record
 * @param {number} index
 */
function recordRow(app, record, index) {
  const cells = [
    count(index + 1),
    h("b", {}, resultOf(record)),
    count(record.lines),
    dateOf(record),
    watchButton(app, record),
  ];
  return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
}
