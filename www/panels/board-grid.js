// A board that can be painted with a mouse, a finger or the keyboard.

import { h } from "../ui/dom.js";
import { WORDS } from "./text.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class BoardGrid {
  /** The letter that painting lays down. */
  brush = "X";
  #width;
  /** By row from the floor, then by column. @type {string[][]} */
  #letters = [];
  /** @type {HTMLElement[][]} */
  #cells;
  #cursor = [0, 0];
  /** What the present stroke lays down: a stroke that begins on a block of its colour erases. */
  #ink = "";
  #status = h("span", { class: "narrator", "aria-live": "polite" });

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.#width = width;
    this.#cells = Array.from({ length: height }, () => Array.from({ length: width }, () => h("i")));
    const attributes = {
      class: "grid",
      role: "application",
      tabindex: 0,
      "aria-label": WORDS.boardLabel,
    };
    this.element = h("div", attributes, ...this.#cells.toReversed().flat(), this.#status);
    this.element.style.setProperty("--columns", String(width));
    this.element.onkeydown = (event) => this.#onKey(event);
    this.element.onpointerdown = (event) => {
      this.element.setPointerCapture(event.pointerId);
      this.#stroke(event, true);
    };
    this.element.onpointermove = (event) => event.buttons && this.#stroke(event, false);
  }

  /** Rows of text from the top down. Rows above the grid are kept as they are. */
  get board() {
    const rows = this.#letters.map((letters) => letters.join(""));
    return rows.slice(0, rows.findLastIndex((row) => /\w/.test(row)) + 1).toReversed();
  }

  set board(rows) {
    const length = Math.max(rows.length, this.#cells.length);
    this.#letters = Array.from({ length }, (_, y) => [
      ...(rows.at(-1 - y) ?? ".".repeat(this.#width)),
    ]);
    this.#show();
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isStart
   */
  #stroke({ clientX, clientY }, isStart) {
    const { left, bottom, width } = this.element.getBoundingClientRect();
    const [x, y] = [clientX - left, bottom - clientY].map((offset) =>
      Math.floor((offset * this.#width) / width),
    );
    if (!this.#cells[y]?.[x]) return;
    this.#cursor = [x, y];
    this.#paint(isStart);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const step = STEPS[event.key];
    const [x, y] = this.#cursor;
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (step && this.#cells[y + step[1]]?.[x + step[0]]) this.#cursor = [x + step[0], y + step[1]];
    if (!step || event.shiftKey) this.#paint(!step || !this.#ink);
    this.#show();
    const [column, row] = this.#cursor;
    this.#status.textContent = WORDS.cell(column + 1, row + 1, this.#letters[row][column]);
  }

  /** @param {boolean} isStart */
  #paint(isStart) {
    const [x, y] = this.#cursor;
    if (isStart) this.#ink = this.#letters[y][x] === this.brush ? "." : this.brush;
    this.#letters[y][x] = this.#ink || this.brush;
    this.#show();
  }

  #show() {
    this.#cells.forEach((row, y) =>
      row.forEach((cell, x) => {
        cell.dataset.tile = this.#letters[y][x];
        cell.classList.toggle("cursor", x === this.#cursor[0] && y === this.#cursor[1]);
      }),
    );
  }
}
