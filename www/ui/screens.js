// Shows one screen at a time over the game, and keeps the focus where a player expects it.

import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Screen
 * @property {string} name Its CSS class.
 * @property {string} title
 * @property {Child} [emblem] Stands before the title.
 * @property {Child[]} content
 * @property {() => unknown} [back] What Escape does.
 */

const FOCUSABLE = ":is(button, select, input, textarea, summary):not(:disabled, [hidden])";
const ARROWS = new Map([
  ["ArrowUp", -1],
  ["ArrowLeft", -1],
  ["ArrowDown", 1],
  ["ArrowRight", 1],
]);

export class Screens {
  element = h("div", { class: "overlay" });
  /** @type {Screen | undefined} */
  current;
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** The focused element, if the game has the focus. */
  get focused() {
    const { activeElement } = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    return /** @type {HTMLElement | null} */ (activeElement);
  }

  /** The focus follows only if the game already had it. @param {Screen} [screen] */
  show(screen) {
    const hadFocus = this.focused;
    // Removing a focused element would look like the player leaving.
    if (hadFocus) this.#root.focus({ preventScroll: true });
    this.current = screen;
    this.#root.dataset.screen = screen?.name ?? "game";
    this.element.replaceChildren(...(screen ? [render(screen)] : []));
    this.element.scrollTop = 0;
    // Results come unasked, so a late Space must not land on one of their buttons.
    if (hadFocus && screen?.name !== "results") this.#main?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!this.current || event.defaultPrevented || isShortcut) return;
    const step = ARROWS.get(event.key);
    const isOnRoot = event.target === this.#root;
    if (event.key === "Escape" && this.current.back) this.current.back();
    else if (event.key === "Enter" && isOnRoot && !event.repeat) this.#main?.click();
    else if (step && !usesArrow(event)) this.moveFocus(step);
    else if (!([" ", "Enter"].includes(event.key) && (isOnRoot || event.repeat))) return;
    event.preventDefault();
  }

  /** @param {number} step */
  moveFocus(step) {
    const all = [...this.element.querySelectorAll(FOCUSABLE)].filter(
      (one) => one.getClientRects().length,
    );
    const index = this.focused ? all.indexOf(this.focused) : -1;
    const next = index < 0 ? this.#main : all.at((index + step) % all.length);
    /** @type {HTMLElement | undefined} */ (next)?.focus();
  }

  get #main() {
    const main = this.element.querySelector(".primary") ?? this.element.querySelector(FOCUSABLE);
    return /** @type {HTMLElement | null} */ (main);
  }
}

/** @param {Screen} screen */
const render = ({ name, title, emblem, content }) =>
  h(
    "section",
    { class: `screen ${name}`, "aria-label": title },
    h("h1", {}, emblem, title),
    ...content,
  );

/** Whether the focused field has its own use for this arrow key. @param {KeyboardEvent} event */
function usesArrow({ target, key }) {
  const field = /** @type {HTMLElement} */ (target);
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  return (
    field.matches("textarea, select") || (isSideways && field.matches("input:not([type=checkbox])"))
  );
}
