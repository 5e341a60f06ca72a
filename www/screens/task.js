// What stands beside a puzzle in play: its words, its goal, and the ways to get help.

import { h } from "preact";
import { button } from "../ui/widgets.js";
import { outlineOf } from "./coaching.js";
import coachingCss from "./coaching.css";
import { goalName } from "./goals.js";
import { UNTABBED } from "./hud.js";
import { queueCss, queueOf } from "./pieces.js";
import css from "./task.css";

/** @import { Cell, Verdict } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {string} title
 * @property {string} [words]
 * @property {{ move: string, way: string }[]} controls
 * @property {Verdict | null} verdict
 * @property {string[]} board
 * @property {{ words?: string, cells?: Cell[] }} advice
 */

/**
 * @param {Data} data
 * @param {{ retry: Act, undo: Act, hint?: Act, showMe?: Act, skip?: Act }} actions
 */
export function taskOf({ t, title, words, controls, verdict, board, advice }, actions) {
  const tool = (/** @type {string} */ label, /** @type {Act | undefined} */ act) =>
    act && button(label, act, UNTABBED);
  const how = controls.flatMap(({ move, way }) =>
    move === way ? [] : h("span", {}, t("puzzle.control", { move, way })),
  );
  const goal =
    verdict &&
    h(
      "p",
      { class: "goal" },
      h("strong", {}, goalName(t, verdict.goal)),
      h("small", {}, t("puzzle.piecesLeft", { count: verdict.piecesLeft })),
    );
  return {
    css: coachingCss + queueCss + css,
    over: [verdict && planOf(verdict.goal.shape, board), outlineOf(advice.cells)],
    around: h(
      "div",
      { class: "coach task" },
      h("h2", {}, title),
      goal,
      // The well's own previews may be too few to plan by.
      verdict && verdict.goal.pieces > 3 && queueOf(t, verdict),
      words && h("p", { class: "words" }, words),
      h("p", { class: `how ${advice.words ? "told" : ""}`, role: "status" }, advice.words ?? how),
      h(
        "div",
        { class: "row" },
        tool(t("control.hint"), actions.hint),
        tool(t("puzzle.showMe"), actions.showMe),
        verdict?.goal.pieces !== 1 && tool(t("control.undo"), actions.undo),
        tool(t("control.retry"), actions.retry),
        tool(t("puzzle.skip"), actions.skip),
      ),
    ),
  };
}

/** The cells of a shape that are still to be built, each in its piece's colour. @type {(shape: string[], board: string[]) => import("preact").ComponentChild} */
function planOf(shape, board) {
  const cells = shape.toReversed().flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const isOpen = letter !== "." && (board.at(-1 - y)?.[x] ?? ".") === ".";
      const style = { translate: `${x * 100}% ${-y * 100}%` };
      return isOpen ? h("i", { "data-tile": letter, style }) : [];
    }),
  );
  return h("div", { class: "plan" }, cells);
}
