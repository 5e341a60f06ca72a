// The player's best games, each of which can be sent as a link to beat.

import { h } from "preact";
import { button, primary } from "../ui/widgets.js";
import { resultOf, tableName } from "./figures.js";
import { panel } from "./panel.js";

/** @import { Words } from "../i18n/words.js" */
/** @import { Result } from "../store/formats.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @param {{ t: Words, games: Result[] }} data
 * @param {{ challenge(replay: string): unknown, play: Act, back: Act }} actions
 */
export function racesScreen({ t, games }, { challenge, play, back }) {
  const entries = games.map(({ replay = "", ...game }) =>
    h(
      "div",
      { class: "field" },
      h("span", {}, h("b", {}, resultOf(t, game)), h("br", {}), h("small", {}, tableName(t, game))),
      button(t("races.challenge"), () => challenge(replay)),
    ),
  );
  return panel(t, "races", back, {
    content: [
      h("p", {}, t("races.how")),
      h("div", { class: "card" }, games.length ? entries : h("p", {}, t("races.none"))),
    ],
    foot: primary(t, t("home.play", { mode: t("mode.sprint") }), play),
  });
}
