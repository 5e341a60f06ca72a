// Positions as fumen, the code in which players trade them.

import { decoder, encoder, Field, Mino } from "tetris-fumen";
import { Refusal } from "../i18n/words.js";

/** @import { Page } from "tetris-fumen" */
/** @import { Cell, Kind, Position } from "../../pkg/page.js" */

export const WIDTH = 10;
export const MOST_ROWS = 23;
const ROTATIONS = /** @type {const} */ (["spawn", "right", "reverse", "left"]);
/** The 400 solutions of a perfect clear take 46,000. */
const MOST_CHARACTERS = 500_000;
/** At most this many words of other text may follow a pasted code. */
const MOST_WORDS = 60;

/** Fumen has no place for a pattern of queues, so a quiz's comment holds it. */
const PATTERN = "Queues: ";
const QUIZ = /^#Q=\[([IJLOSTZ]?)]\(([IJLOSTZ]?)\)([IJLOSTZ]*)/;

/** @typedef {{ position: Position & { board: string[] }, piece?: { kind: string, cells: Cell[] }, pattern?: string, comment: string }} FumenPage */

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
    // What follows a quiz's semicolon is its author's comment. Only the page that set it has its spaces.
    const comment = pages[page.refs.comment ?? index].comment.replace(/^#Q=[^;]*;?/, "");
    const pattern = comment.startsWith(PATTERN) ? comment.slice(PATTERN.length) : undefined;
    read[index] = { position, piece, pattern, comment };
  }
  return read;
}

/** @type {(position: Position, pattern?: string) => string} */
export function writeFumen({ board = [], queue = "", hold }, pattern) {
  const comment = `#Q=[${hold ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}`;
  const note = pattern ? `;${PATTERN}${pattern}` : "";
  return encoder.encode([{ field: fieldOf(board), comment: queue || hold ? comment + note : "" }]);
}

/** A code of several pages, each with its piece and its comment. @param {FumenPage[]} pages */
export const writePages = (pages) =>
  encoder.encode(
    pages.map(({ position, piece, comment }) => ({
      field: fieldOf(position.board),
      operation: piece && operationOf(piece),
      comment,
    })),
  );

/** @param {string[]} board */
function fieldOf(board) {
  if (board.length > MOST_ROWS || board.some((row) => row.length !== WIDTH))
    throw new Refusal("error.fumenSize", { width: WIDTH, rows: MOST_ROWS });
  return Field.create(board.join("").replaceAll(".", "_"));
}

/** Fumen places a piece by its centre, which is one of its cells. @param {NonNullable<FumenPage["piece"]>} piece */
function operationOf({ kind, cells }) {
  const type = /** @type {Kind} */ (kind);
  const minos = ROTATIONS.flatMap((turn) => cells.map(([x, y]) => new Mino(type, turn, x, y)));
  const isCell = (/** @type {{ x: number, y: number }} */ { x, y }) =>
    y < MOST_ROWS && cells.some((cell) => cell[0] === x && cell[1] === y);
  return minos.find((mino) => mino.positions().every(isCell))?.operation();
}

/**
 * A space may wrap a code, end it, or be a `+` that an address has spoilt. The library decodes much
 * that is no code, so the reading that counts is the longest one that encodes back to itself.
 * @param {string} pasted
 */
function decodePages(pasted) {
  const unescaped = pasted
    .normalize("NFKC")
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  const unquoted = unescaped.replace(/^[\s>]+/gm, "");
  const [, version, data] = /[vmd](\d{3})@([a-z\d+/?\s]*)/i.exec(unquoted) ?? [];
  if (!version) throw new Refusal("error.notFumen");
  if (version !== "110" && version !== "115") throw new Refusal("error.fumenOld", { version });
  const words = data.match(/\s*\S+/g) ?? [];
  for (let count = words.length; count > Math.max(0, words.length - MOST_WORDS); count--) {
    const run = words
      .slice(0, count)
      .join("")
      .replace(/[\r\n?]/g, "");
    for (const code of new Set([run.replace(/\s/g, ""), run.replaceAll(" ", "+")])) {
      const pages = decoded(version, code);
      if (pages && encoder.encode(pages).replaceAll("?", "") === `v${version}@${code}`)
        return pages;
    }
  }
  // Another program may write the same pages otherwise. Its code is taken only if it is one word.
  const pages = words.length === 1 && decoded(version, words[0]);
  if (!pages) throw new Refusal("error.fumenDamaged");
  return pages;
}

/** @type {(version: string, code: string) => Page[] | undefined} */
function decoded(version, code) {
  try {
    const pages = decoder.decode(`v${version}@${code}`);
    // A cell that is no piece, or a piece that does not fit, shows only when the pages are used.
    for (const { field } of pages) rowsOf(field);
    encoder.encode(pages);
    return pages.length ? pages : undefined;
  } catch {
    // The library's own message would mean nothing to a player.
    return undefined;
  }
}

/** @param {Field} field */
const rowsOf = (field) => field.str({ garbage: false });

/**
 * Whether the next page's board follows from this page's move, and was not drawn by hand.
 * @param {Page} page
 * @param {Page | undefined} next
 */
function leadsTo({ field, operation, flags }, next) {
  // The library knows where only the lock, the rise or the mirror has changed the board.
  if (next?.refs.field !== undefined) return true;
  if (flags.lock && operation) field.fill(operation, true);
  if (flags.lock) field.clearLine();
  const shapeOf = (/** @type {Field} */ field) => rowsOf(field).replace(/[A-Z]/g, "X");
  return !!next && shapeOf(field) === shapeOf(next.field);
}
