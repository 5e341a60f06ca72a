// Every message to the player goes through here, whatever screen is showing.

import { Notifier } from "../core/notifier.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame } from "./frame.js" */

/** A notice stays for long enough to be read, and longer if there is something in it to use. */
const STAY_MS = { least: 3000, aLetter: 70, aControl: 12_000 };

export class Messages extends Notifier {
  /** @type {ComponentChildren[]} */
  #notice = [];
  #warning = "";
  #timer = 0;
  #frame;

  /**
   * @param {Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(frame, signal) {
    super();
    this.#frame = frame;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Shows a message for a while, or until the screen changes. @param {ComponentChildren[]} message */
  tell(...message) {
    this.#notice = message;
    clearTimeout(this.#timer);
    const stay = (/** @type {ComponentChildren} */ item) =>
      typeof item === "string" ? item.length * STAY_MS.aLetter : STAY_MS.aControl;
    if (message.length) this.#leaveIn(message.map(stay).reduce((a, b) => a + b, STAY_MS.least));
    this.notify();
  }

  /** Dismisses the notice after `ms`, or later if the pointer or the focus is in it. @param {number} ms */
  #leaveIn(ms) {
    this.#timer = window.setTimeout(() => {
      const isInUse = this.#frame.overlay.querySelector(".notice :is(:hover, :focus)");
      if (isInUse) this.#leaveIn(STAY_MS.least);
      else this.dismiss();
    }, ms);
  }

  /**
   * Shows a message with a button, which works once.
   * @param {string} message
   * @param {string} label
   * @param {() => unknown} act
   * @param {string} [refusal] The label of a second button, for an offer that nobody asked for.
   */
  offer(message, label, act, refusal) {
    const accept = () => {
      this.dismiss();
      act();
    };
    this.tell(
      message,
      <div class="row">
        <button onClick={accept}>{label}</button>
        {refusal && <button onClick={() => this.dismiss()}>{refusal}</button>}
      </div>,
    );
  }

  dismiss() {
    this.tell();
  }

  /** Shows a message on every screen, until it is replaced by "". @param {string} message */
  warn(message) {
    if (message === this.#warning) return;
    this.#warning = message;
    this.notify();
  }

  /** Shows a few words for a moment, even during play. @param {string} words */
  flash(words) {
    const span = spanOf(words);
    span.onanimationend = () => span.remove();
    this.#frame.toast.replaceChildren(span);
  }

  /** Shows a few words until the function that it returns is called. @param {string} words */
  hold(words) {
    const span = Object.assign(spanOf(words), { className: "lasting" });
    this.#frame.toast.replaceChildren(span);
    return () => span.remove();
  }

  /** For a screen reader alone. A new node is read out even if its words are the same. @param {string} words */
  speak(words) {
    this.#frame.speech.replaceChildren(spanOf(words));
  }

  render() {
    return {
      warning: (
        <div class="notice warning" role="status">
          {this.#warning || null}
        </div>
      ),
      notice: (
        <div class="notice" role="status">
          {this.#notice}
        </div>
      ),
    };
  }
}

/** @param {string} textContent */
const spanOf = (textContent) => Object.assign(document.createElement("span"), { textContent });
