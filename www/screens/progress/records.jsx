// The best games, one table at a time.

import { useState } from "preact/hooks";
import { Field, Select } from "../../ui/forms.jsx";
import { isTimed, listed, tableName } from "../common/figures.js";
import { gameTools } from "./replays.jsx";

/** @import { Table } from "../../../pkg/fourfall.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { GameActions, Shelf } from "./replays.jsx" */

/**
 * @typedef {object} Data
 * @property {Result[][]} tables
 * @property {Table} [first] The table to show first, if it has any results.
 * @property {(result: Result) => number | undefined} startingLevelOf Undefined for a game that has no choice of starting level.
 */

/** @param {{ data: Shelf & Data, actions: Pick<GameActions, "pin"> & { watch(replay: string, from: Table): unknown } }} props */
export function Records({ data, actions }) {
  const { t, tables, first, startingLevelOf } = data;
  const byName = new Map(tables.map((results) => [tableName(t, results[0]), results]));
  const names = [...byName.keys()].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }));
  const [wanted, choose] = useState(first && tableName(t, first));
  const name = names.find((name) => name === wanted) ?? names[0];
  if (!name) return <p class="card">{t("records.none")}</p>;

  /** @param {Result} game */
  function entry(game) {
    const level = startingLevelOf(game);
    const from = level !== undefined && t("records.from", { level });
    const about = listed(t("home.lines", { count: game.lines }), from, t.date(game.date));
    const figure = isTimed(game.mode) ? t.duration(game.timeMs) : t.number(game.score);
    const watch = (/** @type {string} */ replay) => actions.watch(replay, game);
    return (
      <li class="entry" key={game.id}>
        <span>
          <b>{figure}</b>
          <small>{about}</small>
        </span>
        {gameTools(data, game, { ...actions, watch })}
      </li>
    );
  }
  return (
    <div class="card stack">
      <Field label={t("records.table")}>
        <Select values={names} chosen={name} nameOf={String} onChange={choose} />
      </Field>
      <ol>{byName.get(name)?.map(entry)}</ol>
      <small>{t("records.backup")}</small>
    </div>
  );
}
