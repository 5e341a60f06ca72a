// Moves the focus among a screen's controls, and never lets it fall out of the game.

import { nearest } from "./nearest.js";

const FOCUSABLE = ":is(button, select, input, textarea, [tabindex]):not(:disabled, [hidden])";

export class Focus {
  #root;
  #overlay;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} overlay
   */
  constructor(root, overlay) {
    this.#root = root;
    this.#overlay = overlay;
  }

  /** The control of the screen that has the focus. */
  get control() {
    return this.#focused === this.#root ? null : this.#focused;
  }

  get main() {
    const controls = this.#controls;
    const last = (/** @type {string} */ kind) => controls.findLast((it) => it.matches(kind));
    return last(".primary") ?? last("[aria-current=true]") ?? controls.at(0);
  }

  /** Moves the focus to the root, since removing a focused control would look like leaving. Returns whether the game has the focus. */
  retreat() {
    if (this.#focused) this.#root.focus({ preventScroll: true });
    return !!this.#focused;
  }

  /** If `change` removes the focused control, the next one takes over. @param {() => void} change */
  keepThrough(change) {
    const { control } = this;
    const index = control ? [...this.#overlay.querySelectorAll(FOCUSABLE)].indexOf(control) : -1;
    change();
    if (!control || control.isConnected) return;
    const heir = /** @type {HTMLElement | undefined} */ (
      this.#overlay.querySelectorAll(FOCUSABLE)[index]
    );
    (heir ?? this.#root).focus({ preventScroll: true });
  }

  /** @type {(across: number, down: number) => void} */
  move(across, down) {
    if (across && adjust(this.control, across)) return;
    const { control } = this;
    const body = this.#overlay.querySelector(".body");
    if (!control || !body) return this.main?.focus();
    const all = this.#controls;
    // Part of the body may lie out of sight behind the foot, so the body is searched apart from the rest.
    const isInBody = body.contains(control);
    const peers = all.filter((other) => body.contains(other) === isInBody || (!isInBody && down));
    const next = nearest(control, peers, across, down);
    // Scroll before moving to a far control, so that the text between them can be read.
    const { scrollTop, clientHeight } = body;
    const isFar = !next || (body.contains(next) && distanceOutside(next, body) > clientHeight / 2);
    if (isFar) body.scrollBy(0, (down * clientHeight) / 2);
    // Going down, try only later controls: a scrolled control can be above the head, which would then seem next.
    const onward = down > 0 ? all.slice(all.indexOf(control)) : all;
    if (body.scrollTop === scrollTop) (next ?? nearest(control, onward, across, down))?.focus();
  }

  /** Opens the next of a screen's places or sections, or the one before. @param {number} step */
  leap(step) {
    const tabs = this.#controls.filter((control) => control.matches("[aria-current]"));
    const index = tabs.findLastIndex((tab) => tab.matches("[aria-current=true]"));
    const next = tabs.at((index + step) % tabs.length);
    next?.focus();
    next?.click();
  }

  get #focused() {
    const { activeElement } = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    return /** @type {HTMLElement | null} */ (activeElement);
  }

  get #controls() {
    const all = /** @type {HTMLElement[]} */ ([...this.#overlay.querySelectorAll(FOCUSABLE)]);
    return all.filter((control) => control.getClientRects().length);
  }
}

/** @type {(inner: Element, outer: Element) => number} */
function distanceOutside(inner, outer) {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  return Math.max(a.top - b.bottom, b.top - a.bottom);
}

/**
 * Left and right change a list or a number, so that up and down are free to move the focus.
 * @param {Element | null} control
 * @param {number} step
 */
function adjust(control, step) {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.max) {
    control.stepUp(step);
    control.dispatchEvent(new Event("input"));
  } else return false;
  return control.dispatchEvent(new Event("change"));
}
