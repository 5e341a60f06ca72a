// Shows one screen at a time over the game, and keeps the focus where a player expects it.

import { TEXT } from "../text.js";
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

const FOCUSABLE = ":is(button, select, input, textarea, [tabindex]):not(:disabled, [hidden])";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Screens {
  #overlay = h("div", { class: "overlay" });
  #notice = h("div", { class: "notice", role: "status" });
  #warning = h("div", { class: "notice warning", role: "status" });
  #toast = h("div", { class: "toast", role: "status" });
  /** @type {Set<string>} */
  #styles = new Set();
  element = h("div", {}, this.#overlay, this.#toast);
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
    // In an application, a screen reader hands the arrow keys to the game.
    this.#root.setAttribute("role", screen ? "group" : "application");
    this.#notice.replaceChildren();
    this.#render();
    this.#overlay.scrollTop = 0;
    // Results come unasked, so a late Space must not land on one of their buttons.
    if (hadFocus && screen?.name !== "results") this.#main?.focus({ preventScroll: true });
  }

  /** Swaps in a new copy of the screen, keeping the focus and the scroll. @param {Screen} screen */
  refresh(screen) {
    if (screen.name !== this.current?.name) return;
    const { focused } = this;
    const place = focused ? this.#controls.indexOf(focused) : -1;
    const { scrollTop } = this.#overlay;
    if (focused) this.#root.focus({ preventScroll: true });
    this.current = screen;
    this.#render();
    this.#overlay.scrollTop = scrollTop;
    this.#controls[place]?.focus({ preventScroll: true });
  }

  /** Shows a message until the screen changes. @param {...(string | Node)} message */
  notify(...message) {
    this.#notice.replaceChildren(...message);
  }

  /** Where the clipboard is refused, the text is shown for copying by hand. @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.notify(TEXT.copied);
    } catch {
      this.notify(
        TEXT.copyByHand,
        h("textarea", { readonly: true, "aria-label": TEXT.copyByHand }, text),
      );
    }
  }

  /** Shows a message on every screen from now on. @param {string} message */
  warn(message) {
    this.#warning.textContent = message;
  }

  /** Shows a few words for a moment, even during play. @param {string} words */
  flash(words) {
    const onanimationend = () => this.#toast.replaceChildren();
    this.#toast.replaceChildren(h("span", { onanimationend }, words));
  }

  /** A constructed sheet, unlike a <style>, passes a strict content security policy. @param {string} css */
  addStyle(css) {
    if (this.#styles.has(css)) return;
    this.#styles.add(css);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const shadow = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    shadow.adoptedStyleSheets = [...shadow.adoptedStyleSheets, sheet];
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!this.current || event.defaultPrevented || isShortcut) return;
    const step = ARROWS[event.key];
    const isOnRoot = event.target === this.#root;
    if (event.key === "Escape" && this.current.back) this.current.back();
    else if (event.key === "Enter" && isOnRoot && !event.repeat) this.confirm();
    else if (step && !usesArrow(event)) this.move(...step);
    else if (!([" ", "Enter"].includes(event.key) && (isOnRoot || event.repeat))) return;
    event.preventDefault();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    // A move meant for the last piece must not put the focus under the drop that follows it.
    if (this.isArriving) return;
    if (across && adjust(this.focused, across)) return;
    const step = across + down;
    const all = this.#controls;
    const index = this.focused ? all.indexOf(this.focused) : -1;
    const next = index < 0 ? this.#main : all.at((index + step) % all.length);
    next?.focus();
  }

  /** Presses the focused control, or else the main one. */
  confirm() {
    (this.focused === this.#root ? this.#main : this.focused)?.click();
  }

  get isArriving() {
    return getComputedStyle(this.#overlay).pointerEvents === "none";
  }

  get #controls() {
    const all = /** @type {HTMLElement[]} */ ([...this.#overlay.querySelectorAll(FOCUSABLE)]);
    return all.filter((control) => control.getClientRects().length);
  }

  get #main() {
    const controls = this.#controls;
    return controls.find((control) => control.matches(".primary")) ?? controls.at(0);
  }

  #render() {
    if (!this.current) return this.#overlay.replaceChildren();
    const { name, title, emblem, content } = this.current;
    const parts = [h("h1", {}, emblem, title), this.#warning, ...content, this.#notice];
    this.#overlay.replaceChildren(
      h("section", { class: `screen ${name}`, "aria-label": title }, ...parts),
    );
  }
}

/** Whether the focused field has its own use for this arrow key. @param {KeyboardEvent} event */
function usesArrow({ target, key }) {
  const field = /** @type {HTMLElement} */ (target);
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  return field.matches("textarea") || (isSideways && field.matches("input:not([type=checkbox])"));
}

/**
 * Sideways steps a list or a number, which leaves up and down free to move among the controls.
 * @param {Element | null} control
 * @param {number} step
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
    return control.dispatchEvent(new Event("change"));
  }
  if (!(control instanceof HTMLInputElement && control.max)) return false;
  control.stepUp(step);
  return control.dispatchEvent(new Event("input"));
}
