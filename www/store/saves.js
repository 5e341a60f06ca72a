// Games that are not over. While one is in play, a Web Lock keeps it from other tabs and elements.

import { joinReplay } from "../core/engine.js";
import { hasOpponent, snapshotOfSaved } from "../core/games.js";
import { newId } from "./lists.js";

/** @import { ReplayPages } from "../../pkg/page.js" */
/** @import { Result, SavedGame } from "./formats.js" */
/** @import { Results } from "./results.js" */
/** @import { Site } from "./settings.js" */
/** @import { Store } from "./store.js" */

/**
 * The way to a game's replay, page by page.
 * @typedef {object} Tape
 * @property {(first: number) => ReplayPages} pagesFrom
 * @property {boolean} [isRewritten] Moves have been taken back, so pages that are stored may be wrong.
 */

/** Beyond these, the oldest is given up. */
const MOST_SAVED = 5;
const LOCK = "fourfall/game/";

/**
 * Whether each game that this page has opened is still in play. The browser takes a moment to
 * learn of a release, and an insecure page has no locks at all.
 * @type {Map<string, boolean>}
 */
const inPlayHere = new Map();

export class Saves {
  /** The ids that other tabs had locked at the last `survey`. @type {Set<string | undefined>} */
  #locked = new Set();
  /** @type {Set<string>} */
  #awaited = new Set();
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

