// Every game ever played. One that has left the lists of results lives on as a summary.
//
// A database takes far longer over many small records than over a few large ones, so summaries
// are gathered into pages of text. Two tabs may both pack one game, and its id makes it count once.

import { catalog } from "../core/engine.js";
import { LISTS, completed, newId } from "./lists.js";
import { gameOf, pageOf } from "./pages.js";

/** @import { Mode } from "../../pkg/page.js" */
/** @import { Result } from "./formats.js" */
/** @import { Store } from "./store.js" */

const MOST_LOOSE = 20;
const FULL_PAGE = 500;

export class History {
  /** The games of each page that has been read. @type {Map<string, Result[]>} */
  #pages = new Map();
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Reads the summaries of one mode, or of all. Returns whether it could. @param {Mode} [mode] */
  async recall(mode) {
    if (!(await this.#store.readSummaries(mode ? `${mode}/` : ""))) return false;
    for (const { name } of catalog.menu) if (name === (mode ?? name)) this.#pack(name);
    return true;
  }

  /** Those that have been recalled. @param {Mode} [mode] */
  summaries(mode) {
    const records = this.#records(mode);
    // A loose summary is newer than any page, so it comes last and wins.
    const all = [
      ...records.filter(({ isPage }) => isPage),
      ...records.filter(({ isPage }) => !isPage),
    ];
    /** @type {Map<string, Result>} */
    const games = new Map();
    for (const record of all) for (const game of record.games) games.set(game.id, game);
    return games;
  }

  /** Those with the games that are still in the lists, the earliest first. @param {Mode} [mode] */
  games(mode) {
    const games = this.summaries(mode);
    for (const list of LISTS.toReversed()) {
      for (const game of this.#store.all(list).values()) {
        if (mode && game.mode !== mode) continue;
        games.set(game.id, list === "best" ? { ...game, isRanked: true } : game);
      }
    }
    return [...games.values()].map(completed).sort((a, b) => a.date - b.date);
  }

  /** The history has to have been recalled. Of two summaries with one id, the one that is here stays. @param {Result[]} games */
  add(games) {
    const known = this.summaries();
    for (const { name } of catalog.menu)
      this.#write(
        name,
        games.filter(({ id, mode }) => mode === name && !known.has(id)),
      );
  }

  /** @param {Mode} [mode] */
  #records(mode) {
    const modes = mode ? [mode] : catalog.menu.map(({ name }) => name);
    return [...this.#store.all("summary")]
      .filter(([id]) => modes.some((name) => id.startsWith(`${name}/`)))
      .map(([id, data]) => {
        const isPage = typeof data === "string";
        return {
          id,
          isPage,
          games: isPage ? (this.#pages.get(id) ?? this.#read(id, data)) : [data],
        };
      });
  }

  /** The new page and the end of its parts are written together. @param {Mode} mode */
  #pack(mode) {
    const parts = this.#records(mode).filter(({ games }) => games.length < FULL_PAGE);
    if (parts.length <= MOST_LOOSE) return;
    const games = parts.toSorted((a, b) => +b.isPage - +a.isPage).flatMap(({ games }) => games);
    for (const { id } of parts) this.#store.put("summary", id, undefined);
    this.#write(mode, [...new Map(games.map((game) => [game.id, game])).values()]);
  }

  /** @type {(mode: Mode, games: Result[]) => void} */
  #write(mode, games) {
    for (let first = 0; first < games.length; first += FULL_PAGE) {
      const page = pageOf(games.slice(first, first + FULL_PAGE));
      this.#store.put("summary", `${mode}/page-${newId()}`, page);
    }
  }

  /** A damaged line is set aside, and costs no other. @type {(id: string, text: string) => Result[]} */
  #read(id, text) {
    const mode = /** @type {Mode} */ (id.split("/")[0]);
    const lines = text.split("\n");
    const games = lines.flatMap((line) => {
      const game = gameOf(line, mode);
      if (!game) this.#store.putAside(`summary/${mode}`, line);
      return game ?? [];
    });
    this.#pages.set(id, games);
    if (games.length === lines.length) return games;
    this.#store.put("summary", id, games.length ? pageOf(games) : undefined);
    queueMicrotask(() => this.#store.report("damaged"));
    return games;
  }
}
