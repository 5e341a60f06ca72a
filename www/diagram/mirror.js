// A diagram from the other side: left becomes right, J becomes L, and S becomes Z.

import { WIDTH } from "../core/fumen.js";

/** @import { Goal, Kind } from "../../pkg/page.js" */
/** @import { FumenPage } from "../core/fumen.js" */

/** @type {Record<string, string>} */
const TWINS = { J: "L", L: "J", S: "Z", Z: "S" };

/** Of a queue, a pattern or a row. @type {<Text extends string | undefined>(text: Text) => Text} */
export const mirrorLetters = (text) =>
  /** @type {typeof text} */ (text?.replace(/[JLSZ]/g, (letter) => TWINS[letter]));

/** @param {string[]} rows */
const mirrorRows = (rows) => rows.map((row) => mirrorLetters([...row].reverse().join("")));

/** @type {(page: FumenPage) => FumenPage} */
export const mirrorPage = ({ position: { board, queue, hold }, piece, comment }) => ({
  position: { board: mirrorRows(board), queue: mirrorLetters(queue), hold: mirrorLetters(hold) },
  piece: piece && {
    kind: /** @type {Kind} */ (mirrorLetters(piece.kind)),
    cells: piece.cells.map(([x, y]) => [WIDTH - 1 - x, y]),
  },
  comment,
});

/** Only a shape has a side. @type {(goal: Goal | undefined, text: string) => string} */
export const mirrorGoal = (goal, text) =>
  goal?.aim === "shape" ? `shape ${mirrorRows(goal.shape).join("/")} in ${goal.pieces}` : text;
