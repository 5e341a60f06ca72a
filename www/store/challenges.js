// The challenges that the player has met, each with their best game and the results of others.
//
// Each result is a record of its own, so that tabs which open several at once lose none.

import { checksumOf } from "./lists.js";

/** @import { Entry, LeftOut } from "../core/challenges.js" */
/** @import { Snapshot } from "../core/games.js" */
/** @import { Challenge, Handed } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** @type {(code: string, entry: { name: string, replay?: string }) => string} */
const idOf = (code, { name, replay = "" }) => `${code}/${name}/${checksumOf(replay)}`;

export class Challenges {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** By code, the latest first. */
  get all() {
    return new Map([...this.#store.all("challenge")].sort(([, a], [, b]) => b.date - a.date));
  }

  /** The results that count, those that the player has removed, and the names still to be chased. @param {string} code */
  handedIn(code) {
    const all = this.#handed(code).map(([, handed]) => handed);
    const entries = (/** @type {boolean} */ wanted) =>
      all.flatMap(({ name, replay, isRemoved = false }) =>
        replay && isRemoved === wanted ? { name, replay } : [],
      );
    const leftOut = all.flatMap(({ name, cause }) => (cause ? { name, cause } : []));
    return { results: entries(false), removed: entries(true), leftOut };
  }

  /** @param {string} code */
  bestOf(code) {
    return this.#store.all("challenge").get(code)?.best;
  }

  /** Lists it as one whose standings the player keeps. @param {string} code */
  collect(code) {
    const { date = Date.now(), isCollecting } = this.all.get(code) ?? {};
    if (!isCollecting) this.#change(code, { date, isCollecting: true });
  }

  /** @param {string} code */
  isCollecting(code) {
    return !!this.all.get(code)?.isCollecting;
  }

  /** Keeps a game that has ended, if it is the best so far. @type {(code: string, game: Snapshot) => void} */
  offer(code, { summary, replay }) {
    const best = better(this.bestOf(code), { replay, merit: summary.seats[0].merit });
    this.#change(code, { date: Date.now(), best });
  }

  /** A removed result is remembered, so that a chat can be pasted again. @type {(code: string, entry: Entry, isRemoved?: boolean) => void} */
  enter(code, { name, replay }, isRemoved = false) {
    this.collect(code);
    this.#store.put("handed", idOf(code, { name, replay }), { name, replay, isRemoved });
    this.drop(code, { name });
  }

  /** @type {(code: string, leftOut: LeftOut) => void} */
  leaveOut(code, leftOut) {
    this.collect(code);
    this.#store.put("handed", idOf(code, leftOut), leftOut);
  }

  /** @type {(code: string, entry: Parameters<typeof idOf>[1]) => void} */
  drop(code, entry) {
    this.#store.put("handed", idOf(code, entry), undefined);
  }

  /** @param {string} code */
  forget(code) {
    this.#store.put("challenge", code, undefined);
    for (const [id] of this.#handed(code)) this.#store.put("handed", id, undefined);
  }

  /** Of two results with one id, the one that is here stays. @param {{ challenges: Record<string, Challenge>, handed: Record<string, Handed> }} backup */
  add({ challenges, handed }) {
    for (const [code, { date, best, ...rest }] of Object.entries(challenges)) {
      const latest = Math.max(date, this.all.get(code)?.date ?? 0);
      this.#change(code, { ...rest, date: latest, best: better(this.bestOf(code), best) });
    }
    const known = this.#store.all("handed");
    for (const [id, it] of Object.entries(handed))
      if (!known.has(id)) this.#store.put("handed", id, it);
  }

  /** @type {(code: string, changes: Challenge) => void} */
  #change(code, changes) {
    this.#store.put("challenge", code, { ...this.all.get(code), ...changes });
  }

  /** @param {string} code */
  #handed(code) {
    return [...this.#store.all("handed")].filter(([id]) => id.startsWith(`${code}/`));
  }
}

/** A tie goes to the first. @type {(a: Challenge["best"], b: Challenge["best"]) => Challenge["best"]} */
const better = (a, b) => ((b?.merit ?? -1) > (a?.merit ?? -1) ? b : a);
