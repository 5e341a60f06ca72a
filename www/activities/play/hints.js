// Asks the bot or the solver what to do, and puts it in the player's own keys.

import { loadChunk } from "../../core/chunks.js";
import { namesOf } from "./presses.js";

/** @import { Hint } from "../../../pkg/page.js" */
/** @import { Thinker } from "../../worker/thinker.js" */
/** @import { Speaker } from "./presses.js" */

export class Hints {
  /** @type {Thinker | undefined} */
  #thinker;
  #kit;
  #signal;

  /**
   * @param {Speaker} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    this.#kit = kit;
    this.#signal = signal;
  }

  /** The game has been left, and may have been freed. */
  get isGameGone() {
    return this.#signal.aborted;
  }

  /** The searches are not in the first download, since most games ask for none. */
  async #loadThinker() {
    const importing = import(/* webpackChunkName: "thinker" */ "../../worker/thinker.js");
    const { Thinker } = await loadChunk(importing);
    this.#thinker ??= new Thinker(this.#signal);
    return this.#thinker;
  }

  /** The bot's choice. There is none between pieces. @param {string} replay */
  async find(replay) {
    const { tapRate } = this.#kit.settings.current;
    const thinker = await this.#loadThinker();
    const hint = await thinker.run("hint", { replay, tapRate });
    return hint && this.advise(hint);
  }

  /** The way to a puzzle's goal, or else to a perfect clear. @param {string} replay */
  async solve(replay) {
    const thinker = await this.#loadThinker();
    return thinker.run("solution", replay);
  }

  /** @param {Hint} hint */
  advise({ cells, presses }) {
    return { words: this.#kit.t("coach.hint", { keys: namesOf(this.#kit, presses) }), cells };
  }
}
