// Boils a review down to the little that is stored of it.

/** @import { Cell, Kind, Mistake, Review, Tetris } from "../../pkg/fourfall.js" */
/** @import { Finding } from "../store/formats.js" */

/** A shorter game says little of a player's habits. */
const LEAST_PIECES = 10;
const MOST_POSITIONS = 4;
/** A fuller well is past saving, and teaches little. */
const LEAST_FREE_ROWS = 6;
/** These name no habit that could be practised. */
const NO_HABITS = ["poor-fit", "topped-out", "wasted-presses"];

/** As `J00011020`: the piece, and the column and row of each cell. @type {(kind: Kind, cells: Cell[]) => string} */
const placementName = (kind, cells) => kind + cells.flat().join("");

/** Moves `tetris` about. Practice, which is full of second tries, gets no note. @type {(tetris: Tetris, review: Review) => Finding | undefined} */
export function noteOf(tetris, { grades: { accuracy, moves }, mistakes, wastes }) {
  if (moves.length < LEAST_PIECES || tetris.state().mode === "practice") return undefined;
  const isGrave = (/** @type {Mistake} */ { piece }) => moves[piece].grade !== "loose";
  const grave = mistakes.filter((it) => isGrave(it) && !NO_HABITS.includes(it.reason));
  /** @type {Record<string, number>} */
  const reasons = {};
  for (const { reason } of grave) reasons[reason] = (reasons[reason] ?? 0) + 1;
  const { height } = tetris.state();
  const roomy = grave.filter(({ board }) => board.length <= height - LEAST_FREE_ROWS);
  const worstOfEach = Object.keys(reasons)
    .sort((a, b) => reasons[b] - reasons[a])
    .flatMap((reason) => roomy.find((it) => it.reason === reason) ?? []);
  const positions = worstOfEach.slice(0, MOST_POSITIONS).map(({ turn, reason, cells, better }) => {
    tetris.seekPieces(turn - tetris.turns());
    const { board, hold, piece, queue } = tetris.state();
    const position = { board, hold: hold ?? undefined, queue: (piece?.kind ?? "") + queue };
    return { reason, replay: tetris.position(position), played: cells, better, solved: 0 };
  });
  const presses = wastes.map(({ kind, cells, presses }) => [placementName(kind, cells), presses]);
  return {
    accuracy: Math.round(accuracy),
    reasons,
    wastes: Object.fromEntries(presses),
    positions,
  };
}
