// The game in words, for a screen reader.

import { SPEECH } from "./text.js";
import { h } from "./ui/dom.js";

/** @import { GameEvent, Tetris } from "../pkg/lean/fourfall.js" */

const MOVES = ["spawn", "move", "rotate"];

export class Narrator {
  element = h("div", { class: "narrator", "aria-live": "polite", "aria-atomic": "true" });

  /**
   * @param {GameEvent[]} events
   * @param {Tetris} tetris
   * @param {boolean} inFull Whether to tell every move too.
   */
  hear(events, tetris, inFull) {
    const words = events.flatMap((event) => news(event, tetris));
    if (inFull && events.some(({ type }) => MOVES.includes(type))) {
      words.push(
        ...position(
          tetris,
          events.some(({ type }) => type === "spawn"),
        ),
      );
    }
    this.#say(words);
  }

  /** @param {Tetris} tetris */
  readHeights(tetris) {
    const { board, width } = tetris.state();
    const heightOf = (/** @type {number} */ x) =>
      board.toReversed().findLastIndex((row) => row[x] !== ".") + 1;
    this.#say([
      SPEECH.heights(Array.from({ length: width }, (_, x) => heightOf(x))),
      ...position(tetris, true),
    ]);
  }

  /** A new node is read out even if its words are the same as the last. @param {string[]} sentences */
  #say(sentences) {
    if (sentences.length) this.element.replaceChildren(h("span", {}, sentences.join(" ")));
  }
}

/**
 * @param {GameEvent} event
 * @param {Tetris} tetris
 */
function news(event, tetris) {
  if (event.type === "lock" && event.clear.lines) return SPEECH.clear(event.clear);
  if (event.type === "level-up") return SPEECH.level(event.level);
  if (event.type === "wipe") return SPEECH.wipe;
  return event.type === "end" ? SPEECH.end(event.won, tetris.score()) : [];
}

/**
 * Columns and rows are told from 1.
 * @param {Tetris} tetris
 * @param {boolean} withQueue
 */
function position(tetris, withQueue) {
  const { piece, board, queue, hold } = tetris.state();
  const cells = tetris.landing();
  if (!piece || !cells) return [];
  const isFilled = (/** @type {number} */ x, /** @type {number} */ y) =>
    y < 0 ||
    (board.at(-1 - y)?.[x] ?? ".") !== "." ||
    cells.some((cell) => cell[0] === x && cell[1] === y);
  const row = Math.min(...cells.map(([, y]) => y));
  const leavesGap = cells.some(([x, y]) => !isFilled(x, y - 1));
  return [
    SPEECH.piece(piece.kind, piece.rotation, cells[0][0] + 1, cells[3][0] + 1),
    SPEECH.landing(row + 1, leavesGap),
    ...(withQueue ? SPEECH.queue(queue[0], hold) : []),
  ];
}
