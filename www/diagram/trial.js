// A diagram in play. It has the parts of a game, on a store that forgets.

import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { mount } from "../app/mount.js";
import { loadTypeface } from "../core/typeface.js";
import { Store } from "../store/store.js";

/** @import { Tetris } from "../../pkg/fourfall.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */

/** A store writes nothing before it has read, and this one is never asked to. */
const NOWHERE = /** @type {ConstructorParameters<typeof Store>[0]} */ ({});

/** @type {(box: HTMLElement, tetris: Tetris, course: Course, theme: "dark" | "light" | "contrast", signal: AbortSignal) => Promise<void>} */
export async function startTrial(box, tetris, course, theme, signal) {
  const shadow = box.attachShadow({ mode: "open", delegatesFocus: true });
  const parts = mount(shadow, signal, new Store(NOWHERE));
  // An article should not start to play music.
  parts.settings.change({ theme, musicVolume: 0 });
  await parts.language.ready;
  if (signal.aborted) return;
  const kit = { ...parts, crash: course.leave, emit() {} };
  parts.switcher.run((signal) => new PuzzleActivity(tetris, course, kit, signal));
  loadTypeface().then(() => parts.stage.restyle());
}
