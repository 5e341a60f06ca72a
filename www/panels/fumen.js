// Positions as fumen, the code in which players trade them.

import { decoder, encoder, Field } from "tetris-fumen";
import { WORDS } from "./text.js";

/** @import { Kind, Position } from "../../pkg/lean/fourfall.js" */

const WIDTH = 10;
const MOST_ROWS = 23;
const MOST_CHARACTERS = 10_000;

const QUIZ = /^#Q=\[([IJLOSTZ]?)]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/;

/**
 * The position on each page of a bare code or a whole URL.
 * @param {string} pasted
 * @returns {Position[]}
 */
export function readFumen(pasted) {
  if (pasted.length > MOST_CHARACTERS) throw new Error(WORDS.fumenTooLong(MOST_CHARACTERS));
  const unescaped = pasted.replace(/%(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const code = /[vmd]11[05]@[\w+/?]*/i.exec(unescaped.replace(/\s/g, ""))?.[0];
  if (!code) throw new Error(WORDS.notFumen);
  const pages = decodePages(code);
  // Without a quiz, the queue is the pieces that a page and those after it place.
  let unplaced = pages.map(({ operation }) => operation?.type ?? "").join("");
  return pages.map((page) => {
    const [isQuiz, hold, current = "", next = ""] = QUIZ.exec(page.comment) ?? [];
    const queue = isQuiz ? current + next : unplaced;
    unplaced = unplaced.slice(page.operation ? 1 : 0);
    const rows = page.field
      .str({ garbage: false })
      .replaceAll("_", ".")
      .split("\n")
      .filter(Boolean);
    return {
      board: rows,
      queue,
      hold: /** @type {Kind} */ (hold || undefined),
    };
  });
}

/** @param {string} code */
function decodePages(code) {
  try {
    const pages = decoder.decode(code[0].toLowerCase() + code.slice(1));
    if (pages.length) return pages;
  } catch {
    // The library's messages speak of its insides.
  }
  throw new Error(WORDS.fumenDamaged);
}

/** @param {Position} position */
export function writeFumen({ board = [], queue = "", hold }) {
  if (board.length > MOST_ROWS || board.some((row) => row.length !== WIDTH)) {
    throw new Error(WORDS.fumenSize(WIDTH, MOST_ROWS));
  }
  const field = Field.create(board.join("").replaceAll(".", "_"));
  const comment = `#Q=[${hold ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}`;
  return encoder.encode([{ field, comment: queue || hold ? comment : "" }]);
}
