// Whether the player is with this game: it has the focus, in a window that is active and shown.

import { coveredAbove } from "./covered.js";
import { Notifier } from "./notifier.js";

export class Attention extends Notifier {
  isAttended = false;
  /** The mouse is down on a button, so a focus that arrives now must not start the game. */
  isOnButton = false;
  #root;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    super();
    this.#root = root;
    const leave = () => this.#set(false);
    const check = () => this.#set(!document.hidden && root.matches(":focus-within"));
    root.addEventListener("focusin", () => this.#set(!document.hidden));
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(/** @type {Node | null} */ (relatedTarget))) leave();
    });
    root.addEventListener("mousedown", ({ target }) => {
      this.isOnButton = !!(/** @type {Element} */ (target).closest("button"));
    });
    addEventListener(
      "mouseup",
      () => {
        this.isOnButton = false;
      },
      { signal },
    );
    addEventListener("blur", leave, { signal });
    addEventListener("focus", check, { signal });
    document.addEventListener("visibilitychange", check, { signal });

    // Out of sight, the game gives the keys back to the page.
    const observer = new IntersectionObserver((entries) => {
      const focused = /** @type {HTMLElement | null} */ (root.parentNode?.querySelector(":focus"));
      if (!entries.at(-1)?.isIntersecting && !isInView(root)) focused?.blur();
    });
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Takes the focus, and scrolls the game into view. */
  claim() {
    this.#root.focus({ preventScroll: true });
    this.reveal();
  }

  reveal() {
    const scroll = () => this.#root.scrollIntoView({ block: "nearest", behavior: "instant" });
    // A header may begin to stick only once the page has scrolled.
    scroll();
    const covered = coveredAbove(this.#root);
    this.#root.classList.toggle("covered", covered > 0);
    this.#root.style.setProperty("--covered", `${covered}px`);
    scroll();
  }

  /** @param {boolean} isAttended */
  #set(isAttended) {
    if (isAttended === this.isAttended) return;
    this.isAttended = isAttended;
    this.notify();
  }
}

/** Measures afresh, because an observer's report is a frame old and the page may have scrolled since. @param {HTMLElement} root */
function isInView(root) {
  const { top, bottom } = root.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight && bottom > top;
}
