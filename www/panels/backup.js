// All that a player keeps, as one JSON file.

import { VERSION, check } from "../store/formats.js";
import { latest, merged } from "../store/records.js";
import { WORDS } from "./text.js";

/** @import { Documents } from "../store/formats.js" */
/** @import { Store } from "../store/store.js" */

const FORMAT = "fourfall-backup";

/** @param {Store} store */
export async function writeBackup(store) {
  await store.load();
  const setAside = await store.setAside();
  const { settings, records, recent } = store.data;
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, records, recent, setAside });
}

/** Checks the whole of a backup, and throws an Error that names its first fault. @param {string} text */
export function parseBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error(text.includes(FORMAT) ? WORDS.backupCut : WORDS.notBackup);
  }
  if (backup?.format !== FORMAT) throw new Error(WORDS.notBackup);
  if (backup.version > VERSION) throw new Error(WORDS.backupNewer);
  if (backup.version !== VERSION) throw new Error(WORDS.backupFault("version"));
  return {
    settings: part("settings", backup),
    records: part("records", backup),
    recent: part("recent", backup),
  };
}

/**
 * @template {keyof Documents} Name
 * @param {Name} name
 * @param {Record<string, unknown>} backup
 */
function part(name, backup) {
  const { data, fault } = check(name, backup[name]);
  if (!data) throw new Error(WORDS.backupFault(fault));
  return data;
}

/**
 * @param {Store} store
 * @param {ReturnType<typeof parseBackup>} backup
 */
export const mergeBackup = (store, backup) =>
  Promise.all([
    store.update("settings", (settings) => ({ ...settings, ...backup.settings })),
    store.update("records", (records) => merged(records, backup.records)),
    store.update("recent", (recent) => latest(recent, backup.recent)),
  ]);
