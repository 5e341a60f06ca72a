// A whole game as a fumen, with a page for each piece.

import { consume } from "./engine.js";
import { MOST_ROWS, WIDTH, writePages } from "./fumen.js";

/** @import { Tetris } from "../../pkg/page.js" */
/** @import { FumenPage } from "./fumen.js" */

/**
 * The first seat's round. A narrow well gets a grey wall, and rows above fumen's top are left out.
 * @param {Tetris} tetris
 */
export const fumenOfGame = (tetris) =>
  consume(tetris.clone(), (ahead) => {
    ahead.seekPieces(-ahead.turns());
    return consume(ahead.clone(), (behind) => writePages([...pagesOf(ahead, behind)]));
  });

/** One copy finds each lock, and the other shows the board just before it. @type {(ahead: Tetris, behind: Tetris) => Generator<FumenPage>} */
function* pagesOf(ahead, behind) {
  const pageOf = (/** @type {FumenPage["piece"]} */ piece = undefined) => {
    const rows = behind.state().board.slice(-MOST_ROWS);
    return { position: { board: rows.map((row) => row.padEnd(WIDTH, "X")) }, piece, comment: "" };
  };
  for (let turn = 1; ; turn++) {
    ahead.seekPieces(1);
    if (ahead.turns() < turn) break;
    const { lastLock, pieces, timeMs } = ahead.state();
    const before = behind.state();
    // Garbage may have risen while the piece fell. A turn with no lock was an edit.
    if (lastLock && pieces > before.pieces) {
      if (timeMs > before.timeMs + 1) behind.seek(timeMs - 1);
      yield pageOf(lastLock);
    }
    behind.seekPieces(turn - behind.turns());
  }
  if (!behind.state().pieces) yield pageOf();
}
