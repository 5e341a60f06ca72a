// Asks the bot or the solver what to do, and puts it in the player's own keys.

import { Thinker } from "../../worker/thinker.js";
import { namesOf } from "./presses.js";

/** @import { Hint } from "../../../pkg/fourfall.js" */
/** @import { Speaker } from "./presses.js" */

export class Hints {
  #kit;
  #thinker;

  /**
   * @param {Speaker} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    this.#kit = kit;
    this.#thinker = new Thinker(signal);
  }

  /** The bot's choice. There is none between pieces. @param {string} replay */
  async find(replay) {
    const { tapRate } = this.#kit.settings.current;
    const hint = await this.#thinker.run("hint", { replay, tapRate });
    return hint && this.advise(hint);
  }

  /** The way to a puzzle's goal, or else to a perfect clear. @param {string} replay */
  solve(replay) {
    return this.#thinker.run("solution", replay);
  }

  /** @param {Hint} hint */
  advise({ cells, presses }) {
    return { words: this.#kit.t("coach.hint", { keys: namesOf(this.#kit, presses) }), cells };
  }
}
