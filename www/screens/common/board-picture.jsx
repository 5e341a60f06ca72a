// A still picture of a board, with pieces laid over it.

import { Art } from "../../ui/art.jsx";

export { default as boardPictureCss } from "./board-picture.css";

/** @import { Cell } from "../../../pkg/page.js" */

/** A small letter glows, as a piece in play does. @typedef {{ cells: Cell[], letter: string, name?: string }} Layer */

/** The number of rows needed to show a board and its layers. @type {(board: string[], layers?: Layer[]) => number} */
export const heightOf = (board, layers = []) =>
  Math.max(board.length, ...layers.flatMap(({ cells }) => cells.map(([, y]) => y + 1)));

/**
 * Draws the rows from `floor` up to `height`. `isNumbered` is for words that name a column.
 * @param {{ board: string[], layers?: Layer[], width?: number, floor?: number, height?: number, isNumbered?: boolean }} props
 */
export function BoardPicture({
  board,
  layers = [],
  width = board[0]?.length ?? 10,
  floor = 0,
  height = heightOf(board, layers) + 1,
  isNumbered,
}) {
  /** @param {(x: number, y: number) => string | undefined} letterAt */
  const picture = (letterAt) => {
    const row = (/** @type {number} */ y) =>
      Array.from({ length: width }, (_, x) => letterAt(x, y) ?? ".").join("");
    return (
      <Art
        text={Array.from({ length: height - floor }, (_, down) => row(height - 1 - down)).join(" ")}
      />
    );
  };
  const over = layers.map(({ cells, letter, name }) => {
    const has = (x = 0, y = 0) => cells.some((cell) => cell[0] === x && cell[1] === y);
    return <span class={name}>{picture((x, y) => (has(x, y) ? letter : undefined))}</span>;
  });
  return (
    <span class="board-picture" style={{ "--share": Math.min(1, width / 10) }}>
      <span class="blocks">{picture((x, y) => board.at(-1 - y)?.[x])}</span>
      {over}
      {isNumbered && (
        <span class="columns" aria-hidden="true">
          {Array.from({ length: width }, (_, x) => (
            <span>{x + 1}</span>
          ))}
        </span>
      )}
    </span>
  );
}
