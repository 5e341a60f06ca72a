// Forwards keydown and keyup to the game's controls, which become `step(action)` in core/loop.js.
// It listens on the game alone, so without the focus it takes no key.

import { codeOf, controlOf } from "./bindings.js";
import { timeOf } from "./controls.js";

/** @import { Command } from "./bindings.js" */
/** @import { Controls, Signal } from "./controls.js" */

/** Each seat's keys. @typedef {Partial<Record<Command, string[]>>[]} Bindings */

/** While a screen shows, these keys operate the screen, whatever they are bound to. */
const SCREEN_KEYS = /^(Arrow|Enter|NumpadEnter|Escape|Space)/;

/**
 * @param {HTMLElement} root
 * @param {Controls} controls
 * @param {{ bindings(): Bindings, hasScreen(): boolean }} context
 */
export function forwardKeys(root, controls, { bindings, hasScreen }) {
  /** The held keys that the game has used. Their repeats and releases are hidden from the page too. */
  const taken = new Set();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const code = codeOf(event);
    const signal = signalOf(bindings(), code);
    if (/** @type {Element} */ (event.target).matches(":read-write, select")) return false;
    if (isShortcut(event, bindings(), taken)) return undoOrRedo(event, controls);
    if (!signal) return false;
    const { control, seat } = signal;
    const isForScreen = event.defaultPrevented || (hasScreen() && SCREEN_KEYS.test(code));
    if (isForScreen) {
      controls.note(code, control, seat);
      return false;
    }
    if (event.repeat) return taken.has(code) || controls.isHeld(signal);
    return controls.press(code, control, timeOf(event), seat);
  }

  root.addEventListener("keydown", (event) => {
    if (!press(event)) {
      if (!event.repeat) taken.delete(codeOf(event));
      return;
    }
    taken.add(codeOf(event));
    event.preventDefault();
    event.stopPropagation();
  });

  root.addEventListener("keyup", (event) => {
    // macOS reports no release of a key while Cmd is down.
    if (event.key === "Meta") controls.releaseAll();
    controls.release(codeOf(event), timeOf(event));
    if (!taken.delete(codeOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/** @type {(bindings: Bindings, code: string) => Signal | undefined} */
function signalOf(bindings, code) {
  for (const [seat, keys] of bindings.entries()) {
    const control = controlOf(keys, code);
    if (control) return { control, seat };
  }
}

/**
 * A modifier makes a browser shortcut, unless it is itself a key of the game.
 * @param {KeyboardEvent} event
 * @param {Bindings} bindings
 * @param {Set<string>} taken
 */
function isShortcut({ code, metaKey, ctrlKey, altKey }, bindings, taken) {
  const isBound = (/** @type {string} */ name) =>
    [code, ...taken].some((key) => key.startsWith(name) && signalOf(bindings, key));
  return metaKey || (ctrlKey && !isBound("Control")) || (altKey && !isBound("Alt"));
}

/**
 * @param {KeyboardEvent} event
 * @param {Controls} controls
 */
function undoOrRedo(event, controls) {
  // A layout with no Latin letters has its shortcuts where the English layout has them.
  const isLatin = /^[\x20-\x7e]+$/.test(event.key);
  const letter = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.altKey || (letter !== "z" && letter !== "y")) return false;
  return controls.tap(letter === "y" || event.shiftKey ? "redo" : "undo", timeOf(event));
}
