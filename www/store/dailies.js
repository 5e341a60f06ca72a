// The days on which the player has finished the daily, of which the one streak is made.

import { dayAfter, todays } from "../core/days.js";

/** @import { Result } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */

/** A day has stars, or a time in the sprint that `mode: "daily"` is, or both. @typedef {{ stars?: number, sprint?: Result }} Day */

const PREFIX = "day.";

export class Dailies {
  #store;
  #results;
  #settings;

  /**
   * @param {Store} store
   * @param {Results} results
   * @param {Settings} settings
   */
  constructor(store, results, settings) {
    this.#store = store;
    this.#results = results;
    this.#settings = settings;
  }

  /** A site that asks for `mode="daily"` gets the sprint of the UTC date, as its docs promise. */
  get isSprint() {
    return this.#settings.site.options.mode === "daily";
  }

  /**
   * The day whose daily is offered, which is that of the player's own calendar. East of Greenwich, the
   * UTC date comes first while a streak hangs on it, because earlier releases counted streaks in UTC.
   */
  get today() {
    const { local, utc } = todays();
    if (this.isSprint || local === utc) return utc;
    const { days } = this;
    const isOwed = utc < local && days.has(dayAfter(utc, -1)) && !days.has(utc) && !days.has(local);
    return isOwed ? utc : local;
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