  /** Finds out what other tabs have saved, and what they have open. */
  async survey({ readsAll = true } = {}) {
    const ownBefore = [...inPlayHere.keys()];
    const locks = await navigator.locks?.query().catch(() => undefined);
    const held = locks?.held?.filter(({ mode }) => mode === "exclusive");
    this.#locked = new Set(held?.map(({ name }) => name?.slice(LOCK.length)));
    // This page's own would still count as locked after it had let go of them.
    for (const id of [...ownBefore, ...inPlayHere.keys()]) this.#locked.delete(id);
    await (readsAll ? this.#store.sync() : this.#store.catchUp());
    for (const id of this.#store.all("saved").keys()) {
      if (this.#locked.has(id) && !inPlayHere.has(id)) this.#awaitRelease(id);
    }
  }

  /** Another tab has the draft of a puzzle open. A second draft would hide that one. */
  get isDraftElsewhere() {
    const saved = [...this.#store.all("saved").values()];
    return saved.some(({ id, plan }) => plan.isForPuzzle && this.#locked.has(id));
  }

  /** A new game would push the oldest out. */
  get isFull() {
    return this.#waiting.length >= MOST_SAVED;
  }

  /** Those that an element may take up, the latest first. @param {Site} site */
  waitingFor(site) {
    return this.keptFor(site).filter(({ plan }) => !plan.isForPuzzle);
  }

  /** Those with the draft of a puzzle, which waits in the editor for as long as it likes. @param {Site} site */
  keptFor({ scope, options: { seed } }) {
    return this.#kept.filter((saved) =>
      saved.scope === undefined
        ? seed === undefined || seed === saved.plan.setup.seed
        : saved.scope === scope,
    );
  }

  /**
   * Returns what `read` makes of a game. If that throws, the game is set aside, unless it is from
   * a newer version.
   * @template T
   * @param {SavedGame} saved
   * @param {(saved: SavedGame & { replay: string }) => T} read
   */
  open(saved, read) {
    try {
      return read({ ...saved, replay: saved.replay ?? this.#join(saved) });
    } catch (error) {
      const isNewer = Object(error).code === "replay-newer";
      this.#store.report(isNewer ? "newer" : "damaged");
      if (isNewer) return undefined;
      this.#store.putAside(
        "saved",
        saved.pages ? { ...saved, pages: this.#pagesOf(saved) } : saved,
      );
      this.#remove(saved.id);
    }
  }

  /** Makes it the one that a reload brings back. @param {SavedGame} saved */
  promote(saved) {
    this.#store.put("saved", saved.id, { ...saved, date: Date.now(), isPutAway: false });
  }

  /** Returns whether anything of it was filed. @param {SavedGame} saved */
  giveUp(saved) {
    const game = this.open(saved, snapshotOfSaved);
    if (!game) return false;
    this.#remove(saved.id);
    return this.#results.file(game, saved.plan);
  }

  /** Whether a result is of a game that was given up lately. A match with a friend ended with its room. @param {Result} result */
  canTakeBack({ id, unfinished }) {
    const isRecent = this.#store.all("recent").has(id);
    return isRecent && !!unfinished && !hasOpponent(unfinished.setup, "remote");
  }

  /**
   * Makes a game that was given up a saved one again. Returns undefined if it cannot be.
   * @param {Result} result
   * @param {Pick<Site, "scope" | "element">} site
   */
  takeBack(result, { scope, element }) {
    const { unfinished: plan, replay, rules, score, lines } = result;
    if (!plan || !this.canTakeBack(result)) return undefined;
    const saved = {
      id: newId(),
      date: Date.now(),
      scope,
      element,
      plan,
      replay,
      rules,
      score,
      lines,
    };
    this.#results.withdraw(result);
    this.#store.put("saved", saved.id, saved);
    return saved;
  }

  /**
   * A place for one game to be saved in, until `signal` is aborted. A game that is taken up again
   * moves to a new id, so even where two tabs do open one game, neither overwrites the other.
   * @param {Pick<Site, "scope" | "element">} site
   * @param {string | undefined} formerId
   * @param {AbortSignal} signal
   */
  slot({ scope, element }, formerId, signal) {
    const id = newId();
    let storedAs = formerId;
    /** The pages that are stored under `id`. */
    let pages = 0;
    if (formerId) hold(formerId, signal);
    const clear = () => {
      if (storedAs) this.#remove(storedAs);
      storedAs = undefined;
      pages = 0;
    };
    return {
      id,
      clear,
      /** The id under which the game is saved, if it is. */
      savedId: () => storedAs,
      /** @type {(game: Pick<SavedGame, "plan" | "rules" | "score" | "lines" | "isPutAway">, tape: Tape) => void} */
      save: (game, { pagesFrom, isRewritten }) => {
        if (storedAs !== id) {
          if (!inPlayHere.has(id)) hold(id, signal);
          const pushedOut = game.plan.isForPuzzle ? [] : this.#waiting.slice(MOST_SAVED - 1);
          for (const oldest of pushedOut) this.giveUp(oldest);
        }
        if (storedAs !== id || isRewritten) clear();
        const { pages: added, rest } = pagesFrom(pages);
        for (const page of added) this.#store.put("page", `${id}/${pages++}`, page);
        storedAs = id;
        this.#store.put("saved", id, {
          id,
          date: Date.now(),
          scope,
          element,
          ...game,
          pages,
          rest,
        });
      },
    };
  }

  /** @param {SavedGame} saved */
  #pagesOf({ id, pages = 0 }) {
    const all = this.#store.all("page");
    return Array.from({ length: Math.min(pages, all.size + 1) }, (_, page) =>
      all.get(`${id}/${page}`),
    );
  }

  /** Throws if a page is missing. @param {SavedGame} saved */
  #join(saved) {
    const pages = /** @type {string[]} */ (this.#pagesOf(saved));
    return joinReplay({ pages, rest: saved.rest ?? "" });
  }

  /** @param {string} id */
  #remove(id) {
    this.#store.put("saved", id, undefined);
    for (const page of this.#store.all("page").keys()) {
      if (page.startsWith(`${id}/`)) this.#store.put("page", page, undefined);
    }
  }

  /** A game comes back to the menu when the tab that has it lets go. @param {string} id */
  async #awaitRelease(id) {
    if (this.#awaited.has(id)) return;
    this.#awaited.add(id);
    await navigator.locks.request(LOCK + id, { mode: "shared" }, () => this.#awaited.delete(id));
    await this.survey();
  }

  get #waiting() {
    return this.#kept.filter(({ plan }) => !plan.isForPuzzle);
  }

  get #kept() {
    return [...this.#store.all("saved").values()]
      .filter(({ id }) => !(inPlayHere.get(id) ?? this.#locked.has(id)))
      .sort((a, b) => b.date - a.date);
  }
}

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
function hold(id, signal) {
  inPlayHere.set(id, !signal.aborted);
  if (signal.aborted) return;
  const ended = new Promise((resolve) => signal.addEventListener("abort", resolve));
  signal.addEventListener("abort", () => inPlayHere.set(id, false));
  // Once it is released, the browser's word is good again.
  const forget = () => inPlayHere.get(id) || inPlayHere.delete(id);
  (navigator.locks?.request(LOCK + id, () => ended) ?? ended).catch(() => ended).then(forget);
}
