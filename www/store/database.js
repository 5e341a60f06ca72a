// The connection to IndexedDB. Each `storage-key` has one, which opens again whenever it is lost.
//
// The database's own version never rises: a tab of the first release would block that for as long
// as it stayed open. The records carry their versions instead.

import { promisifyRequest } from "idb-keyval";

const TABLE = "documents";
/** It sorts after every other character. */
const LAST = "\uffff";

/** A database can fail by never opening, and must not keep the game from starting. */
const OPENING_MS = 3000;

/** @type {Map<string, Database>} */
const databases = new Map();

/** @param {string} key */
export function databaseOf(key) {
  const database = databases.get(key) ?? new Database(key ? `fourfall/${key}` : "fourfall");
  databases.set(key, database);
  return database;
}

class Database {
  /** Settles when the browser answers, however late. @type {Promise<unknown> | undefined} */
  answer;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    /** Has a message whenever another tab has written, with the keys that it wrote. */
    this.news = new BroadcastChannel(name);
  }

  /** @param {string} prefix */
  readUnder(prefix) {
    return this.#read(IDBKeyRange.bound(prefix, prefix + LAST));
  }

  /** @param {string} prefix */
  readExcept(prefix) {
    return this.#read(IDBKeyRange.upperBound(prefix, true), IDBKeyRange.lowerBound(prefix + LAST));
  }

  /** @param {string[]} keys */
  readKeys(keys) {
    return this.#read(...keys.map((key) => IDBKeyRange.only(key)));
  }

  /** All of it lands, or none. A key whose value is undefined is deleted. @param {Map<string, unknown>} changes */
  async write(changes) {
    await this.#use("readwrite", (table) => {
      try {
        for (const [key, value] of changes) {
          if (value === undefined) table.delete(key);
          else table.put(value, key);
        }
      } catch (error) {
        table.transaction.abort();
        throw error;
      }
      // Without this, a write that is made as the page unloads would never be committed.
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
    this.news.postMessage([...changes.keys()]);
  }

  /** @type {(...ranges: IDBKeyRange[]) => Promise<Map<string, unknown>>} */
  async #read(...ranges) {
    const lists = await this.#use("readonly", (table) =>
      Promise.all([
        Promise.all(ranges.map((range) => promisifyRequest(table.getAllKeys(range)))),
        Promise.all(ranges.map((range) => promisifyRequest(table.getAll(range)))),
      ]),
    );
    const [keys, values] = lists.map((parts) => parts.flat());
    return new Map(keys.map((key, index) => [String(key), values[index]]));
  }

  /**
   * iOS can end a connection without a word, so after any error the next use opens a new one.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => Promise<T>} work
   */
  async #use(mode, work) {
    this.#connection ??= this.#connect();
    const connection = this.#connection;
    const database = await connection;
    try {
      return await work(database.transaction(TABLE, mode).objectStore(TABLE));
    } catch (error) {
      if (this.#connection === connection) this.#connection = undefined;
      database.close();
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    const forget = () => {
      this.#connection = undefined;
    };
    const opening = this.#open(forget);
    this.answer = opening.then(() => {
      this.#connection = opening;
    }, forget);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), OPENING_MS);
      opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  /** @param {() => void} onLoss */
  async #open(onLoss) {
    const request = indexedDB.open(this.#name);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    const database = await promisifyRequest(request);
    // The site's data was cleared, or another tab wants to upgrade or delete the database.
    const letGo = () => {
      database.close();
      onLoss();
    };
    database.onclose = letGo;
    database.onversionchange = letGo;
    return database;
  }
}
