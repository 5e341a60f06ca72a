// Every game ever played. One that has left the lists of results lives on as a summary.

import { dayOf } from "../core/days.js";
import { modeOf } from "../core/engine.js";

/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { Result } from "./formats.js" */
/** @import { Store } from "./store.js" */

export class History {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Summaries are read only when they are wanted, so that their number slows nothing else. @param {Mode} [mode] */
  recall(mode) {
    return this.#store.readSummaries(mode ? `${mode}/` : "");
  }

  /** Those that are in the lists or have been recalled, the earliest first. @param {Mode} [mode] */
  games(mode) {
    /** @type {Map<string, Result>} */
    const games = new Map();
    for (const kind of /** @type {const} */ (["summary", "pinned", "recent", "best"])) {
      for (const game of this.#store.all(kind).values()) {
        if (mode && game.mode !== mode) continue;
        const isRanked = kind === "best" || games.get(game.id)?.isRanked;
        games.set(game.id, withDay(isRanked ? { ...game, isRanked } : game));
      }
    }
    return [...games.values()].sort((a, b) => a.date - b.date);
  }

  /** @param {Result} game */
  keep(game) {
    const summary = { ...game };
    delete summary.replay;
    delete summary.plan;
    this.#store.put("summary", `${game.mode}/${game.id}`, summary);
  }
}

/** A daily from the first release does not name its day, so the day of its end stands in. @param {Result} result */
export function withDay(result) {
  const isKnown = result.day || !modeOf(result.mode).isDaily;
  return isKnown ? result : { ...result, day: dayOf(new Date(result.date)) };
}
