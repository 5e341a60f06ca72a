// What stands beside a puzzle in play: its words, its goal, and the ways to get help.

import { WithKey } from "../../ui/widgets.jsx";
import { outlineOf } from "../game/coaching.jsx";
import coachingCss from "../game/coaching.css";
import { goalName } from "../common/goals.js";
import { UNTABBED } from "../game/hud.jsx";
import { queueCss, queueOf } from "../common/pieces.jsx";
import css from "./task.css";

/** @import { Cell, Verdict } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {string} title
 * @property {string} [words]
 * @property {{ move: string, way: string }[]} controls
 * @property {Verdict | null} verdict
 * @property {string[]} board
 * @property {(tool: "hint" | "undo" | "retry") => string} [onPad] Names a tool's button, while a gamepad is in use.
 * @property {{ words?: string, cells?: Cell[] }} advice
 */

/**
 * @param {Data} data
 * @param {{ retry: Act, undo?: Act, hint?: Act, showMe?: Act, skip?: Act }} actions
 */
export function taskOf({ t, title, words, controls, verdict, board, advice, onPad }, actions) {
  /** @type {(label: string, act?: Act, button?: string) => import("preact").ComponentChild} */
  const tool = (label, act, button) =>
    act && (
      <button {...UNTABBED} onClick={act}>
        {button ? <WithKey name={button}>{label}</WithKey> : label}
      </button>
    );
  const how = controls.flatMap(({ move, way }) =>
    move === way ? [] : <span>{t("puzzle.control", { move, way })}</span>,
  );
  // A later piece may still fill a hole, so the puzzle goes on, with a warning.
  const hasMadeHole =
    verdict?.goal.aim === "no-holes" &&
    verdict.hasHoles &&
    verdict.piecesLeft < verdict.goal.pieces;
  const told = advice.words ?? (hasMadeHole ? t("puzzle.holeNow") : undefined);
  const goal = verdict && (
    <p class="goal">
      <strong>{goalName(t, verdict.goal)}</strong>
      <small>{t("puzzle.piecesLeft", { count: verdict.piecesLeft })}</small>
    </p>
  );
  return {
    css: coachingCss + queueCss + css,
    over: (
      <>
        {verdict && planOf(verdict.goal.shape, board)}
        {outlineOf(advice.cells)}
      </>
    ),
    around: (
      <div class="coach task">
        <h2>{title}</h2>
        {goal}
        {/* Show the whole queue of a long puzzle, because the well's previews may be too few. */}
        {verdict && verdict.goal.pieces > 3 && queueOf(t, verdict)}
        {words && <p class="words">{words}</p>}
        <p class={`how ${told ? "told" : ""}`} role="status">
          {told ?? how}
        </p>
        <div class="row">
          {tool(t("control.hint"), actions.hint, onPad?.("hint"))}
          {tool(t("puzzle.showMe"), actions.showMe)}
          {verdict?.goal.pieces !== 1 && tool(t("control.undo"), actions.undo, onPad?.("undo"))}
          {tool(t("control.retry"), actions.retry, onPad?.("retry"))}
          {tool(t("puzzle.skip"), actions.skip)}
        </div>
      </div>
    ),
  };
}

/** The cells of a shape that are still to be built, each in its piece's colour. @type {(shape: string[], board: string[]) => import("preact").ComponentChild} */
function planOf(shape, board) {
  const cells = shape.toReversed().flatMap((row, y) =>
    [...row].flatMap((letter, x) => {
      const isOpen = letter !== "." && (board.at(-1 - y)?.[x] ?? ".") === ".";
      const style = { translate: `${x * 100}% ${-y * 100}%` };
      return isOpen ? <i data-tile={letter} style={style} /> : [];
    }),
  );
  return <div class="plan">{cells}</div>;
}
