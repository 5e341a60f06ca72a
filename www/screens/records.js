// The best games, one table at a time.

import { h } from "preact";
import { useState } from "preact/hooks";
import { field, select } from "../ui/forms.js";
import { isRace, listed, tableName } from "./figures.js";
import { gameTools } from "./replays.js";

/** @import { Table } from "../../pkg/fourfall.js" */
/** @import { Result } from "../store/formats.js" */
/** @import { GameActions, Shelf } from "./replays.js" */

/**
 * @typedef {object} Data
 * @property {Result[][]} tables
 * @property {Table} [first] The one that it opens at, if it has any results.
 * @property {(result: Result) => number | undefined} startingLevelOf Undefined where it cannot differ.
 */

/** @param {{ data: Shelf & Data, actions: Pick<GameActions, "pin"> & { watch(replay: string, from: Table): unknown } }} props */
export function Records({ data, actions }) {
  const { t, tables, first, startingLevelOf } = data;
  const byName = new Map(tables.map((results) => [tableName(t, results[0]), results]));
  const names = [...byName.keys()].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  const [wanted, choose] = useState(first && tableName(t, first));
  const name = names.find((name) => name === wanted) ?? names[0];
  if (!name) return h("p", { class: "card" }, t("records.none"));

  /** @param {Result} game */
  function entry(game) {
    const level = startingLevelOf(game);
    const from = level !== undefined && t("records.from", { level });
    const about = listed(t("home.lines", { count: game.lines }), from, t.date(game.date));
    const figure = isRace(game.mode) ? t.duration(game.timeMs) : t.number(game.score);
    const watch = (/** @type {string} */ replay) => actions.watch(replay, game);
    return h(
      "li",
      { class: "entry", key: game.id },
      h("span", {}, h("b", {}, figure), h("small", {}, about)),
      gameTools(data, game, { ...actions, watch }),
    );
  }
  return h(
    "div",
    { class: "card stack" },
    field(t("records.table"), select(names, name, String, choose)),
    h("ol", {}, byName.get(name)?.map(entry)),
    h("small", {}, t("records.backup")),
  );
}
