// What a link to beat opens on.

import { h } from "preact";
import { formsCss } from "../ui/forms.js";
import { button, primary, row } from "../ui/widgets.js";
import { gameName, isRace, resultOf } from "./figures.js";
import css from "./match.css";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @param {{ t: Words, plan: Plan, state: State }} data
 * @param {Record<"race" | "watch" | "menu", Act>} actions
 */
export function challengeScreen({ t, plan, state }, { race, watch, menu }) {
  const isShort = isRace(plan.mode) && state.status !== "won";
  const mark = isShort ? t("home.lines", { count: state.lines }) : resultOf(t, state);
  return {
    name: "challenge",
    kind: "dialog",
    title: t("race.title"),
    back: menu,
    css: [formsCss, css],
    content: [
      h("span", { class: "eyebrow" }, gameName(t, plan, state.rules)),
      h("p", { class: "mark" }, mark),
      h("p", {}, t("race.aim")),
    ],
    foot: [
      primary(t, t("race.play"), race),
      row(button(t("watch"), watch), button(t("menu"), menu)),
    ],
  };
}
