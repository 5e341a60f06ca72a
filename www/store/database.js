// The connection to IndexedDB. Each `storage-key` has one, for the page's life.

import { createStore } from "idb-keyval";

/** @import { UseStore } from "idb-keyval" */

/** A database can fail by never opening, and must not keep the game from starting. */
const PATIENCE_MS = 3000;

/** @type {Map<string, UseStore>} */
const databases = new Map();

/** @param {string} key */
export function databaseOf(key) {
  const database = databases.get(key) ?? connect(key ? `fourfall/${key}` : "fourfall");
  databases.set(key, database);
  return database;
}

/**
 * One that opens late is used from then on.
 * @param {string} name
 * @returns {UseStore}
 */
function connect(name) {
  const transact = createStore(name, "documents");
  let isOpening = true;
  const waiting = new Promise((stop) => {
    const timer = setTimeout(stop, PATIENCE_MS);
    const open = async () => transact("readonly", () => {});
    // A refusal is reported by the transaction that meets it next.
    Promise.allSettled([open()]).then(() => {
      isOpening = false;
      clearTimeout(timer);
      stop(undefined);
    });
  });
  return async (mode, work) => {
    await waiting;
    if (isOpening) throw new DOMException("", "TimeoutError");
    return transact(mode, work);
  };
}
