// What a link to beat opens on.

import { h } from "preact";
import { formsCss } from "../ui/forms.js";
import { button, primary, row } from "../ui/widgets.js";
import { gameName } from "./figures.js";
import { leadOf, markOf } from "./match.js";
import css from "./match.css";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @param {{ t: Words, plan: Plan, state: State, own?: State }} data `own` is the player's best on the same pieces.
 * @param {Record<"race" | "watch" | "menu", Act>} actions
 */
export function challengeScreen({ t, plan, state, own }, { race, watch, menu }) {
  const verdict = /** @type {const} */ (["race.beaten", "race.matched", "race.stands"]);
  return {
    name: "challenge",
    kind: "dialog",
    title: t("race.title"),
    back: menu,
    css: [formsCss, css],
    content: [
      h("span", { class: "eyebrow" }, gameName(t, plan, state.rules)),
      h("p", { class: "mark" }, markOf(t, state)),
      own && h("b", {}, t(verdict[Math.sign(leadOf(own, state)) + 1], { mark: markOf(t, own) })),
      h("p", {}, t("race.aim")),
    ],
    foot: [
      primary(t, t("race.play"), race),
      row(button(t("watch"), watch), button(t("menu"), menu)),
    ],
  };
}
