// Keeps one challenge's standings in step with the results that are stored, and takes in new ones.

import { MOST_RESULTS } from "../core/challenges.js";
import { Refusal } from "../i18n/words.js";
import { thinkOnce } from "../worker/thinker.js";

/** @import { Entry, Standings } from "../core/challenges.js" */
/** @import { Challenges } from "../store/challenges.js" */

/** @param {Entry} entry */
const keyOf = ({ name, replay }) => `${name}/${replay}`;

export class Tally {
  /** How much has been worked out, while that goes on. @type {number | undefined} */
  share;
  /** @type {Standings} */
  #found = { rows: [], leftOut: [] };
  /** The stored results that were last worked out. */
  #counted = "";
  /** One count follows another, so that each begins from what the last has stored. @type {Promise<unknown>} */
  #counting = Promise.resolve();
  #code;
  #challenges;
  #redraw;

  /**
   * @param {string} code
   * @param {Challenges} challenges
   * @param {() => unknown} redraw
   */
  constructor(code, challenges, redraw) {
    this.#code = code;
    this.#challenges = challenges;
    this.#redraw = redraw;
  }

  /** With those who were left out at an earlier visit. @returns {Standings} */
  get standings() {
    const { rows, leftOut } = this.#found;
    const told = new Set(leftOut.map(({ name }) => name));
    const earlier = this.#challenges.handedIn(this.#code).leftOut;
    return { rows, leftOut: [...leftOut, ...earlier.filter(({ name }) => !told.has(name))] };
  }

  get #stored() {
    return this.#challenges.handedIn(this.#code).results.map(keyOf).join();
  }

  /** Works the standings out again, if the store has changed. */
  async follow() {
    if (this.#counted === this.#stored) return;
    this.#counted = this.#stored;
    if (!this.#found.rows.length) this.share = 0;
    await this.add([]);
  }

  /** Stores whichever of these count. Resolves to how many were new, and how many were left out. @param {Entry[]} entries */
  add(entries) {
    const counting = this.#counting.then(() => this.#count(entries));
    this.#counting = Promise.allSettled([counting]).then(() => {
      this.share = undefined;
      this.#redraw();
    });
    return counting;
  }

  /** @param {Entry[]} added */
  async #count(added) {
    const code = this.#code;
    const challenges = this.#challenges;
    const { results, removed } = challenges.handedIn(code);
    const job = { code, entries: [...results, ...added], removed };
    const { rows, leftOut } = await thinkOnce("standings", job, undefined, (share) => {
      if (added.length) this.share = share;
      this.#redraw();
    });
    if (rows.length > MOST_RESULTS)
      throw new Refusal("error.tooManyResults", { most: MOST_RESULTS });
    this.#found = { rows, leftOut };
    const [before, after] = [results, rows].map((entries) => new Set(entries.map(keyOf)));
    const fresh = rows.filter((row) => !before.has(keyOf(row)));
    if (added.length) {
      const isFollowed = this.#counted === this.#stored;
      for (const beaten of results) if (!after.has(keyOf(beaten))) challenges.drop(code, beaten);
      for (const row of fresh) challenges.enter(code, row);
      // Someone with no place yet may have to be asked again, unless their game was for another week.
      const placed = new Set(rows.map(({ name }) => name));
      for (const it of leftOut)
        if (!placed.has(it.name) && it.cause.key !== "refusal.otherChallenge")
          challenges.leaveOut(code, it);
      if (isFollowed) this.#counted = this.#stored;
    }
    return { added: fresh.length, leftOut: leftOut.length };
  }
}
