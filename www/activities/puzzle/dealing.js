// Deals a puzzle whose queue is a pattern.

import { dealPattern, freshSeed } from "../../core/engine.js";
import { Refusal } from "../../i18n/words.js";
import { thinkOnce } from "../../worker/thinker.js";

/** @import { Puzzle } from "../../../pkg/page.js" */

/** So many queues are tried for one that can meet the goal. */
const DEALS = 200;

/**
 * The puzzle on one of the pattern's queues that can meet its goal. Its own queue is tried first.
 * @type {(puzzle: Puzzle, pattern: string, signal?: AbortSignal) => Promise<Puzzle>}
 */
export async function dealSolvable(puzzle, pattern, signal) {
  const fresh = Array.from({ length: DEALS }, () => dealPattern(pattern, freshSeed()));
  const queues = puzzle.queue ? [puzzle.queue, ...fresh] : fresh;
  const queue = puzzle.goal
    ? await thinkOnce("firstSolvable", { puzzle, queues }, signal)
    : queues[0];
  if (!queue) throw new Refusal("error.noQueue");
  return { ...puzzle, queue };
}
