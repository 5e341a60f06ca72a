// The coach's tools above the well, and its advice on the canvas.

import { h } from "preact";
import { button } from "../ui/widgets.js";
import css from "./coaching.css";
import { UNTABBED } from "./hud.js";

/** @import { Cell } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */

/** Whether a perfect clear can be made: in so many pieces, not at all, or not known yet. @typedef {number | "none" | "unknown"} Prospect */

/**
 * @param {{ t: Words, tools: Control[], words?: string, cells?: Cell[], prospect?: Prospect }} data
 * @param {{ obey(tool: Control): unknown, showClear(): unknown }} actions
 */
export function coachingOf({ t, tools, words, cells, prospect }, { obey, showClear }) {
  const buttons = tools.map((tool) => button(t(`control.${tool}`), () => obey(tool), UNTABBED));
  const isThere = typeof prospect === "number";
  const clear =
    prospect &&
    button(
      isThere ? t("coach.clear", { count: prospect }) : t(`coach.clear.${prospect}`),
      showClear,
      {
        ...UNTABBED,
        class: "clear",
        "aria-disabled": !isThere,
      },
    );
  return {
    css,
    over: [h("p", { class: "advice", role: "status" }, words), outlineOf(cells)],
    around: h("div", { class: "coach" }, buttons, clear),
  };
}

/** Marks cells of the well. @param {Cell[]} [cells] */
export const outlineOf = (cells) =>
  h(
    "div",
    { class: "outline" },
    cells?.map(([x, y]) => h("i", { style: { translate: `${x * 100}% ${-y * 100}%` } })),
  );
