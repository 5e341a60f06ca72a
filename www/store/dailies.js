// The days on which the daily counts, of which the one streak is made.

import { dayAfter, streakOf, todays } from "../core/days.js";
import { isFewerBetter } from "../core/ideas.js";

/** @import { Measure, Verdict } from "../../pkg/page.js" */
/** @import { Result } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */

/**
 * A day has stars, or a time in the sprint that `mode: "daily"` is, or both. One that was only tried has neither.
 * @typedef {{ stars?: number, figure?: number, sprint?: Result }} Day `figure` is the best of those that the stars go by.
 */

const PREFIX = "day.";
const LOSSES = "losses.day.";
const FEWEST = "fewest.day.";
const MOST = "most.day.";
/** A day that has been lost this often counts too, so that a hard one ends nobody's streak. */
const LOSSES_TO_COUNT = 3;

/** The better of two values of a `learned` record. @type {(id: string, value: number, known?: number) => number} */
export const betterOf = (id, value, known = value) =>
  (id.startsWith(FEWEST) ? Math.min : Math.max)(value, known);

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

  /** The day whose daily is offered. */
  get today() {
    const { local, utc } = todays();
    return this.isSprint ? utc : local;
  }

  get yesterday() {
    return dayAfter(this.today, -1);
  }

  /** Sprints that have left the records count once their history has been recalled. */
  get days() {
    /** @type {Map<number, Day>} */
    const days = new Map();
    const sprints = this.#results.history.games("daily").filter(({ isRanked }) => isRanked);
    for (const sprint of sprints.sort((a, b) => b.timeMs - a.timeMs)) {
      if (sprint.day) days.set(sprint.day, { sprint });
    }
    for (const [day, losses] of this.#figures(LOSSES)) {
      if (losses >= LOSSES_TO_COUNT) days.set(day, { ...days.get(day) });
    }
    // The second release stored a 1 here for each day's puzzle, which so counts as one star.
    for (const [day, stars] of this.#figures(PREFIX)) {
      if (stars) days.set(day, { ...days.get(day), stars: Math.min(3, stars) });
    }
    for (const [day, figure] of [...this.#figures(FEWEST), ...this.#figures(MOST)])
      days.set(day, { ...days.get(day), figure });
    if (this.#isOwedYesterday(days)) days.set(this.yesterday, { stars: 1 });
    return days;
  }

  /** What is stored under a prefix, by day. @type {(prefix: string) => Generator<[number, number]>} */
  *#figures(prefix) {
    for (const [id, figure] of this.#store.all("learned")) {
      const day = id.startsWith(prefix) && Number(id.slice(prefix.length));
      if (day) yield [day, figure];
    }
  }

  /**
   * Earlier releases counted days in UTC, which east of Greenwich is still yesterday in the morning.
   * So a streak that they kept is given the day that the change of calendar would cost it.
   * @param {Map<number, Day>} days
   */
  #isOwedYesterday(days) {
    const isEast = new Date().getTimezoneOffset() < 0;
    if (!isEast || this.isSprint || this.#store.all("flag").has("countsLocalDays")) return false;
    return days.has(dayAfter(this.today, -2)) && !days.has(this.yesterday);
  }

  /** @type {(day: number, result: Pick<Verdict, "stars" | "figure">, by: Measure) => void} */
  record(day, { stars, figure }, by) {
    const { yesterday } = this;
    const known = this.days.get(yesterday)?.stars;
    // A yesterday that was only given has to be stored before the flag ends the giving.
    if (known) this.#keep(PREFIX + yesterday, known);
    this.#store.put("flag", "countsLocalDays", true);
    if (stars) {
      this.#keep(PREFIX + day, stars);
      this.#keep((isFewerBetter(by) ? FEWEST : MOST) + day, figure);
    }
    // After midnight there is today's daily to play as well, so one try is enough.
    const losses = day < this.today ? LOSSES_TO_COUNT : this.triesAt(day).made + 1;
    this.#store.put("learned", LOSSES + day, stars ? undefined : losses);
  }

  /** The losses of a day, and how many make it count. @param {number} day */
  triesAt(day) {
    return { made: this.#store.all("learned").get(LOSSES + day) ?? 0, needed: LOSSES_TO_COUNT };
  }

  /** The streak that a try at yesterday's daily would keep, if that day does not count yet. */
  get streakAtStake() {
    const { days, yesterday } = this;
    return this.isSprint || days.has(yesterday) ? 0 : streakOf(days, yesterday);
  }

  /** Stores a value, unless the record has a better one. @type {(id: string, value: number) => void} */
  #keep(id, value) {
    this.#store.put("learned", id, betterOf(id, value, this.#store.all("learned").get(id)));
  }
}
