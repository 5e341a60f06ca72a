// A diagram in play. It has the same parts as the game's element, but stores nothing.

import { dealSolvable } from "../activities/puzzle/dealing.js";
import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { mount } from "../app/mount.js";
import { Tetris } from "../core/engine.js";
import { loadTypeface } from "../core/typeface.js";
import { Store } from "../store/store.js";

/** @import { Puzzle } from "../../pkg/page.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */

/** The puzzle to begin with. Rejects if it cannot be played. @type {(puzzle: Puzzle, pattern: string | undefined, signal: AbortSignal) => Promise<Puzzle>} */
export async function firstPuzzle(puzzle, pattern, signal) {
  Tetris.fromPuzzle(puzzle).free();
  return pattern ? dealSolvable(puzzle, pattern, signal) : puzzle;
}

/** An empty database is enough: a store writes nothing before its first read, and this one never reads. */
const NOWHERE = /** @type {ConstructorParameters<typeof Store>[0]} */ ({});

/**
 * With a `pattern`, the reader goes from queue to queue.
 * @param {HTMLElement} box
 * @param {{ puzzle: Puzzle, pattern?: string, course: Course, theme: "dark" | "light" | "contrast" }} trial
 * @param {AbortSignal} signal
 */
export async function startTrial(box, { puzzle, pattern, course, theme }, signal) {
  const shadow = box.attachShadow({ mode: "open", delegatesFocus: true });
  const parts = mount(shadow, signal, new Store(NOWHERE));
  // An article should not start to play music, or change its own look.
  parts.settings.change({ theme, musicVolume: 0, scene: "off" });
  await parts.language.ready;
  if (signal.aborted) return;
  const kit = { ...parts, crash: course.leave, emit() {} };
  const play = (/** @type {Puzzle} */ dealt) =>
    parts.switcher.run(
      (signal) => new PuzzleActivity(Tetris.fromPuzzle(dealt), { ...course, next }, kit, signal),
    );
  /** @type {Course["next"]} */
  const next = pattern
    ? {
        label: parts.t("diagram.another"),
        go: () => dealSolvable({ ...puzzle, queue: "" }, pattern, signal).then(play, course.leave),
        isSkip: true,
      }
    : undefined;
  play(puzzle);
  loadTypeface().then(() => parts.stage.restyle());
}
