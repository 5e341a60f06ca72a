// The days on which the player has finished the daily, of which the one streak is made.

/** @import { Result } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Store } from "./store.js" */

/** A day has stars, or a time in the sprint that `mode: "daily"` is, or both. @typedef {{ stars?: number, sprint?: Result }} Day */

const PREFIX = "day.";

export class Dailies {
  #store;
  #results;

  /**
   * @param {Store} store
   * @param {Results} results
   */
  constructor(store, results) {
    this.#store = store;
    this.#results = results;
  }

  /** Sprints that have left the records count once their history has been recalled. */
  get days() {
    /** @type {Map<number, Day>} */
    const days = new Map();
    const sprints = this.#results.history.games("daily").filter(({ isRanked }) => isRanked);
    for (const sprint of sprints.sort((a, b) => b.timeMs - a.timeMs)) {
      if (sprint.day) days.set(sprint.day, { sprint });
    }
    // The second release stored a 1 here for each day's puzzle, which so counts as one star.
    for (const [id, stars] of this.#store.all("learned")) {
      const day = id.startsWith(PREFIX) ? Number(id.slice(PREFIX.length)) : 0;
      if (day && stars) days.set(day, { ...days.get(day), stars: Math.min(3, stars) });
    }
    return days;
  }

  /** The best stars stay. @type {(day: number, stars: number) => void} */
  record(day, stars) {
    const before = this.#store.all("learned").get(PREFIX + day) ?? 0;
    if (stars > before) this.#store.put("learned", PREFIX + day, stars);
  }
}
