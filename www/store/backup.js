// All that a player keeps, as one JSON file.

import { WORDS } from "../panels/text.js";
import { VERSION, check } from "./formats.js";
import { latest, merged } from "./records.js";

/** @import { Documents } from "./formats.js" */
/** @import { Store } from "./store.js" */

const FORMAT = "fourfall-backup";
const MOST_MEGABYTES = 50;

/** @param {Store} store */
export async function writeBackup(store) {
  await store.load();
  const setAside = await store.setAside();
  const { settings, records, recent } = store.data;
  return JSON.stringify({ format: FORMAT, version: VERSION, settings, records, recent, setAside });
}

/**
 * The text of a file, whichever way an editor saved it. Decoding drops a byte-order mark.
 * @param {Blob} file
 */
export async function readText(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(WORDS.tooLarge(MOST_MEGABYTES));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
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
