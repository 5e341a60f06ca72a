// All that a player keeps, as one JSON file.

import { isCode } from "../core/challenges.js";
import { Refusal } from "../i18n/words.js";
import { betterOf } from "./dailies.js";
import { check } from "./formats.js";
import { Notes } from "./notes.js";
import { flatten, nest } from "./records.js";

/** @import { Results } from "./results.js" */
/** @import { Store } from "./store.js" */

const FORMAT = "fourfall-backup";
/** Version 2 has a setup in each plan, the notes of reviews and the challenges, as version 3 of the records does. */
const VERSION = 2;

/** The history has to have been recalled. @type {(store: Store, results: Results) => string} */
export const writeBackup = (store, { history }) =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: nest(store.all("setting")),
    records: [...store.all("best").values()],
    recent: [...store.all("recent").values()],
    pinned: [...store.all("pinned").values()],
    history: [...history.summaries().values()],
    learned: Object.fromEntries(store.all("learned")),
    notes: Object.fromEntries(store.all("note")),
    challenges: Object.fromEntries(store.all("challenge")),
    handed: Object.fromEntries(store.all("handed")),
    setAside: store.setAside,
  });

/** Checks the whole of a backup, and refuses it with its first fault. @param {string} text */
export function parseBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Refusal(text.includes(FORMAT) ? "error.backupCut" : "error.notBackup");
  }
  if (backup?.format !== FORMAT) throw new Refusal("error.notBackup");
  if (backup.version > VERSION) throw new Refusal("error.backupNewer");
  if (![1, VERSION].includes(backup.version)) refuse("version");
  const results = (/** @type {string} */ name, given = backup[name]) =>
    list(name, given).map((result, place) => checked("result", result, name, place));
  /**
   * @template {"learned" | "note" | "challenge" | "handed"} Format
   * @param {string} name
   * @param {Format} format
   */
  const byId = (name, format) =>
    Object.fromEntries(
      entries(name, backup[name] ?? {}).map(([id, it]) => [id, checked(format, it, name, id)]),
    );
  const badCode = Object.keys(backup.challenges ?? {}).find((code) => !isCode(code));
  if (badCode !== undefined) refuse("challenges", badCode.slice(0, 20));
  return {
    settings: checked("settings", backup.settings, "settings"),
    records: results("records"),
    recent: results("recent"),
    pinned: results("pinned", backup.pinned ?? []),
    history: results("history", backup.history ?? []),
    learned: byId("learned", "learned"),
    notes: byId("notes", "note"),
    challenges: byId("challenges", "challenge"),
    handed: byId("handed", "handed"),
    setAside: list("setAside", backup.setAside ?? []),
  };
}

/**
 * Returns whether it is all on the disk. Throws if there is no room for it, and then takes nothing.
 * @param {Store} store
 * @param {Results} results
 * @param {ReturnType<typeof parseBackup>} backup
 */
export async function mergeBackup(store, results, backup) {
  const { settings, records, recent, pinned, history, learned, notes, setAside } = backup;
  if (history.length) await results.recall();
  const outcome = await store.attempt(() => {
    for (const [id, value] of flatten(settings)) store.put("setting", id, value);
    const known = store.all("learned");
    for (const [id, value] of Object.entries(learned))
      store.put("learned", id, betterOf(id, value, known.get(id)));
    new Notes(store).add(notes);
    results.challenges.add(backup);
    results.history.add(history);
    results.add({ best: records, recent, pinned });
    // The sync that follows rescues whatever can be read among these.
    for (const entry of setAside) store.putAside(String(Object(entry).name), Object(entry).stored);
  });
  if (outcome === "refused") throw new Refusal("error.backupNoRoom");
  await results.settle();
  return outcome === "saved";
}

/** @type {(...path: (string | number)[]) => never} */
const refuse = (...path) => {
  throw new Refusal("error.backupFault", { path: path.join(".") });
};

/** @type {(name: string, value: unknown) => unknown[]} */
const list = (name, value) => (Array.isArray(value) ? value : refuse(name));

/** @type {(name: string, value: unknown) => [string, unknown][]} */
const entries = (name, value) =>
  value?.constructor === Object ? Object.entries(value) : refuse(name);

/**
 * @template {"settings" | "result" | "learned" | "note" | "challenge" | "handed"} Name
 * @param {Name} format
 * @param {unknown} value
 * @param {(string | number)[]} path
 */
function checked(format, value, ...path) {
  const { data, fault = [] } = check(format, value);
  return data ?? refuse(...path, ...fault);
}
