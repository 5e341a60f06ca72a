// What the player keeps, one record at a time. A change shows in memory at once, and waits to be
// written for as long as that fails. Each thing is a record of its own, so tabs that change
// different things cannot undo each other's work.

import { Notifier } from "../core/notifier.js";
import { databaseOf } from "./database.js";
import { SET_ASIDE, TAKEN, migrate, setAside } from "./migrations.js";
import { Outbox } from "./outbox.js";
import { FIRST_RECORD_VERSION, SUMMARIES, VERSION, isKind, readItem, stamp } from "./records.js";

/** @import { Kinds } from "./records.js" */

/** @typedef {"denied" | "silent" | "full" | "damaged" | "newer"} Problem */

/** A write that fails is tried again, each time after twice as long. */
const RETRY_MS = { least: 2000, most: 64_000 };

export class Store extends Notifier {
  /** Whether what is on the disk has been seen. */
  hasRead = false;
  /** The disk as it was last read, with the changes since, by the first part of each key. @type {Map<string, Map<string, unknown>>} */
  #shelves = new Map();
  #outbox = new Outbox();
  /** The batch that changes join until this task's code has run. @type {symbol | undefined} */
  #batch;
  /** The keys that a later release wrote, which are never written over. @type {Set<string>} */
  #newer = new Set();
  /** The keys that other tabs have written since they were read, if those are known. @type {Set<string> | undefined} */
  #stale = new Set();
  /** While changes are being recorded, what each key held before them. @type {Map<string, unknown> | undefined} */
  #replaced;
  /** @type {{ write?: Problem, read?: Problem, data?: Problem }} */
  #problems = {};
  #isRetryDue = false;
  #retryMs = RETRY_MS.least;
  #database;

  /** @param {Pick<ReturnType<typeof databaseOf>, "readUnder" | "readExcept" | "readKeys" | "write" | "answer" | "news">} database */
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
    /** An earlier release does not say which keys it wrote. @param {MessageEvent<string[] | null>} news */
    const hear = ({ data: keys }) => {
      if (!keys) this.#stale = undefined;
      for (const key of keys ?? []) this.#stale?.add(key);
      listener();
    };
    this.#database.news.addEventListener("message", hear, { signal });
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
    const entries = [...this.#shelfOf(`${kind}/`)];
    return new Map(
      entries.map(([key, stored]) => [key.slice(kind.length + 1), Object(stored).data]),
    );
  }

  /** Whether the player was here before the present version of the records. */
  get isInherited() {
    return this.#shelfOf(TAKEN).has(TAKEN);
  }

