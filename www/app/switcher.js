// Runs one activity at a time, and ends the last before the next begins.

import { Activity } from "../activities/activity.js";
import { Notifier } from "../core/notifier.js";

const IDLE = new Activity();

export class Switcher extends Notifier {
  current = IDLE;
  #life = new AbortController();

  /** @param {AbortSignal} signal */
  constructor(signal) {
    super();
    signal.addEventListener("abort", () => this.run(() => IDLE));
  }

  /**
   * @template {Activity} Next
   * @param {(signal: AbortSignal) => Next} begin
   */
  run(begin) {
    this.current = IDLE;
    this.#life.abort();
    this.#life = new AbortController();
    const next = begin(this.#life.signal);
    this.current = next;
    this.notify();
    return next;
  }
}
