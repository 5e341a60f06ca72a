// Keeps one game: saved while it goes on, and filed among the results when it stops.

import { tableIn, tableOf } from "../core/engine.js";
import { newId } from "./lists.js";
import { isBegun, meritOfRanked } from "./results.js";

/** @import { Summary } from "../../pkg/page.js" */
/** @import { Snapshot } from "../core/games.js" */
/** @import { Plan, Result } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Saves, Tape } from "./saves.js" */

/**
 * How a game stands in the table that it has entered.
 * @typedef {object} Placing
 * @property {number} rank From 1, or 0 if it has no place there.
 * @property {Result} [rival] The best of the others, if there are any.
 * @property {number} [lead] Its merit less the rival's.
 */

export class Keeper {
  /** The player has left the game for the menu. */
  isPutAway = false;
  /** Whether other tabs' results have been heard since this one was filed. */
  #isSettled = true;
  /** Where Retry has led, from the first. Undo and redo choose among these. @type {Plan[]} */
  #plans;
  #results;
  #slot;
  #table;

  /**
   * @param {Plan} plan
   * @param {Results} results
   * @param {ReturnType<Saves["slot"]>} [slot] A game that could not be taken up again has none.
   * @param {string} [resultId] A game that is filed again and again keeps one result.
   */
  constructor(plan, results, slot, resultId = newId()) {
    this.plan = plan;
    this.#plans = [plan];
    this.resultId = resultId;
    this.#results = results;
    this.#slot = slot;
    this.#table = tableOf(plan.setup);
  }

  get isRanked() {
    return !!this.#table || !!this.plan.challenge;
  }

  /** The best game of its table. */
  get best() {
    return this.#results.ranked(this.#table).at(0);
  }

  /** @type {(summary: Summary) => Placing} */
  placingOf({ standing, seats }) {
    const ranked = this.#results.ranked(tableIn(standing));
    const rival = ranked.find(({ id }) => id !== this.resultId);
    return {
      rank: this.#isSettled ? ranked.findIndex(({ id }) => id === this.resultId) + 1 : 0,
      rival,
      lead: rival && seats[0].merit - meritOfRanked(rival),
    };
  }

  /** A game in which nothing has been done is not worth a place. @type {(summary: Summary, tape: Tape) => void} */
  save(summary, tape) {
    if (!isBegun(summary, this.plan) && !this.plan.draft && !this.#slot?.savedId()) return;
    const { score, lines } = summary.seats[0].totals;
    const { plan, isPutAway } = this;
    this.#slot?.save({ plan, rules: summary.rules, score, lines, isPutAway }, tape);
  }

  /** Returns the id of the game's result, if it has one. @type {(next: Plan, game: Snapshot) => string | undefined} */
  giveUpFor(next, game) {
    // A position that is only being set up again has no result.
    if (next === this.plan && game.summary.turns === next.turns) this.#slot?.clear();
    else if (isBegun(game.summary, this.plan)) {
      this.file(game);
      return this.resultId;
    }
    return undefined;
  }

  /**
   * The result and the end of the saved game are written together. Resolves when its rank is known.
   * @param {Snapshot} game
   */
  async file(game) {
    this.#slot?.clear();
    if (!this.#results.file(game, this.plan, this.resultId)) return;
    this.#isSettled = false;
    if (this.#table) await this.#results.settle();
    this.#isSettled = true;
  }

  /**
   * @param {Snapshot} game
   * @param {string} [pattern] What its queue was dealt from.
   */
  retryFromHere({ summary: { turns }, replay }, pattern) {
    this.plan = { ...this.plan, replay, turns, pattern };
    this.#plans = [...this.#plans.filter((plan) => (plan.turns ?? 0) < turns), this.plan];
  }

  /** An edit that is taken back is no longer where Retry leads. @param {Snapshot} game */
  followUndo(game) {
    const known = this.#plans.findLast(({ turns = 0 }) => turns <= game.summary.turns);
    if (!known) this.retryFromHere(game);
    else if (known.turns !== this.plan.turns) {
      const { replay, turns, pattern } = known;
      this.plan = { ...this.plan, replay, turns, pattern };
    }
  }
}
