// The changes that are not on the disk yet, in batches that are each written whole or not at all.
//
// Each batch is written alone, so one that cannot succeed holds up no other. Two that touch one key
// become one, since the later may rely on the earlier.

/** A value that waits to be written. Undefined deletes its key. @typedef {{ stored: unknown, batch: symbol }} Change */

export class Outbox {
  /** @type {Map<string, Change>} */
  changes = new Map();

  /** @type {(key: string, stored: unknown, batch: symbol) => void} */
  add(key, stored, batch) {
    const earlier = this.changes.get(key)?.batch;
    if (earlier && earlier !== batch)
      for (const change of this.of(earlier).values()) change.batch = batch;
    this.changes.set(key, { stored, batch });
  }

  get batches() {
    return new Set([...this.changes.values()].map(({ batch }) => batch));
  }

  /** @param {symbol} batch */
  of(batch) {
    return new Map([...this.changes].filter(([, change]) => change.batch === batch));
  }

  /** Returns whether the change was still waiting, and had not been replaced. @type {(key: string, change: Change) => boolean} */
  remove(key, change) {
    return this.changes.get(key) === change && this.changes.delete(key);
  }
}
