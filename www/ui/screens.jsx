// A stack of screens over the game. The top one shows, and Back returns to the one below it.

import { render } from "preact";
import { Notifier } from "../core/notifier.js";
import { Focus } from "./focus.js";
import { adoptStyle } from "./frame.js";
import { dropLateTaps } from "./late-taps.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame } from "./frame.js" */
/** @import { Messages } from "./messages.jsx" */

/**
 * @typedef {object} Screen
 * @property {string} name Its CSS class.
 * @property {string} title
 * @property {string} [kind] The class of its frame: `dialog`, `place`, `panel` or `dock`.
 * @property {ComponentChildren} [head] Stands over the content, in place of the plain title.
 * @property {ComponentChildren} content What scrolls.
 * @property {ComponentChildren} [foot] Stays in view under the content.
 * @property {string} [wait] How the game ended. If set, the well stays in view for a moment before the screen shows.
 * @property {() => unknown} [back] What Escape does.
 * @property {(event: KeyboardEvent) => boolean} [takeKey] Is offered each key first, and returns whether it has used it.
 * @property {(pad: number, code: string) => boolean} [takeButton] The same for a gamepad's presses.
 * @property {(step: number) => unknown} [leap] What a gamepad's shoulder buttons do, on a screen with no tabs.
 * @property {string[]} [css] The styles that load with it.
 */

/** Gives a screen as it should be now. It is called again whenever anything changes. @typedef {() => Screen} View */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export class Screens extends Notifier {
  /** @type {View[]} */
  #stack = [];
  /** @type {Screen | undefined} */
  #shown;
  #root;
  #overlay;
  #messages;
  #focus;

  /**
   * @param {Frame} frame
   * @param {Messages} messages
   * @param {AbortSignal} signal
   */
  constructor({ root, overlay }, messages, signal) {
    super();
    this.#root = root;
    this.#overlay = overlay;
    this.#messages = messages;
    this.#focus = new Focus(root, overlay);
    messages.watch(() => this.refresh(), signal);
    root.addEventListener("keydown", (event) => this.#onKey(event));
    dropLateTaps(root, () => !!this.#shown?.wait && this.isArriving);
    signal.addEventListener("abort", () => {
      this.#stack = [];
      render(null, overlay);
    });
  }

  get top() {
    return this.#stack.at(-1);
  }

  /** Another screen has been opened over the activity's own. */
  get isStacked() {
    return this.#stack.length > 1;
  }

  /** True while results fade in. They take no press then, because it was probably meant for the last piece. */
  get isArriving() {
    return getComputedStyle(this.#overlay).pointerEvents === "none";
  }

  /** Replaces the whole stack. With no screen, the game shows. @param {View} [view] */
  show(view) {
    this.#restack(view ? [view] : []);
  }

  /** @param {View} view */
  push(view) {
    this.#restack([...this.#stack, view]);
  }

  /** @param {View} view */
  has(view) {
    return this.#stack.includes(view);
  }

  /** Takes screens out of the stack, wherever they are. @param {View[]} views */
  close(...views) {
    const rest = this.#stack.filter((view) => !views.includes(view));
    if (rest.length < this.#stack.length) this.#restack(rest);
  }

  /** Brings the screen up to date with its data. The focus, the scroll and typed text stay. */
  refresh() {
    if (this.top) this.#focus.keepThrough(() => this.#render());
  }

  /** @param {string} arrow The key's name. */
  move(arrow) {
    const step = ARROWS[arrow];
    if (step && !this.isArriving) this.#focus.move(...step);
  }

  /** Goes to the next place or section, or the one before. @param {number} step */
  leap(step) {
    if (this.isArriving) return;
    if (this.#shown?.leap) this.#shown.leap(step);
    else this.#focus.leap(step);
  }

  /** Presses the focused control, or else the main one. */
  confirm() {
    if (!this.isArriving) (this.#focus.control ?? this.#focus.main)?.click();
  }

  confirmMain() {
    if (!this.isArriving)
      /** @type {HTMLElement | null} */ (this.#overlay.querySelector(".primary"))?.click();
  }

  back() {
    this.#shown?.back?.();
  }

  /** @type {NonNullable<Screen["takeButton"]>} */
  offerButton(pad, code) {
    return !!this.#shown?.takeButton?.(pad, code);
  }

  /** Lets a gamepad work a control that has keys of its own. Returns whether it took this one. @param {string} key */
  offerKey(key) {
    return (
      !!this.#focus.control &&
      !this.#focus.control.dispatchEvent(
        new KeyboardEvent("keydown", { key, code: key, cancelable: true }),
      )
    );
  }

  /** Shows a new stack. Its top screen takes the focus only if the game already had it. @param {View[]} stack */
  #restack(stack) {
    const hadFocus = this.#focus.retreat();
    this.#stack = [];
    this.#messages.dismiss();
    render(null, this.#overlay);
    this.#stack = stack;
    this.#render();
    const name = this.#shown?.name;
    this.#root.dataset.screen = name ?? "game";
    this.#root.dataset.wait = this.#shown?.wait ?? "";
    // During play the role is "application", so that a screen reader passes the arrow keys to the game.
    this.#root.role = name ? "group" : "application";
    // A late Space must not land on a button of the results.
    if (hadFocus && !this.#shown?.wait) this.#focus.main?.focus({ preventScroll: true });
    this.notify();
  }

  #render() {
    this.#shown = this.top?.();
    if (!this.#shown) return;
    const { name, kind = "", title, head = <h1>{title}</h1>, content, foot, css } = this.#shown;
    const { warning, notice } = this.#messages.render();
    const shadow = /** @type {ShadowRoot} */ (this.#root.getRootNode());
    for (const sheet of css ?? []) adoptStyle(shadow, sheet);
    // Messages have rows of their own, so that they never lie on a control or out of view.
    // The notice stands above the foot, so that the buttons stay under the finger.
    const rows = (
      <>
        <header>{head}</header>
        {warning}
        <div class="body">
          <div class="content">{content}</div>
        </div>
        {notice}
        {foot && <footer>{foot}</footer>}
      </>
    );
    render(
      <section class={`screen ${name} ${kind}`} aria-label={title}>
        {rows}
      </section>,
      this.#overlay,
    );
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    if (!this.#shown || event.defaultPrevented || ctrlKey || metaKey || altKey) return;
    const step = ARROWS[key];
    const isOnRoot = event.target === this.#root;
    const isPress = key === " " || key === "Enter";
    if (this.#shown.takeKey?.(event)) event.preventDefault();
    // A key that is held down acts once, and does not fall through to the screen below.
    else if (key === "Escape" && this.#shown.back) {
      if (!repeat) this.#shown.back();
    } else if (key === "Enter" && isOnRoot && !repeat) this.confirm();
    else if (step && !usesArrow(event)) this.move(key);
    else if (!isPress || !(isOnRoot || repeat)) {
      if (isPress || step || isTyping(event)) event.stopPropagation();
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }
}

/** @param {KeyboardEvent} event */
const isTyping = ({ target, key }) =>
  key !== "Tab" && /** @type {Element} */ (target).matches(":read-write");

/** Whether the focused field has its own use for this arrow key. @param {KeyboardEvent} event */
function usesArrow({ target, key }) {
  const field = /** @type {HTMLElement} */ (target);
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  return field.matches("textarea") || (isSideways && field.matches("input:not([type=checkbox])"));
}
