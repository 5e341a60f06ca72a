// The coach's tools above the well, and its advice on the canvas.

import { h } from "preact";
import { button } from "../ui/widgets.js";
import css from "./coaching.css";
import { UNTABBED } from "./hud.js";

/** @import { Cell } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */

/**
 * @param {{ t: Words, tools: Control[], words?: string, cells?: Cell[] }} data
 * @param {(tool: Control) => unknown} obey
 */
export function coachingOf({ t, tools, words, cells }, obey) {
  const outline = cells?.map(([x, y]) =>
    h("i", { style: { translate: `${x * 100}% ${-y * 100}%` } }),
  );
  const buttons = tools.map((tool) => button(t(`control.${tool}`), () => obey(tool), UNTABBED));
  return {
    css,
    over: [
      h("p", { class: "advice", role: "status" }, words),
      h("div", { class: "outline" }, outline),
    ],
    around: h("div", { class: "coach" }, buttons),
  };
}
