// A diagram in play. It has the same parts as the game's element, but stores nothing.

import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { mount } from "../app/mount.js";
import { loadTypeface } from "../core/typeface.js";
import { Store } from "../store/store.js";

/** @import { Tetris } from "../../pkg/fourfall.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */

/** An empty database is enough: a store writes nothing before its first read, and this one never reads. */
const NOWHERE = /** @type {ConstructorParameters<typeof Store>[0]} */ ({});

/** @type {(box: HTMLElement, tetris: Tetris, course: Course, theme: "dark" | "light" | "contrast", signal: AbortSignal) => Promise<void>} */
export async function startTrial(box, tetris, course, theme, signal) {
  const shadow = box.attachShadow({ mode: "open", delegatesFocus: true });
  const parts = mount(shadow, signal, new Store(NOWHERE));
  // An article should not start to play music, or change its own look.
  parts.settings.change({ theme, musicVolume: 0, scene: "off" });
  await parts.language.ready;
  if (signal.aborted) return;
  const kit = { ...parts, crash: course.leave, emit() {} };
  parts.switcher.run((signal) => new PuzzleActivity(tetris, course, kit, signal));
  loadTypeface().then(() => parts.stage.restyle());
}
