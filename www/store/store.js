// What the player keeps, in IndexedDB. Each change is one transaction, so tabs cannot undo each
// other's. Whatever goes wrong, the data in memory stays right and the game goes on.

import { promisifyRequest } from "idb-keyval";
import { databaseOf } from "./database.js";
import { VERSION, check } from "./formats.js";

/** @import { Documents } from "./formats.js" */

/** @typedef {"denied" | "silent" | "full" | "damaged" | "newer"} Problem */

const SET_ASIDE = "set-aside/";

export class Store {
  /** @type {Documents} */
  data = { settings: {}, records: [], recent: [], games: [] };
  /** Documents that could not be saved, so that memory is ahead of the disk. @type {Set<string>} */
  #unsaved = new Set();
  /** Counts changes, so that the end of an older one cannot hide a newer. */
  #turn = new Map();
  #database;

  /**
   * @param {string} key
   * @param {(problem: Problem) => void} report
   */
  constructor(key, report) {
    this.#database = databaseOf(key);
    this.report = report;
  }

  async load() {
    const names = /** @type {(keyof Documents)[]} */ (Object.keys(this.data));
    await Promise.all(names.map((name) => this.#transact(name)));
  }

  /**
   * Applies `change` in memory at once, and then to whatever is stored by now.
   * @template {keyof Documents} Name
   * @param {Name} name
   * @param {(data: Documents[Name]) => Documents[Name]} change
   */
  update(name, change) {
    const before = this.data[name];
    this.data[name] = change(before);
    return this.#transact(name, change, before);
  }

  /**
   * Sets aside one part of a document, which `remove` takes out of it.
   * @template {keyof Documents} Name
   * @param {Name} name
   * @param {unknown} part
   * @param {(data: Documents[Name]) => Documents[Name]} remove
   */
  async putAside(name, part, remove) {
    try {
      await this.#database("readwrite", (table) =>
        promisifyRequest(this.#putAside(table, name, part)),
      );
      await this.update(name, remove);
    } catch (error) {
      this.report(problemOf(error));
    }
  }

  /**
   * @param {IDBObjectStore} table
   * @param {string} name
   * @param {unknown} stored
   */
  #putAside(table, name, stored) {
    this.report("damaged");
    return table.put({ name, stored }, `${SET_ASIDE}${name}/${Math.random()}`);
  }

  /** What could not be read, for a backup to carry. @returns {Promise<unknown[]>} */
  async setAside() {
    try {
      const range = IDBKeyRange.bound(SET_ASIDE, `${SET_ASIDE}~`);
      return await this.#database("readonly", (table) => promisifyRequest(table.getAll(range)));
    } catch {
      return [];
    }
  }

  /**
   * @template {keyof Documents} Name
   * @param {Name} name
   * @param {(data: Documents[Name]) => Documents[Name]} [change]
   * @param {Documents[Name]} [fallback] Stands in where nothing readable is stored.
   */
  async #transact(name, change, fallback = this.data[name]) {
    const turn = {};
    this.#turn.set(name, turn);
    try {
      const data = await this.#database("readwrite", async (table) => {
        const stored = await promisifyRequest(table.get(name));
        // A later release will want its data where it left it.
        if (stored?.version > VERSION) throw new RangeError("newer");
        const found = stored?.version === VERSION ? check(name, stored.data).data : undefined;
        if (stored !== undefined && found === undefined) {
          this.#putAside(table, name, stored);
          table.delete(name);
        }
        const current = found ?? fallback;
        const data = change ? change(current) : current;
        if (change) table.put({ version: VERSION, data }, name);
        await promisifyRequest(table.transaction);
        return data;
      });
      if (this.#turn.get(name) === turn && !this.#unsaved.has(name)) this.data[name] = data;
    } catch (error) {
      if (change) this.#unsaved.add(name);
      this.report(problemOf(error));
    }
  }
}

/** @param {unknown} error @returns {Problem} */
function problemOf(error) {
  if (error instanceof RangeError) return "newer";
  const { name } = Object(error);
  return name === "QuotaExceededError" ? "full" : name === "TimeoutError" ? "silent" : "denied";
}
