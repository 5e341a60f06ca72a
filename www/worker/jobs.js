// The long searches. Each yields between slices of its work, so that it can also share a thread.
// What it yields is the share that is done, where that is known.

import {
  Study,
  Tetris,
  generatePuzzle,
  importFile,
  openerPuzzle,
  queueOfPattern,
} from "../../pkg/fourfall.js";
import { noteOf } from "./note.js";
import { standings } from "./standings.js";

/** @import { Cell, Odds, OddsRequest, Puzzle, PuzzleKind, Review, Solution } from "../../pkg/fourfall.js" */

/** A game, and how fast its player can tap. @typedef {{ replay: string, tapRate: number }} Tapped */

const SLICE_MS = 8;

export const JOBS = {
  /** The bot's choice at the end of a replay. @param {Tapped} game */
  hint: (game) =>
    freeing(opened(game), function* (tetris) {
      while (tetris.landing()) {
        const hint = tetris.hint();
        if (hint) return hint;
        yield;
      }
    }),

  /** @param {string} replay */
  solution: (replay) => freeing(Tetris.fromReplay(replay), solve),

  /** The first of these queues with which a puzzle may be solved. @param {{ puzzle: Puzzle, queues: string[] }} wish */
  *firstSolvable({ puzzle, queues }) {
    for (const queue of queues) {
      const { steps, isCertain } = yield* freeing(Tetris.fromPuzzle({ ...puzzle, queue }), solve);
      if (steps || !isCertain) return queue;
    }
    return undefined;
  },

  /** Tries a puzzle on a pattern's queues, until one has failed and one has not. @param {{ puzzle: Puzzle, pattern: string, total: number }} wish */
  *everyQueue({ puzzle, pattern, total }) {
    let failing = "";
    let isPossible = false;
    let isUndecided = false;
    for (let number = 0; number < total && !(failing && isPossible); number++) {
      const queue = queueOfPattern(pattern, number);
      const solveThis = (/** @type {Tetris} */ tetris) => solve(tetris, () => number / total);
      const { steps, isCertain } = yield* freeing(
        Tetris.fromPuzzle({ ...puzzle, queue }),
        solveThis,
      );
      if (steps || !isCertain) isPossible = true;
      else failing ||= queue;
      isUndecided ||= !steps && !isCertain;
    }
    return { failing, isPossible, isUndecided };
  },

  /** The first piece of a missed puzzle after which the goal could not be met, if that is known. @param {string} replay */
  firstMistake: (replay) =>
    freeing(Tetris.fromReplay(replay), function* (tetris) {
      const { pieces } = tetris.state();
      if (tetris.verdict()?.goal.aim === "no-holes") return firstHole(tetris);
      tetris.seekPieces(-pieces);
      for (let piece = 1; piece <= pieces; piece++) {
        tetris.seekPieces(1);
        const { steps, isCertain } = yield* solve(tetris);
        if (!steps) return isCertain ? { piece, kind: tetris.state().lastLock?.kind } : undefined;
      }
    }),

  /** Reviews one seat in one round. @param {Tapped & { round: number, seat?: number, ignoresPresses?: boolean }} game */
  review: ({ round, seat = 0, ignoresPresses, ...game }) =>
    freeing(opened(game), function* (tetris) {
      tetris.takeSeat(seat);
      tetris.seekRound(round);
      // An imported game was played with keys, whatever this device has.
      const study = Study.review(tetris, ignoresPresses && tetris.state().mode !== "imported");
      const review = /** @type {Review} */ (yield* freeing(study, inSlices));
      return { review, note: noteOf(tetris, review) };
    }),

  /** The bot's line from the end of a replay, if its first move is into `cells`. @param {Tapped & { cells: Cell[] }} game */
  line: ({ cells, ...game }) =>
    freeing(opened(game), (tetris) => atOnce(() => tetris.lineFrom(cells.flat()))),

  /** @param {string} text */
  importFile: (text) => atOnce(() => importFile(text)),

  standings,

  /** @param {OddsRequest} request */
  odds: (request) =>
    freeing(Study.odds(request), function* (study) {
      const odds = /** @type {Odds} */ (yield* inSlices(study));
      return { ...odds, failing: study.failingQueues() };
    }),

  /** @param {{ kind: PuzzleKind, level: number, seed: number }} wish */
  puzzle: ({ kind, level, seed }) => atOnce(() => generatePuzzle(kind, level, seed)),

  /** @param {{ shape: string[], seed: number }} wish */
  opener: ({ shape, seed }) => atOnce(() => openerPuzzle(shape, seed)),
};

/** The piece since which there has always been a hole. A tuck might have mended it, but a beginner knows of none. @param {Tetris} tetris */
function firstHole(tetris) {
  const hasHole = (/** @type {string[]} */ board) =>
    board.some((row, y) => [...row].some((cell, x) => cell !== "." && board[y + 1]?.[x] === "."));
  let found;
  for (let state = tetris.state(); state.pieces && hasHole(state.board); state = tetris.state()) {
    found = { piece: state.pieces, kind: state.lastLock?.kind };
    tetris.seekPieces(-1);
  }
  return found;
}

/** The player's tap rate is about the console's controller, so other rules keep the engine's own. @param {Tapped} game */
function opened({ replay, tapRate }) {
  const tetris = Tetris.fromReplay(replay);
  if (tetris.state().rules === "classic") tetris.setTapRate(tapRate);
  return tetris;
}

/**
 * Runs a job on a wasm object, and frees the object however the job ends.
 * @template {{ free(): void }} Owned
 * @template Result
 * @param {Owned} owned
 * @param {(owned: Owned) => Generator<number | undefined, Result>} job
 */
function* freeing(owned, job) {
  try {
    return yield* job(owned);
  } finally {
    owned.free();
  }
}

/**
 * A job of one slice, which waits its turn as the others do.
 * @template Result
 * @param {() => Result} work
 */
function* atOnce(work) {
  yield;
  return work();
}

/** @type {(tetris: Tetris, report?: (share: number) => number) => Generator<number | undefined, Solution>} */
function* solve(tetris, report = (/** @type {number} */ share) => share) {
  yield report(0);
  const study = Study.solution(tetris);
  return /** @type {Solution} */ (yield* freeing(study, () => inSlices(study, report)));
}

/** @param {Study} study */
function* inSlices(study, report = (/** @type {number} */ share) => share) {
  let since = performance.now();
  for (let share = 0; share < 1; share = study.work()) {
    if (performance.now() - since < SLICE_MS) continue;
    yield report(share);
    since = performance.now();
  }
  return study.result();
}
