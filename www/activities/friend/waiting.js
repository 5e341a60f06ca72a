// Counts the seconds for which one thing has been waited for.

import { protocol } from "../../core/engine.js";

/** @typedef {"start" | "nextRound" | "takeCharge" | "explain" | "silence"} Wait */

export class Waiting {
  /** How many seconds pass before each thing is done unasked. @type {Record<Wait, number>} */
  #limits = {
    start: 5,
    nextRound: 4,
    takeCharge: 3,
    explain: 20,
    silence: protocol().silenceMs / 1000,
  };
  /** @type {Wait | undefined} */
  #wait;
  #seconds = 0;

  /** A different wait begins afresh. @type {(wait: Wait | undefined, seconds: number) => void} */
  spend(wait, seconds) {
    this.#seconds = wait === this.#wait ? this.#seconds + seconds : 0;
    this.#wait = wait;
  }

  /** The seconds that are left, if that is what is being waited for. @param {Wait} wait */
  leftFor(wait) {
    return wait === this.#wait ? Math.max(0, this.#limits[wait] - this.#seconds) : undefined;
  }
}
