// The last games, and the way in for a replay from elsewhere.

import { TEXT, count, messageOf } from "../text.js";
import { h } from "../ui/dom.js";
import { button, row } from "../ui/widgets.js";
import { fileButton, readText } from "./files.js";
import { panel } from "./parts.js";
import { dateOf, tableName, watchButton } from "./records.js";
import { WORDS } from "./text.js";
import { watch } from "./viewer.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function replaysScreen(app) {
  const pasted = h("textarea", {
    rows: 2,
    "aria-label": WORDS.pasteReplay,
    placeholder: WORDS.pasteReplay,
  });
  const open = async (/** @type {string | Promise<string>} */ text) => {
    try {
      watch(app, await text);
    } catch (error) {
      app.screens.notify(messageOf(error));
    }
  };
  const games = app.store.data.recent.map((game) =>
    h(
      "div",
      { class: "field" },
      h(
        "span",
        {},
        tableName(game),
        h("br"),
        h("small", {}, WORDS.gameSummary(count(game.score), game.lines, dateOf(game))),
      ),
      watchButton(app, game),
    ),
  );
  return panel(app, "replays", TEXT.replays, [
    pasted,
    row(
      button(WORDS.open, () => open(pasted.value)),
      ...fileButton(WORDS.openFile, (file) => open(readText(file))),
    ),
    ...(games.length ? games : [h("p", {}, WORDS.noGames)]),
  ]);
}
