// Asks the browser not to erase the player's data, as Safari does after seven days away.

import { Notifier } from "../core/notifier.js";

/** @import { Store } from "./store.js" */

/** An answer that takes longer than this came from a person, who was shown a prompt. */
const PROMPT_MS = 1000;
const PRECIOUS = /** @type {const} */ (["best", "pinned", "learned"]);

export class Persistence extends Notifier {
  /** There is something to lose, and the browser has not promised to keep it. */
  isAtRisk = false;
  #hasAsked = false;
  #store;

  /**
   * A browser that decides by itself may say yes later, so it is asked at each visit.
   * @param {Store} store
   * @param {AbortSignal} signal
   */
  constructor(store, signal) {
    super();
    this.#store = store;
    store.watch(() => {
      if (this.#hasAsked || !PRECIOUS.some((kind) => store.all(kind).size)) return;
      this.#hasAsked = true;
      this.#ask().catch(() => {});
    }, signal);
  }

  /** True once, when the player has played enough for a warning to be worth their time. */
  takeWarning() {
    const store = this.#store;
    const isDue = this.isAtRisk && store.all("recent").size + store.all("learned").size >= 5;
    if (!isDue || store.all("flag").has("warnedOfErasure")) return false;
    store.put("flag", "warnedOfErasure", true);
    return true;
  }

  async #ask() {
    // An insecure page has no way to ask.
    this.isAtRisk = !(await navigator.storage?.persisted());
    if (this.isAtRisk && !this.#store.all("flag").has("promptedToKeep")) {
      // A prompt that is ignored never answers, so it is noted while it waits.
      const timer = setTimeout(() => this.#store.put("flag", "promptedToKeep", true), PROMPT_MS);
      this.isAtRisk = !(await navigator.storage?.persist());
      clearTimeout(timer);
    }
    this.notify();
  }
}
