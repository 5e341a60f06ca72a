// A diagram in play. It has the same parts as the game's element, but stores nothing.

import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { mount } from "../app/mount.js";
import { Tetris, dealPattern, freshSeed } from "../core/engine.js";
import { loadTypeface } from "../core/typeface.js";
import { Store } from "../store/store.js";
import { thinkOnce } from "../worker/thinker.js";

/** @import { Puzzle } from "../../pkg/page.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */

/** So many queues are tried for one that can meet the goal. */
const DEALS = 200;

/** An empty database is enough: a store writes nothing before its first read, and this one never reads. */
const NOWHERE = /** @type {ConstructorParameters<typeof Store>[0]} */ ({});

/**
 * With a `drill`, the reader goes from queue to queue.
 * @param {HTMLElement} box
 * @param {{ tetris: Tetris, course: Course, theme: "dark" | "light" | "contrast", drill?: { puzzle: Puzzle, pattern: string } }} trial
 * @param {AbortSignal} signal
 */
export async function startTrial(box, { tetris, course, theme, drill }, signal) {
  const shadow = box.attachShadow({ mode: "open", delegatesFocus: true });
  const parts = mount(shadow, signal, new Store(NOWHERE));
  // An article should not start to play music, or change its own look.
  parts.settings.change({ theme, musicVolume: 0, scene: "off" });
  await parts.language.ready;
  if (signal.aborted) return;
  const kit = { ...parts, crash: course.leave, emit() {} };
  const play = (/** @type {Tetris} */ tetris) =>
    parts.switcher.run((signal) => new PuzzleActivity(tetris, { ...course, next }, kit, signal));
  /** @type {Course["next"]} */
  const next = drill && {
    label: parts.t("diagram.another"),
    go: () => deal(drill, [], signal).then(play, course.leave),
    isSkip: true,
  };
  if (drill) tetris.free();
  play(drill ? await deal(drill, [drill.puzzle.queue ?? ""], signal) : tetris);
  loadTypeface().then(() => parts.stage.restyle());
}

/**
 * A game on one of the pattern's queues. With a goal, it is one that can meet it, if any is found.
 * @type {(drill: { puzzle: Puzzle, pattern: string }, first: string[], signal: AbortSignal) => Promise<Tetris>}
 */
async function deal({ puzzle, pattern }, first, signal) {
  const queues = [
    ...first,
    ...Array.from({ length: DEALS }, () => dealPattern(pattern, freshSeed())),
  ];
  const solvable = puzzle.goal && (await thinkOnce("firstSolvable", { puzzle, queues }, signal));
  return Tetris.fromPuzzle({ ...puzzle, queue: solvable || queues[0] });
}
