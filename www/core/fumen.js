// Positions as fumen, the code in which players trade them.

import { decoder, encoder, Field } from "tetris-fumen";
import { Refusal } from "../i18n/words.js";

/** @import { Page } from "tetris-fumen" */
/** @import { Cell, Kind, Position } from "../../pkg/fourfall.js" */

const WIDTH = 10;
const MOST_ROWS = 23;
const MOST_CHARACTERS = 10_000;
/** At most this many words of other text may follow a pasted code. */
const MOST_WORDS = 200;

const QUIZ = /^#Q=\[([IJLOSTZ]?)]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/;

/** @typedef {{ position: Position & { board: string[] }, piece?: { kind: string, cells: Cell[] }, comment: string }} FumenPage */

/** The position on each page of a code, wherever it stands in the text. @param {string} pasted */
export const readFumen = (pasted) => readPages(pasted).map(({ position }) => position);

/**
 * Each page of a code: its position, the piece that it shows, and its comment.
 * @param {string} pasted
 * @returns {FumenPage[]}
 */
export function readPages(pasted) {
  if (pasted.length > MOST_CHARACTERS)
    throw new Refusal("error.fumenTooLong", { most: MOST_CHARACTERS });
  const pages = decodePages(pasted);
  /** @type {FumenPage[]} */
  const read = [];
  // Without a quiz, the queue is the pieces that a page and those after it place.
  let later = "";
  for (const [index, page] of [...pages.entries()].reverse()) {
    if (!leadsTo(page, pages[index + 1])) later = "";
    // A page that does not lock shows a piece on its way, which a later page then places.
    if (page.flags.lock || !later) later = (page.operation?.type ?? "") + later;
    const [isQuiz, hold, current, next] =
      QUIZ.exec(page.comment.replace(/\s/g, "").toUpperCase()) ?? [];
    const position = {
      board: rowsOf(page.field).replaceAll("_", ".").split("\n").filter(Boolean),
      queue: isQuiz ? current + next : later,
      hold: /** @type {Kind} */ (hold || undefined),
    };
    const piece = page.operation && {
      kind: page.operation.type,
      cells: page
        .mino()
        .positions()
        .map(({ x, y }) => /** @type {Cell} */ ([x, y])),
    };
    // What follows a quiz's semicolon is its author's comment.
    read[index] = {
      position,
      piece,
      comment: isQuiz ? page.comment.replace(/^[^;]*;?/, "") : page.comment,
    };
  }
  return read;
}

/** @param {Position} position */
export function writeFumen({ board = [], queue = "", hold }) {
  if (board.length > MOST_ROWS || board.some((row) => row.length !== WIDTH)) {
    throw new Refusal("error.fumenSize", { width: WIDTH, rows: MOST_ROWS });
  }
  const field = Field.create(board.join("").replaceAll(".", "_"));
  const comment = `#Q=[${hold ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}`;
  return encoder.encode([{ field, comment: queue || hold ? comment : "" }]);
}

/** White space may wrap a code or end it, so the longest run of words that decodes is the code. @param {string} pasted */
function decodePages(pasted) {
  const unescaped = pasted.replace(/%(\w\w)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const unquoted = unescaped.replace(/^[\s>]+/gm, "");
  const [, version, data] = /[vmd](\d{3})@([\w+/?\s]*)/i.exec(unquoted) ?? [];
  if (!version) throw new Refusal("error.notFumen");
  if (version !== "110" && version !== "115") throw new Refusal("error.fumenOld", { version });
  const words = data.split(/\s+/);
  const fewest = Math.max(0, words.length - MOST_WORDS);
  for (let count = words.length; count > fewest; count--) {
    try {
      const pages = decoder.decode(`v${version}@${words.slice(0, count).join("")}`);
      // Read every board now, because the library finds a bad cell only then.
      if (pages.map(({ field }) => rowsOf(field)).length) return pages;
    } catch {
      // Try again with a word less. The library's own message would mean nothing to a player.
    }
  }
  throw new Refusal("error.fumenDamaged");
}

/** @param {Field} field */
const rowsOf = (field) => field.str({ garbage: false });

/**
 * Whether the next page's board follows from this page's move, and was not drawn by hand.
 * @param {Page} page
 * @param {Page | undefined} next
 */
function leadsTo({ field, operation, flags }, next) {
  if (flags.lock && operation) field.fill(operation, true);
  if (flags.lock) field.clearLine();
  const shapeOf = (/** @type {Field} */ field) => rowsOf(field).replace(/[A-Z]/g, "X");
  return !!next && shapeOf(field) === shapeOf(next.field);
}
