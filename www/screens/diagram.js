// The picture in an article: a board cropped to its stack, its comment, and the way to other pages.

import { h } from "preact";
import controlsCss from "../ui/controls.css";
import themesCss from "../ui/themes.css";
import { button, tool } from "../ui/widgets.js";
import { boardPicture, boardPictureCss, heightOf } from "./board-picture.js";
import css from "./diagram.css";
import { goalName } from "./goals.js";
import { queueCss, queueOf } from "./pieces.js";

/** @import { Goal } from "../../pkg/fourfall.js" */
/** @import { FumenPage } from "../core/fumen.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

export const diagramCss = themesCss + controlsCss + boardPictureCss + queueCss + css;

/** @param {FumenPage} page */
const layersOf = ({ piece }) =>
  piece ? [{ cells: piece.cells, letter: piece.kind.toLowerCase() }] : [];

/**
 * @param {{ t: Words, pages: FumenPage[], page: number, goal?: Goal, theme: string, fault: string, isTried: boolean, isStill: boolean }} data
 * @param {{ turnTo(page: number): unknown, tryIt: Act }} actions
 */
export function diagramView(
  { t, pages, page, goal, theme, fault, isTried, isStill },
  { turnTo, tryIt },
) {
  if (isTried) return h("div", { class: "trial", key: "trial" });
  const frame = { class: "root", lang: t.language(), "data-theme": theme, key: "still" };
  const alert = fault && h("p", { role: "alert" }, fault);
  if (!pages.length) return h("figure", frame, alert);
  const { position, comment } = pages[page];
  // Every page is as tall as the tallest, so that the buttons stay under the pointer.
  const height = Math.max(
    2,
    goal?.shape.length ?? 0,
    ...pages.map((it) => heightOf(it.position.board, layersOf(it))),
  );
  const rows = position.board.join(" / ") || t("editor.empty");
  const picture = boardPicture(goal?.aim === "shape" ? goal.shape : position.board, {
    layers: layersOf(pages[page]),
    height,
  });
  const step = (/** @type {"left" | "right"} */ side, /** @type {number} */ to) =>
    tool(side, t(`diagram.${side}`), () => pages[to] && turnTo(to), {
      "aria-disabled": !pages[to],
    });
  const count = h("small", {}, t("learn.done", { done: page + 1, all: pages.length }));
  return h(
    "figure",
    frame,
    !pages[page].piece && position.queue && queueOf(t, position),
    h("div", { role: "img", "aria-label": t("diagram.board", { rows }) }, picture),
    h(
      "div",
      { class: "row" },
      pages.length > 1 && [step("left", page - 1), count, step("right", page + 1)],
      !isStill && button(t("diagram.try"), tryIt, { class: "try" }),
    ),
    alert,
    h("figcaption", { "aria-live": "polite" }, goal && h("b", {}, goalName(t, goal)), comment),
  );
}
