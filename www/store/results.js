// Games that are over: the last ones, and a table of the best for each rule set, mode and goal.

import { modeOf, tableIn } from "../core/engine.js";

/** @import { Table, Tetris } from "../../pkg/fourfall.js" */
/** @import { Plan, Result } from "./formats.js" */
/** @import { Store } from "./store.js" */

const KEPT = 10;
const RECENT = 20;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Table} table */
const keyOf = ({ rules, mode, goal, day }) => [rules, mode, goal, day].join();

export class Results {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** The latest first. */
  get recent() {
    return [...this.#store.all("recent").values()].reverse().sort((a, b) => b.date - a.date);
  }

  /** Each table's results, best first. A tie goes to the earlier game. */
  get tables() {
    /** @type {Map<string, Result[]>} */
    const tables = new Map();
    for (const stored of this.#store.all("best").values()) {
      const result = withDay(stored);
      tables.set(keyOf(result), [...(tables.get(keyOf(result)) ?? []), result]);
    }
    for (const results of tables.values()) {
      const isRace = modeOf(results[0].mode).ranking === "time";
      results.sort((a, b) => (isRace ? a.timeMs - b.timeMs : b.score - a.score) || a.date - b.date);
    }
    return tables;
  }

  /** @param {Table | undefined} table */
  ranked(table) {
    return (table && this.tables.get(keyOf(table))) ?? [];
  }

  /**
   * Files a game that has ended or is given up. Returns false if nothing was done in it.
   * @param {Tetris} tetris
   * @param {Plan} plan
   */
  file(tetris, plan, id = newId()) {
    if (tetris.turns() <= (plan.floor ?? 0)) return false;
    const { rules, score, lines, level, pieces, timeMs } = tetris.state();
    const table = tableIn(tetris.standing(plan));
    const figures = { score, lines, level, pieces, timeMs, replay: tetris.replay() };
    const result = { id, date: Date.now(), rules, mode: plan.mode, ...table, ...figures };
    this.#store.put("recent", id, result);
    if (table) this.#store.put("best", id, result);
    if (table) this.#askToKeep();
    this.#trim();
    return true;
  }

  /** Of two results with one id, the one that is here stays. @param {Record<"best" | "recent", Result[]>} added */
  add(added) {
    for (const kind of /** @type {const} */ (["best", "recent"])) {
      const known = this.#store.all(kind);
      for (const result of added[kind]) {
        if (!known.has(result.id)) this.#store.put(kind, result.id, result);
      }
    }
    this.#trim();
  }

  /** Takes in the results of other tabs, so that every rank is the true one. */
  async settle() {
    await this.#store.sync();
    this.#trim();
  }

  #trim() {
    for (const { id } of this.recent.slice(RECENT)) this.#store.put("recent", id, undefined);
    for (const results of this.tables.values()) {
      for (const { id } of results.slice(KEPT)) this.#store.put("best", id, undefined);
    }
  }

  /** A browser may evict a site's data unless it is asked not to. Some then ask the player, so once is enough. */
  #askToKeep() {
    if (this.#store.all("flag").has("askedToKeep")) return;
    this.#store.put("flag", "askedToKeep", true);
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** A daily from the first release does not name its day, so the day of its end stands in. @param {Result} result */
function withDay(result) {
  if (result.day || !modeOf(result.mode).isDaily) return result;
  const day = Number(new Date(result.date).toISOString().slice(0, 10).replaceAll("-", ""));
  return { ...result, day };
}
