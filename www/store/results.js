// Games that are over: the last ones, the pinned ones, and a table of the best for each kind of game.

import { isBarredByRules, meritOf, tableIn } from "../core/engine.js";
import { keyOf } from "../core/tables.js";
import { Challenges } from "./challenges.js";
import { History } from "./history.js";
import { LISTS, completed, newId } from "./lists.js";

/** @import { Mode, Summary, Table } from "../../pkg/page.js" */
/** @import { Snapshot } from "../core/games.js" */
/** @import { Plan, Result } from "./formats.js" */
/** @import { Store } from "./store.js" */

const KEPT = 10;
const RECENT = 20;
/** The tables of earlier dailies keep only what is among the best of all days. */
const DAYS_KEPT = 7;
export const MOST_PINNED = 50;

/** Whether anything has been done in a game. A match that has been decided always counts, unless it was only watched. @type {(summary: Summary, plan: Plan) => boolean} */
export const isBegun = ({ turns, rounds, seats }, { floor = 0 }) =>
  seats[0].player.kind === "person" && (turns > floor || (seats.length > 1 && rounds[0].isOver));

export class Results {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.history = new History(store);
    this.challenges = new Challenges(store);
  }

  /** Reads the history of one mode, or of all. Returns whether it could. @param {Mode} [mode] */
  recall(mode) {
    return this.history.recall(mode);
  }

  /** The latest first. */
  get recent() {
    return [...this.#store.all("recent").values()].reverse().sort((a, b) => b.date - a.date);
  }

  /** The latest first. */
  get pinned() {
    return [...this.#store.all("pinned").values()].sort((a, b) => b.date - a.date);
  }

  /** Each table's results, best first. */
  get tables() {
    /** @type {Map<string, Result[]>} */
    const tables = new Map();
    for (const stored of this.#store.all("best").values()) {
      const result = completed(stored);
      tables.set(keyOf(result), [...(tables.get(keyOf(result)) ?? []), result]);
    }
    return new Map([...tables].map(([key, results]) => [key, bestFirst(results)]));
  }

  /** @param {Table | undefined} table */
  ranked(table) {
    return (table && this.tables.get(keyOf(table))) ?? [];
  }

  /**
   * Files a game that has ended or is given up. Returns false if nothing was done in it.
   * @param {Snapshot} game
   * @param {Plan} plan
   */
  file({ summary, replay }, plan, id = newId()) {
    if (!isBegun(summary, plan)) return false;
    const { rules, mode, name, ranking, level, status, prospect } = summary;
    const { score, lines, pieces, timeMs, finesseFaults, count, grade } = summary.seats[0].totals;
    const table = tableIn(summary.standing);
    /** @type {Result} */
    const result = {
      ...{ id, date: Date.now(), rules, mode, ...tableIn(prospect) },
      ...{ score, lines, level, pieces, timeMs, replay },
      ...(name && { name, ranking, count }),
      ...(grade && { grade }),
      ...(summary.judgesFinesse && { faults: finesseFaults }),
      ...(table && { isRanked: true }),
      ...(isBarredByRules(prospect) && { isCustom: true }),
    };
    this.#store.put("recent", id, {
      ...result,
      [status === "playing" ? "unfinished" : "plan"]: plan,
    });
    if (table) this.#store.put("best", id, result);
    if (plan.challenge && status !== "playing")
      this.challenges.offer(plan.challenge, { summary, replay });
    this.#trim();
    return true;
  }

  /** Removes a game that goes on after all. It is filed again when it stops. @param {Result} result */
  withdraw({ id, mode }) {
    this.#store.put("recent", id, undefined);
    this.#store.put("best", id, undefined);
    this.#store.put("summary", `${mode}/${id}`, undefined);
  }

  /** Of two results with one id, the one that is here stays. @param {Record<(typeof LISTS)[number], Result[]>} added */
  add(added) {
    for (const kind of LISTS) {
      const known = this.#store.all(kind);
      for (const result of added[kind]) {
        if (!known.has(result.id)) this.#store.put(kind, result.id, result);
      }
    }
    this.#trim();
  }

  /** A pinned game keeps its replay for good. Returns false if there is no room. @type {(result: Result, isPinned: boolean) => boolean} */
  pin(result, isPinned) {
    if (isPinned && this.pinned.length >= MOST_PINNED) return false;
    if (isPinned) this.#store.put("pinned", result.id, result);
    else this.#drop("pinned", result);
    return true;
  }

  /** Makes changes, and returns a function that takes them back. @param {() => unknown} change */
  undoably(change) {
    return this.#store.undoably(change);
  }

  /** Takes in the results of other tabs, so that every rank is the true one. */
  async settle() {
    await this.#store.sync();
    this.#trim();
  }

  #trim() {
    const tables = [...this.tables.values()];
    const dailies = tables.filter(([{ day }]) => day).sort(([a], [b]) => b.date - a.date);
    const bestOfAllDays = bestFirst(dailies.flat()).slice(0, KEPT);
    const beaten = [
      ...tables.flatMap((results) => results.slice(KEPT)),
      ...dailies.slice(DAYS_KEPT).flatMap((day) => day.filter((it) => !bestOfAllDays.includes(it))),
    ];
    for (const result of this.recent.slice(RECENT)) this.#drop("recent", result);
    for (const result of beaten) this.#drop("best", result);
  }

  /** @type {(kind: (typeof LISTS)[number], result: Result) => void} */
  #drop(kind, result) {
    const lists = LISTS.filter((list) => this.#store.all(list).has(result.id));
    // A result from the first release shows that it was ranked only by being among the best.
    const known = lists.includes("best") ? { ...result, isRanked: true } : result;
    if (kind === "best" && !result.isRanked)
      for (const list of lists) this.#store.put(list, result.id, known);
    const summary = {
      ...completed(known),
      replay: undefined,
      plan: undefined,
      unfinished: undefined,
    };
    this.#store.put("summary", `${result.mode}/${result.id}`, summary);
    this.#store.put(kind, result.id, undefined);
  }
}

/** A game against the clock enters a table only by being won. @param {Result} result */
export function meritOfRanked({ mode, score, lines, timeMs, ranking, ...game }) {
  // Earlier releases accepted figures that are too large for the engine, and ranked by neither.
  const [pieces, level] = [game.pieces, game.level].map((it) => Math.min(it, 2 ** 32 - 1));
  const { count, grade } = game;
  return meritOf(mode, {
    status: "won",
    score,
    lines,
    timeMs,
    pieces,
    level,
    count,
    grade,
    ranking,
  });
}

/** A tie goes to the earlier game. @param {Result[]} results */
const bestFirst = (results) =>
  results
    .map((result) => ({ result, merit: meritOfRanked(result) }))
    .sort((a, b) => b.merit - a.merit || a.result.date - b.result.date)
    .map(({ result }) => result);
