// The best games, one table at a time.

import { h } from "preact";
import { useState } from "preact/hooks";
import { field, select } from "../ui/fields.js";
import { tool } from "../ui/widgets.js";
import { resultOf, tableName } from "./figures.js";
import { panel } from "./panel.js";

/** @import { Table } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Result } from "../store/formats.js" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Result[][]} tables
 * @property {Table} [first] The one that it opens at, if it has any results.
 * @property {(result: Result) => number | undefined} startingLevelOf Undefined where it cannot differ.
 */
/** @typedef {{ watch(replay: string, from?: Table): unknown, back(): unknown }} Actions */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function recordsScreen(data, actions) {
  const { t, tables } = data;
  return panel(t, "records", actions.back, [
    tables.length ? h(Tables, { data, actions }) : h("p", {}, t("records.none")),
    tables.length > 0 && h("small", {}, t("records.backup")),
  ]);
}

/** @type {(t: Words, result: Result, watch: (replay: string) => unknown) => import("preact").ComponentChild} */
export const watchButton = (t, { replay }, watch) =>
  !!replay && tool("play", t("watch"), () => watch(replay));

/** @param {{ data: Data, actions: Actions }} props */
function Tables({ data: { t, tables, first, startingLevelOf }, actions }) {
  const byName = new Map(tables.map((results) => [tableName(t, results[0]), results]));
  const names = [...byName.keys()].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  const [wanted, choose] = useState(first && tableName(t, first));
  const name = names.find((name) => name === wanted) ?? names[0];
  const results = byName.get(name) ?? [];
  const hasLevels = results.some((result) => startingLevelOf(result) !== undefined);
  const columns = /** @type {const} */ ([
    "records.place",
    "records.result",
    "figure.lines",
    hasLevels && "records.from",
    "records.date",
    "viewer.title",
  ]);
  const rows = results.map((result, place) => [
    t.number(place + 1),
    h("b", {}, resultOf(t, result)),
    t.number(result.lines),
    ...(hasLevels ? [String(startingLevelOf(result) ?? "–")] : []),
    t.date(result.date),
    watchButton(t, result, (replay) => actions.watch(replay, result)),
  ]);
  return [
    field(t("records.table"), select(names, name, String, choose)),
    h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          columns.map((key) => key && h("th", {}, t(key))),
        ),
      ),
      h(
        "tbody",
        {},
        rows.map((cells) =>
          h(
            "tr",
            {},
            cells.map((cell) => h("td", {}, cell)),
          ),
        ),
      ),
    ),
  ];
}
