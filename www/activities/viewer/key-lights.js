// Which keys show as pressed while a replay plays.

import { ACTIONS } from "../../input/bindings.js";

/** @import { Action, GameEvent } from "../../../pkg/page.js" */

/** A tap stays lit for this long. */
const TAP_MS = 160;

export class KeyLights {
  /** The moves whose keys are down. @type {Set<string>} */
  held = new Set();
  /** When each action was last played, by the page's clock. @type {Map<Action, number>} */
  #playedAt = new Map();

  get tapped() {
    const since = performance.now() - TAP_MS;
    return [...this.#playedAt].flatMap(([action, time]) => (time > since ? action : []));
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    for (const event of events) {
      if (event.type !== "input") continue;
      this.#playedAt.set(event.action, performance.now());
      for (const [move, [press, release]] of Object.entries(ACTIONS)) {
        if (release && event.action === press) this.held.add(move);
        if (event.action === release) this.held.delete(move);
      }
    }
  }

  /** For a pause, in which no frame would come to put them out. */
  forgetTaps() {
    this.#playedAt.clear();
  }

  forgetAll() {
    this.forgetTaps();
    this.held.clear();
  }
}
