// What the player keeps, one record at a time. A change shows in memory at once, and waits to be
// written for as long as that fails. Each thing is a record of its own, so tabs that change
// different things cannot undo each other's work.

import { Notifier } from "../core/notifier.js";
import { databaseOf } from "./database.js";
import { SET_ASIDE, TAKEN, migrate, setAside } from "./migrations.js";
import { FIRST_RECORD_VERSION, SUMMARIES, VERSION, isKind, readItem, stamp } from "./records.js";

/** @import { Kinds } from "./records.js" */

/** @typedef {"denied" | "silent" | "full" | "damaged" | "newer"} Problem */

const RETRY_MS = 2000;

export class Store extends Notifier {
  /** Whether what is on the disk has been seen. */
  hasRead = false;
  /** The disk as it was last read, with the changes since. @type {Map<string, unknown>} */
  #entries = new Map();
  /** The same for the summaries that have been asked for. @type {Map<string, unknown>} */
  #summaries = new Map();
  /** The changes that are not on the disk yet. @type {Map<string, unknown>} */
  #unwritten = new Map();
  /** The keys that a later release wrote, which are never written over. @type {Set<string>} */
  #newer = new Set();
  /** @type {{ write?: Problem, read?: Problem, data?: Problem }} */
  #problems = {};
  #isWriteQueued = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #database;

  /** @param {Pick<ReturnType<typeof databaseOf>, "readUnder" | "readExcept" | "write" | "answer" | "news">} database */
  constructor(database) {
    super();
    this.#database = database;
  }

  /** @param {string} key The element's `storage-key`. */
  static named(key) {
    return new Store(databaseOf(key));
  }

  /** Calls `listener` whenever another tab has written. @type {(listener: () => unknown, signal: AbortSignal) => void} */
  watchOtherTabs(listener, signal) {
    this.#database.news.addEventListener("message", listener, { signal });
  }

  get problem() {
    return this.#problems.write ?? this.#problems.read ?? this.#problems.data;
  }

  /**
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @returns {Map<string, Kinds[Kind]>} By id.
   */
  all(kind) {
    return new Map(this.#under(`${kind}/`).map(([id, stored]) => [id, Object(stored).data]));
  }

  /** Whether the player was here before the present version of the records. */
  get isInherited() {
    return this.#entries.has(TAKEN);
  }

  /** What could not be read, for a backup to carry. */
  get setAside() {
    return this.#under(SET_ASIDE).map(([, entry]) => entry);
  }

  /**
   * Changes that are made together are written together, or not at all.
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @param {string} id
   * @param {Kinds[Kind] | undefined} data Undefined deletes the record.
   */
  put(kind, id, data) {
    this.#change(`${kind}/${id}`, data === undefined ? undefined : stamp(data));
  }

  /**
   * @param {string} name
   * @param {unknown} stored
   */
  putAside(name, stored) {
    this.#change(...setAside(name, stored));
  }

  /** Says that something which passed its format still cannot be used. @param {Problem} problem */
  report(problem) {
    this.#problems.data = problem;
    this.notify();
  }

  /** Takes in what other tabs have stored. Returns whether everything is on the disk now. */
  async sync() {
    await this.#write();
    try {
      this.#take(await this.#database.readExcept(SUMMARIES));
      this.#problems.read = undefined;
    } catch (error) {
      const wasSilent = this.#problems.read === "silent";
      this.#problems.read = problemOf(error);
      if (this.#problems.read === "silent" && !wasSilent)
        this.#database.answer?.then(() => this.sync());
    }
    await this.#write();
    this.notify();
    return this.#unwritten.size === 0;
  }

  /** Takes in the summaries whose ids begin so. Returns whether they could be read. @param {string} prefix */
  async readSummaries(prefix) {
    const disk = await this.#database.readUnder(SUMMARIES + prefix).catch(() => undefined);
    if (!disk) return false;
    for (const [key, stored] of this.#sift(disk, new Map())) this.#change(key, stored);
    for (const [key, stored] of disk) this.#summaries.set(key, stored);
    this.notify();
    return true;
  }

  /** @param {string} key */
  #placeOf(key) {
    return key.startsWith(SUMMARIES) ? this.#summaries : this.#entries;
  }

  /** @param {string} prefix */
  #under(prefix) {
    const entries = [...this.#placeOf(prefix)].filter(([key]) => key.startsWith(prefix));
    return entries.map(
      ([key, stored]) => /** @type {const} */ ([key.slice(prefix.length), stored]),
    );
  }

  /**
   * @param {string} key
   * @param {unknown} stored
   */
  #change(key, stored) {
    this.#unwritten.set(key, stored);
    setOrDelete(this.#placeOf(key), key, stored);
    if (this.#isWriteQueued) return;
    this.#isWriteQueued = true;
    queueMicrotask(() => {
      this.#isWriteQueued = false;
      this.#write();
      this.notify();
    });
  }

  /** @param {Map<string, unknown>} disk */
  #take(disk) {
    const { changes, hasNewer } = migrate(disk);
    this.#newer.clear();
    this.#sift(disk, changes);
    if (hasNewer) this.#problems.data = "newer";
    this.#unwritten = new Map([...changes, ...this.#unwritten]);
    this.#entries = disk;
    for (const [key, stored] of this.#unwritten) setOrDelete(this.#placeOf(key), key, stored);
    this.hasRead = true;
  }

  /**
   * Leaves only sound records in `disk`, and adds the setting aside of the damaged to `changes`.
   * @param {Map<string, unknown>} disk
   * @param {Map<string, unknown>} changes
   */
  #sift(disk, changes) {
    for (const [key, stored] of disk) {
      const [kind, id] = key.split(/\/(.*)/s);
      const { version, data } = Object(stored);
      if (id === undefined || !isKind(kind)) continue;
      const isKnown = version === FIRST_RECORD_VERSION || version === VERSION;
      const value = isKnown ? readItem([kind, id, data]) : undefined;
      setOrDelete(disk, key, value === undefined ? undefined : { version, data: value });
      if (version > VERSION) this.#newer.add(key);
      else if (value === undefined)
        changes.set(key, changes.get(key)).set(...setAside(key, stored));
    }
    if ([...changes.keys()].some((key) => key.startsWith(SET_ASIDE)))
      this.#problems.data = "damaged";
    if (this.#newer.size) this.#problems.data = "newer";
    return changes;
  }

  /** Nothing is written before the disk has been read, since it may hold something newer. */
  async #write() {
    const batch = new Map([...this.#unwritten].filter(([key]) => !this.#newer.has(key)));
    if (!batch.size || !this.hasRead) return;
    const before = this.problem;
    try {
      await this.#database.write(batch);
      for (const [key, stored] of batch) {
        if (this.#unwritten.get(key) === stored) this.#unwritten.delete(key);
      }
      this.#problems.write = undefined;
    } catch (error) {
      this.#problems.write = problemOf(error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#write(), RETRY_MS);
    }
    if (this.problem !== before) this.notify();
  }
}

/**
 * @param {Map<string, unknown>} map
 * @param {string} key
 * @param {unknown} value
 */
const setOrDelete = (map, key, value) =>
  value === undefined ? map.delete(key) : map.set(key, value);

/** @param {unknown} error @returns {Problem} */
function problemOf(error) {
  const { name } = Object(error);
  return name === "QuotaExceededError" ? "full" : name === "TimeoutError" ? "silent" : "denied";
}
