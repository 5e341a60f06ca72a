// Turns keys into controls. It listens on the game alone, so without the focus it takes no key.

import { KEY_NAMES } from "../text.js";
import { controlOf } from "./bindings.js";

/** @import { Bindings, Control, Send } from "./bindings.js" */

/** Asks the browser what is printed on the player's keys. Not every browser will say. */
export async function learnLayout() {
  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((letter, code) => (KEY_NAMES[code] = letter.toUpperCase()));
}

export class Keyboard {
  /** The keys that are down and were taken. @type {Map<string, Control>} */
  #held = new Map();
  #bindings;
  #send;

  /**
   * @param {HTMLElement} root
   * @param {() => Bindings} bindings
   * @param {Send} send
   */
  constructor(root, bindings, send) {
    this.#bindings = bindings;
    this.#send = send;
    root.addEventListener("keydown", (event) => this.#press(event));
    root.addEventListener("keyup", (event) => this.#release(event));
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(/** @type {Node | null} */ (relatedTarget))) this.#held.clear();
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const control = controlOf(this.#bindings(), event.code);
    const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
    if (!control || isTyping || this.#isShortcut(event)) return;
    if (!event.repeat && this.#send(control, true, event.timeStamp)) {
      this.#held.set(event.code, control);
    }
    if (this.#held.has(event.code)) event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    const control = this.#held.get(event.code);
    this.#held.delete(event.code);
    if (!control) return;
    event.preventDefault();
    if (![...this.#held.values()].includes(control)) this.#send(control, false, event.timeStamp);
  }

  /** A modifier makes a browser shortcut, unless it is itself a key of the game. @param {KeyboardEvent} event */
  #isShortcut(event) {
    const isBound = (/** @type {string} */ name) =>
      [event.code, ...this.#held.keys()].some((code) => code.startsWith(name));
    return (
      event.metaKey || (event.ctrlKey && !isBound("Control")) || (event.altKey && !isBound("Alt"))
    );
  }
}
