// Counts the seconds for which one thing has been waited for.

/** How many seconds pass before each thing is done unasked. */
const SECONDS = { start: 5, nextRound: 4, takeCharge: 3, explain: 20 };

/** @typedef {keyof typeof SECONDS} Wait */

export class Waiting {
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
    return wait === this.#wait ? Math.max(0, SECONDS[wait] - this.#seconds) : undefined;
  }
}