  /** What could not be read, for a backup to carry. */
  get setAside() {
    return [...this.#shelfOf(SET_ASIDE).values()];
  }

  /**
   * Changes that are made together are written together, or not at all.
   * @template {keyof Kinds} Kind
   * @param {Kind} kind
   * @param {string} id
   * @param {Kinds[Kind] | undefined} data Undefined deletes the record.
   */
  put(kind, id, data) {
    const key = `${kind}/${id}`;
    this.#change(key, data === undefined ? undefined : stamp(key, data));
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

  /** Makes changes, and returns a function that takes them back. @param {() => unknown} change */
  undoably(change) {
    const replaced = this.#record(change);
    return () => replaced.forEach((stored, key) => this.#change(key, stored));
  }

  /**
   * Makes changes and writes them. If there is no room for them, they are taken back.
   * @param {() => unknown} change
   * @returns {Promise<"saved" | "unsaved" | "refused">}
   */
  async attempt(change) {
    await this.sync();
    const waiting = new Map(this.#outbox.changes);
    const batch = Symbol();
    this.#batch = batch;
    const replaced = this.#record(change);
    const own = [...this.#outbox.of(batch)].filter(([key]) => replaced.has(key));
    this.#batch = undefined;
    const problem = await this.#write(batch);
    for (const [key, unwritten] of problem === "full" ? own : []) {
      if (!this.#outbox.remove(key, unwritten)) continue;
      setOrDelete(this.#shelfOf(key), key, replaced.get(key));
      if (waiting.has(key)) this.#outbox.add(key, replaced.get(key), unwritten.batch);
    }
    const isAllSaved = await this.sync();
    if (problem === "full") return "refused";
    return isAllSaved ? "saved" : "unsaved";
  }

  /** Takes in all that other tabs have stored. Returns whether everything is on the disk now. */
  async sync() {
    await this.#writeAll();
    const wasRead = this.hasRead;
    this.#stale = new Set();
    try {
      const hasChanges = this.#take(await this.#database.readExcept(SUMMARIES));
      this.#problems.read = undefined;
      if (hasChanges || !wasRead) await this.#writeAll();
    } catch (error) {
      const wasSilent = this.#problems.read === "silent";
      this.#problems.read = problemOf(error);
      if (this.#problems.read === "silent" && !wasSilent)
        this.#database.answer?.then(() => this.sync());
    }
    this.notify();
    return this.#outbox.changes.size === 0;
  }

  /** As `sync`, but reads only what other tabs have said that they wrote. */
  async catchUp() {
    if (!this.#stale || !this.hasRead) return this.sync();
    const keys = [...this.#stale];
    this.#stale.clear();
    const disk = await this.#database.readKeys(keys).catch(() => undefined);
    if (!disk) return this.sync();
    this.#takePart(keys, disk);
  }

  /** Takes in the summaries whose ids begin so. Returns whether they could be read. @param {string} prefix */
  async readSummaries(prefix) {
    const disk = await this.#database.readUnder(SUMMARIES + prefix).catch(() => undefined);
    if (disk) this.#takePart([...disk.keys()], disk);
    return !!disk;
  }

  /** The keys that have no slash, such as the first release's documents, share a shelf. @param {string} key */
  #shelfOf(key) {
    const name = key.slice(0, key.indexOf("/") + 1);
    const shelf = this.#shelves.get(name) ?? new Map();
    this.#shelves.set(name, shelf);
    return shelf;
  }

  /** Makes changes, and returns what each key held before them. @param {() => unknown} change */
  #record(change) {
    const replaced = new Map();
    this.#replaced = replaced;
    try {
      change();
    } finally {
      this.#replaced = undefined;
    }
    return replaced;
  }

  /** @type {(key: string, stored: unknown) => void} */
  #change(key, stored) {
    const shelf = this.#shelfOf(key);
    if (this.#replaced?.has(key) === false) this.#replaced.set(key, shelf.get(key));
    this.#batch ??= this.#openBatch();
    this.#outbox.add(key, stored, this.#batch);
    setOrDelete(shelf, key, stored);
  }

  #openBatch() {
    const batch = Symbol();
    queueMicrotask(() => {
      if (this.#batch === batch) this.#batch = undefined;
      this.#write(batch);
      this.notify();
    });
    return batch;
  }

  /** Returns whether the disk has to be changed, to migrate or to set something aside. @param {Map<string, unknown>} disk */
  #take(disk) {
    const { changes, hasNewer } = migrate(disk);
    this.#newer.clear();
    this.#sift(disk, changes);
    if (hasNewer) this.#problems.data = "newer";
    const batch = Symbol();
    for (const [key, stored] of changes) {
      // What the player has changed meanwhile is newer than what is migrated.
      this.#outbox.add(key, (this.#outbox.changes.get(key) ?? { stored }).stored, batch);
    }
    this.#shelves = new Map([[SUMMARIES, this.#shelfOf(SUMMARIES)]]);
    for (const [key, stored] of disk) this.#shelfOf(key).set(key, stored);
    for (const [key, { stored }] of this.#outbox.changes)
      setOrDelete(this.#shelfOf(key), key, stored);
    this.hasRead = true;
    return changes.size > 0;
  }

  /** Of `keys`, those that are not in `disk` are gone. @type {(keys: string[], disk: Map<string, unknown>) => void} */
  #takePart(keys, disk) {
    for (const [key, stored] of this.#sift(disk, new Map())) this.#change(key, stored);
    for (const key of keys) {
      if (!this.#outbox.changes.has(key)) setOrDelete(this.#shelfOf(key), key, disk.get(key));
    }
    this.notify();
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

  async #writeAll() {
    await Promise.all([...this.#outbox.batches].map((batch) => this.#write(batch)));
    if (this.#outbox.changes.size === 0) this.#problems.write = undefined;
  }

  /**
   * Nothing is written before the disk has been read, since it may hold something newer.
   * @param {symbol} batch
   * @returns {Promise<Problem | undefined>}
   */
  async #write(batch) {
    const changes = [...this.#outbox.of(batch)].filter(([key]) => !this.#newer.has(key));
    if (!changes.length || !this.hasRead) return undefined;
    const before = this.problem;
    const values = new Map(changes.map(([key, { stored }]) => [key, stored]));
    const problem = await this.#database.write(values).then(() => undefined, problemOf);
    if (problem) {
      this.#problems.write = problem;
      this.#retryLater();
    } else {
      for (const [key, change] of changes) this.#outbox.remove(key, change);
      if ([...this.#outbox.changes.keys()].every((key) => this.#newer.has(key))) {
        this.#problems.write = undefined;
        this.#retryMs = RETRY_MS.least;
      }
    }
    if (this.problem !== before) this.notify();
    return problem;
  }

  #retryLater() {
    if (this.#isRetryDue) return;
    this.#isRetryDue = true;
    setTimeout(() => {
      this.#isRetryDue = false;
      this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
      this.#writeAll();
    }, this.#retryMs);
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
