// Keeps one game: saved while it goes on, and filed among the results when it stops.

import { tableIn, tableOf } from "../core/engine.js";
import { newId } from "./lists.js";
import { isBegun } from "./results.js";

/** @import { Tetris } from "../../pkg/fourfall.js" */
/** @import { Plan } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Saves } from "./saves.js" */

export class Keeper {
  /** Whether other tabs' results have been heard since this one was filed. */
  #isSettled = true;
  #tetris;
  #results;
  #slot;
  #table;

  /**
   * @param {Tetris} tetris
   * @param {Plan} plan
   * @param {Results} results
   * @param {ReturnType<Saves["slot"]>} slot
   * @param {string} [resultId] A practice game can end again and again, and keeps one result.
   */
  constructor(tetris, plan, results, slot, resultId = newId()) {
    this.plan = plan;
    this.resultId = resultId;
    this.#tetris = tetris;
    this.#results = results;
    this.#slot = slot;
    this.#table = tableOf(plan);
  }

  get isRanked() {
    return !!this.#table;
  }

  /** The best game of its table. */
  get best() {
    return this.#results.ranked(this.#table).at(0);
  }

  /** The best of the other games in the table that it has entered. */
  get rival() {
    return this.#results.ranked(tableIn(this.standing)).find(({ id }) => id !== this.resultId);
  }

  get standing() {
    return this.#tetris.standing(this.plan);
  }

  /** Its place in its table, or 0. */
  get rank() {
    const ranked = this.#isSettled ? this.#results.ranked(tableIn(this.standing)) : [];
    return ranked.findIndex(({ id }) => id === this.resultId) + 1;
  }

  /** A game in which nothing has been done is not worth a place. */
  save() {
    if (!isBegun(this.#tetris, this.plan) && !this.plan.draft && !this.#slot.isFilled()) return;
    const { rules, score, lines } = this.#tetris.state();
    this.#slot.save({ plan: this.plan, replay: this.#tetris.replay(), rules, score, lines });
  }

  /** A position that is only being set up again has no result. @param {Plan} next */
  giveUpFor(next) {
    if (next === this.plan && this.#tetris.turns() === next.turns) this.#slot.clear();
    else this.file();
  }

  /** The result and the end of the saved game are written together. Resolves when its rank is known. */
  async file() {
    this.#slot.clear();
    if (!this.#results.file(this.#tetris, this.plan, this.resultId)) return;
    this.#isSettled = false;
    if (this.#table) await this.#results.settle();
    this.#isSettled = true;
  }

  /** @param {string} [pattern] What its queue was dealt from. */
  retryFromHere(pattern) {
    const [replay, turns] = [this.#tetris.replay(), this.#tetris.turns()];
    this.plan = { ...this.plan, replay, turns, pattern };
  }
}
