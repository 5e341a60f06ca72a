// Keeps a game: while it is in play, among the last games, and in its table of records.

import { isRace } from "../modes.js";
import { latest, merged, ranked, tableOf } from "./records.js";

/** @import { Tetris as WithBot } from "../../pkg/fourfall.js" */
/** @import { Tetris } from "../../pkg/lean/fourfall.js" */
/** @import { Plan } from "../plan.js" */
/** @import { GameRecord, SavedGame } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** Each tab saves its own game, and this many wait to be taken up again. */
const MOST_SAVED = 5;

/** The games in play on this page, which a second element must not restore. @type {Set<string>} */
const inPlay = new Set();

export class Keeper {
  #store;
  #plan;
  #tetris;
  #id;

  /**
   * @param {Store} store
   * @param {Plan} plan
   * @param {Tetris} tetris
   * @param {string} [id]
   */
  constructor(store, plan, tetris, id = crypto.getRandomValues(new Uint32Array(2)).join("-")) {
    this.#store = store;
    this.#plan = plan;
    this.#tetris = tetris;
    this.#id = id;
    inPlay.add(id);
    const table = plan.mode === "sprint" && tableOf(plan);
    const best = table && ranked(store.data.records, table)[0]?.replay;
    try {
      if (best) tetris.race(best);
    } catch {
      // A best whose replay cannot be read still stands, but cannot be raced.
    }
  }

  /** @param {Store} store */
  static lastSaved(store) {
    return store.data.games.find(({ id }) => !inPlay.has(id));
  }

  /**
   * A saved game that cannot be opened is set aside, unless it is from a newer version.
   * @param {Store} store
   * @param {SavedGame} saved
   * @param {() => Tetris} make
   */
  static open(store, saved, make) {
    try {
      return make();
    } catch (error) {
      if (Object(error).code === "replay-newer") store.report("newer");
      else store.putAside("games", saved, (games) => games.filter(({ id }) => id !== saved.id));
    }
  }

  save() {
    const { pieces, status, mode } = this.#tetris.state();
    if (status !== "playing" || !(pieces || mode === "practice")) return;
    const opponent = /** @type {Partial<WithBot>} */ (this.#tetris).opponentReplay?.();
    const saved = { id: this.#id, plan: this.#plan, replay: this.#tetris.replay(), opponent };
    this.#store.update("games", (games) => [saved, ...this.#without(games)].slice(0, MOST_SAVED));
  }

  /** Files a game that ended or was given up. Returns its place in its table, or 0. */
  file() {
    const { rules, status, score, lines, level, pieces, timeMs } = this.#tetris.state();
    const { mode } = this.#plan;
    const table = tableOf(this.#plan);
    const figures = { score, lines, level, pieces, timeMs };
    /** @type {GameRecord} */
    const record = {
      id: this.#id,
      date: Date.now(),
      rules,
      mode,
      ...table,
      ...figures,
      replay: this.#tetris.replay(),
    };
    const competes = table && (isRace(mode) ? status === "won" : status !== "playing");
    if (competes) this.#store.update("records", (records) => merged(records, [record]));
    if (pieces) this.#store.update("recent", (recent) => latest([record], recent));
    // The saved game goes last, so a page that closes midway still has one or the other.
    if (pieces || mode === "practice") this.#store.update("games", (games) => this.#without(games));
    return competes ? ranked(this.#store.data.records, table).indexOf(record) + 1 : 0;
  }

  release() {
    inPlay.delete(this.#id);
  }

  /**
   * @template {{ id: string }} T
   * @param {T[]} games
   */
  #without(games) {
    return games.filter(({ id }) => id !== this.#id);
  }
}
