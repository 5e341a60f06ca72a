// The place for playing against someone.

import { h } from "preact";
import { art } from "../ui/art.js";
import { chips, formsCss } from "../ui/forms.js";
import { primary } from "../ui/widgets.js";
import { bar } from "./bar.js";
import { gameName, resultOf } from "./figures.js";
import { tintOf } from "./pictures.js";
import css from "./versus.css";

/** @import { Words } from "../i18n/words.js" */
/** @import { Plan, Result } from "../store/formats.js" */
/** @import { BarActions } from "./bar.js" */

/**
 * @param {{ t: Words, muted: boolean, plan: Plan, wins: Map<number, Result | undefined> }} data `wins` has the quickest at each skill.
 * @param {BarActions & { choose(skill: number): unknown, play(): unknown, back(): unknown }} actions
 */
export function versusScreen(data, actions) {
  const { t, plan, wins } = data;
  const { skill = 1, options } = plan;
  const quickest = wins.get(skill);
  const rung = (/** @type {number} */ level) => [
    level,
    wins.get(level) && h("span", { role: "img", "aria-label": t("versus.beaten") }, "✓"),
  ];
  const note = quickest
    ? t("versus.quickest", { result: resultOf(t, quickest) })
    : t("versus.unbeaten");
  return {
    name: "versus",
    kind: "place",
    title: t("place.versus"),
    head: bar(data, "versus", actions),
    back: actions.back,
    css: [formsCss, css],
    content: [
      h(
        "div",
        { class: "card ladder", style: tintOf("versus") },
        h("span", { class: "eyebrow" }, gameName(t, plan, options.rules ?? "modern")),
        h("h2", {}, t("versus.bot")),
        h("p", {}, t("versus.aim")),
        chips(t("mode.versus.variant"), [...wins.keys()], skill, rung, actions.choose),
        h("p", {}, note),
        primary(t, t("versus.play", { level: skill }), actions.play),
      ),
      h(
        "div",
        { class: "card", style: tintOf("marathon") },
        h(
          "div",
          { class: "duel" },
          art(".....i .....i .....i .....i ...... JJLLS. JOOLS. JOOLZ. TTTZZ."),
          art("...... ...... ...... ..T... ZTTTOO XX.XXX XX.XXX XX.XXX XX.XXX"),
        ),
        h("h2", {}, t("help.garbage.name")),
        h("p", {}, t("help.garbage")),
      ),
    ],
  };
}
