// A board that can be painted with a mouse, a finger, the keyboard or a gamepad.

import { useRef, useState } from "preact/hooks";

/** @import { Words } from "../../i18n/words.js" */

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {object} props
 * @param {Words} props.t
 * @param {string[]} props.board Rows from the top down. Those above the grid are kept as they are.
 * @param {number} props.width
 * @param {number} props.height
 * @param {string} props.brush The letter that painting lays down.
 * @param {(board: string[]) => unknown} props.change
 */
export function BoardGrid({ t, board, width, height, brush, change }) {
  const [[column, row], setCursor] = useState([0, 0]);
  /** The present stroke's colour and last cell. A stroke that begins on the brush's colour erases. */
  const stroke = useRef({ ink: "", x: 0, y: 0 });
  /** The cells' letters, by row from the floor and then by column. */
  const letters = Array.from({ length: Math.max(board.length, height) }, (_, y) => [
    ...(board.at(-1 - y) ?? ".".repeat(width)),
  ]);
  const isInside = (/** @type {number} */ x, /** @type {number} */ y) =>
    x >= 0 && x < width && y >= 0 && y < height;

  /** A quick stroke skips cells, so each is painted along the line from the last. @type {(x: number, y: number, isStart: boolean) => void} */
  function paint(x, y, isStart) {
    if (isStart || !stroke.current.ink)
      stroke.current = { ink: letters[y][x] === brush ? "." : brush, x, y };
    const from = stroke.current;
    const steps = Math.max(1, Math.abs(x - from.x), Math.abs(y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (/** @type {number} */ a, /** @type {number} */ b) =>
        Math.round(a + ((b - a) * step) / steps);
      letters[along(from.y, y)][along(from.x, x)] = from.ink;
    }
    stroke.current = { ...from, x, y };
    const rows = letters.map((line) => line.join(""));
    change(rows.slice(0, rows.findLastIndex((line) => /\w/.test(line)) + 1).toReversed());
  }

  /** @param {PointerEvent} event */
  function onPointer({ type, buttons, pointerId, currentTarget, clientX, clientY }) {
    const grid = /** @type {HTMLElement} */ (currentTarget);
    const box = grid.getBoundingClientRect();
    const [x, y] = [clientX - box.left, box.bottom - clientY].map((offset) =>
      Math.floor((offset * width) / box.width),
    );
    if (type === "pointerdown") grid.setPointerCapture(pointerId);
    if (!buttons || !grid.hasPointerCapture(pointerId) || !isInside(x, y)) return;
    setCursor([x, y]);
    paint(x, y, type === "pointerdown");
  }

  /** An arrow that would leave the grid is left to move the focus. @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const step = STEPS[event.key];
    const [x, y] = step ? [column + step[0], row + step[1]] : [column, row];
    if (step ? !isInside(x, y) : event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    setCursor([x, y]);
    Object.assign(stroke.current, { x, y });
    if (!step || event.shiftKey) paint(x, y, !step);
  }

  const cells = letters
    .slice(0, height)
    .map((line, y) =>
      line.map((letter, x) => (
        <i data-tile={letter} class={x === column && y === row ? "cursor" : undefined} />
      )),
    );
  const content =
    { ".": t("editor.empty"), X: t("editor.grey") }[letters[row][column]] ?? letters[row][column];
  return (
    <div
      class="grid"
      role="application"
      tabIndex={0}
      aria-label={t("editor.board")}
      style={{ "--columns": width, "--rows": height }}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onKeyDown={onKeyDown}
    >
      {cells.toReversed().flat()}
      <span class="narrator" aria-live="polite">
        {t("editor.cell", { column: column + 1, row: row + 1, content })}
      </span>
    </div>
  );
}
