// The last games, and the way in for a replay from elsewhere.

import { h } from "preact";
import { fileButton, pasteBox } from "../ui/forms.js";
import { button, row } from "../ui/widgets.js";
import { tableName } from "./figures.js";
import { panel } from "./panel.js";
import { watchButton } from "./records.js";

/** @import { Words } from "../i18n/words.js" */
/** @import { Result } from "../store/formats.js" */

/**
 * @param {{ t: Words, recent: Result[] }} data
 * @param {{ watch(replay: string): unknown, watchFile(file: File): unknown, back(): unknown }} actions
 */
export function replaysScreen({ t, recent }, { watch, watchFile, back }) {
  const [box, open] = pasteBox(t("replays.paste"), watch);
  const games = recent.map((game) => {
    const summary = t("replays.summary", {
      score: game.score,
      count: game.lines,
      date: t.date(game.date),
    });
    const about = h("span", {}, tableName(t, game), h("br", {}), h("small", {}, summary));
    return h("div", { class: "field", key: game.id }, about, watchButton(t, game, watch));
  });
  return panel(t, "replays", back, [
    box,
    row(button(t("replays.open"), open), fileButton(t("replays.openFile"), watchFile)),
    games.length ? games : h("p", {}, t("replays.none")),
  ]);
}
