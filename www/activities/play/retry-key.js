// The key that starts a game again. A slip must not end a long game, so there it has to be held.

import { modeOf } from "../../core/engine.js";

/** @import { Plan } from "../../store/formats.js" */
/** @import { Kit } from "../kit.js" */

const HOLD_MS = 400;

export class RetryKey {
  #timer = 0;
  #retry;
  #kit;

  /**
   * @param {() => unknown} retry
   * @param {Pick<Kit, "t" | "messages">} kit
   * @param {AbortSignal} signal
   */
  constructor(retry, kit, signal) {
    this.#retry = retry;
    this.#kit = kit;
    signal.addEventListener("abort", () => this.release());
  }

  /** @type {(setup: Plan["setup"], isOver: boolean) => void} */
  press({ mode, name }, isOver) {
    const { t, messages } = this.#kit;
    this.release();
    if (isOver || modeOf(mode).hasCountdown || name) {
      this.#retry();
      return;
    }
    messages.flash(t("message.holdToRetry"));
    this.#timer = window.setTimeout(this.#retry, HOLD_MS);
  }

  release() {
    clearTimeout(this.#timer);
  }
}
