// The long searches. Each yields between slices of its work, so that it can also share a thread.
// What it yields is the share that is done, where that is known.

import { Study, Tetris, generatePuzzle, openerPuzzle } from "../../pkg/fourfall.js";

/** @import { Odds, OddsRequest, PuzzleKind, Review } from "../../pkg/fourfall.js" */

const SLICE_MS = 8;

export const JOBS = {
  /** The bot's choice at the end of a replay. @param {string} replay */
  hint: (replay) =>
    freeing(Tetris.fromReplay(replay), function* (tetris) {
      while (tetris.landing()) {
        const hint = tetris.hint();
        if (hint) return hint;
        yield;
      }
    }),

  /** @param {string} replay */
  solution: (replay) => freeing(Tetris.fromReplay(replay), (it) => atOnce(() => it.solution())),

  /** Reviews a game. For a match it reviews `round`, or else the last round. @param {{ replay: string, round?: number }} game */
  review: ({ replay, round }) =>
    freeing(Tetris.fromReplay(replay), function* (tetris) {
      if (round !== undefined) tetris.seekRound(round);
      return /** @type {Review} */ (yield* freeing(Study.review(tetris), inSlices));
    }),

  /** @param {OddsRequest} request */
  *odds(request) {
    return /** @type {Odds} */ (yield* freeing(Study.odds(request), inSlices));
  },

  /** @param {{ kind: PuzzleKind, level: number, seed: number }} wish */
  puzzle: ({ kind, level, seed }) => atOnce(() => generatePuzzle(kind, level, seed)),

  /** @param {{ shape: string[], seed: number }} wish */
  opener: ({ shape, seed }) => atOnce(() => openerPuzzle(shape, seed)),
};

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

/** @param {Study} study */
function* inSlices(study) {
  let since = performance.now();
  for (let share = 0; share < 1; share = study.work()) {
    if (performance.now() - since < SLICE_MS) continue;
    yield share;
    since = performance.now();
  }
  return study.result();
}
