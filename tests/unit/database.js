// A database in memory, which can be made to fail.

import "./engine.js";
import { Store } from "../../www/store/store.js";

export function databaseWith(entries = {}) {
  const database = {
    disk: new Map(Object.entries(entries)),
    isFull: false,
    room: Infinity,
    tried: 0,
    writes: 0,
    read: (keep) => structuredClone(new Map([...database.disk].filter(([key]) => keep(key)))),
    readUnder: async (prefix) => database.read((key) => key.startsWith(prefix)),
    readExcept: async (prefix) => database.read((key) => !key.startsWith(prefix)),
    readKeys: async (keys) => database.read((key) => keys.includes(key)),
    news: new EventTarget(),
    async write(changes) {
      database.tried += JSON.stringify([...changes]).length;
      const isTooLarge = JSON.stringify([...database.disk, ...changes]).length > database.room;
      if (database.isFull || isTooLarge) throw new DOMException("", "QuotaExceededError");
      database.writes += 1;
      for (const [key, value] of changes) {
        if (value === undefined) database.disk.delete(key);
        else database.disk.set(key, structuredClone(value));
      }
    },
  };
  return database;
}

export async function open(database) {
  const store = new Store(database);
  await store.sync();
  return store;
}
