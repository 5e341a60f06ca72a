// The best games, one table at a time.

import { useState } from "preact/hooks";
import { modeOf, rankingOf } from "../../core/engine.js";
import { keyOf } from "../../core/tables.js";
import { Field, Select } from "../../ui/forms.jsx";
import { Tool } from "../../ui/widgets.jsx";
import { isTimed, listed, resultOf, tableNames } from "../common/figures.js";
import { sectionTimes } from "../results/game-figures.js";
import { gameTools } from "./replays.jsx";

/** @import { Stats, Table } from "../../../pkg/page.js" */
/** @import { Result } from "../../store/formats.js" */
/** @import { GameActions, Shelf } from "./replays.jsx" */

/**
 * @typedef {object} Data
 * @property {Map<string, Result[]>} tables
 * @property {(result: Result) => Stats | undefined} statsOf
 * @property {Table} [first] The table to show first, if it has any results.
 * @property {(result: Result) => number | undefined} startingLevelOf Undefined where the whole table has one starting level.
 */

/** @param {{ data: Shelf & Data, actions: Pick<GameActions, "pin"> & { watch(replay: string, from: Table): unknown, sendRace(replay: string): unknown } }} props */
export function Records({ data, actions }) {
  const { t, tables, first, startingLevelOf, statsOf } = data;
  const names = tableNames(t, new Map([...tables].map(([key, [best]]) => [key, best])));
  const nameOf = (/** @type {string} */ key) => names.get(key) ?? "";
  const keys = [...names.keys()].sort((a, b) =>
    nameOf(a).localeCompare(nameOf(b), undefined, { numeric: true }),
  );
  const [wanted, choose] = useState(first && keyOf(first));
  const key = keys.find((key) => key === wanted) ?? keys[0];
  if (!key) return <p class="card">{t("records.none")}</p>;

  /** @param {Result} game */
  function entry(game) {
    const { mode, replay } = game;
    const level = startingLevelOf(game);
    const ranking = rankingOf(game);
    const about = listed(
      ranking === "grade"
        ? t("records.level", { level: game.level })
        : t("home.lines", { count: game.lines }),
      // The time decides between games that are otherwise equal.
      !isTimed(game) && ranking !== "score" && t.duration(game.timeMs),
      ranking === "grade" && t("replays.points", { count: game.score }),
      level !== undefined && t("records.from", { level }),
      t.date(game.date),
    );
    const figure = isTimed(game) ? t.duration(game.timeMs) : resultOf(t, game);
    const stats = game.grade ? statsOf(game) : undefined;
    const watch = (/** @type {string} */ replay) => actions.watch(replay, game);
    return (
      <li class="entry" key={game.id}>
        <span>
          <b>{figure}</b>
          <small>{about}</small>
          {stats && <small>{listed(...sectionTimes(t, stats).map((it) => it.join(": ")))}</small>}
        </span>
        {replay && !modeOf(mode).hasOpponent && (
          <Tool
            icon="versus"
            label={t("results.sendRace")}
            onClick={() => actions.sendRace(replay)}
          />
        )}
        {gameTools(data, game, { ...actions, watch })}
      </li>
    );
  }
  return (
    <div class="card stack">
      <Field label={t("records.table")}>
        <Select values={keys} chosen={key} nameOf={nameOf} onChange={choose} />
      </Field>
      <ol>{tables.get(key)?.map(entry)}</ol>
      <small>{t("records.backup")}</small>
    </div>
  );
}
