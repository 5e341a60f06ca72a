// Brings what earlier releases stored up to the present version.
//
// The originals stay, since a tab of that release may still be open and writing to them. A list of
// fingerprints says what has been taken already, so each load takes only what is new.

import { FIRST_RECORD_VERSION, fingerprint, flatten, readItem, stamp } from "./records.js";

/** @import { Item } from "./records.js" */

export const SET_ASIDE = "set-aside/";
export const TAKEN = "migrated";

/** A game's result comes before the saved games, since it ends the saved game of the same id. */
const DOCUMENTS = ["settings", "records", "recent", "games"];

/**
 * For each earlier version: the records that one of its entries comes to, each beside its original.
 * @type {Record<number, ((name: string, data: unknown) => { original: unknown, item: Item }[]) | undefined>}
 */
const MIGRATIONS = {
  1(name, data) {
    if (name === "settings") {
      const settings = data?.constructor === Object ? flatten(data) : [["", undefined]];
      return settings.map(([id, value]) => ({
        original: { [String(id)]: value },
        item: ["setting", String(id), value],
      }));
    }
    // Read once, since a tick between two games would swap them.
    const now = Date.now();
    return (Array.isArray(data) ? data : [undefined]).map((original, place) => {
      const id = String(original?.id);
      if (name !== "games")
        return { original, item: [name === "records" ? "best" : "recent", id, original] };
      // The latest came first. A daily's plan held its seed, which the engine now finds by itself.
      const plan =
        original?.plan?.mode === "daily"
          ? { ...original.plan, options: { mode: "daily" } }
          : original?.plan;
      return { original, item: ["saved", id, { ...original, plan, date: now - place }] };
    });
  },
};

/**
 * @param {string} name
 * @param {unknown} stored
 * @returns {[string, unknown]}
 */
export const setAside = (name, stored) => [
  `${SET_ASIDE}${name}/${fingerprint(stored)}`,
  { name, stored },
];

/**
 * The changes that bring `disk` up to date. They are written in one transaction.
 * @param {Map<string, unknown>} disk
 */
export function migrate(disk) {
  const before = new Set([disk.get(TAKEN)].flat());
  /** @type {Set<string>} */
  const taken = new Set();
  /** @type {Map<string, unknown>} */
  const changes = new Map();
  const isNew = (/** @type {unknown[]} */ ...what) => {
    taken.add(fingerprint(what));
    return !before.has(fingerprint(what));
  };

  // The first release set a whole document aside for one bad record. The rest of it is rescued.
  const rescued = [...disk].flatMap(([key, value]) =>
    key.startsWith(SET_ASIDE) ? [Object(value)] : [],
  );
  const current = DOCUMENTS.filter((name) => disk.has(name)).map((name) => ({
    name,
    stored: disk.get(name),
  }));
  let hasNewer = false;
  for (const source of [...rescued, ...current]) {
    const { name, stored } = source;
    const { version, data } = Object(stored);
    const isCurrent = current.includes(source);
    if (!DOCUMENTS.includes(name)) continue;
    if (version >= FIRST_RECORD_VERSION) {
      hasNewer ||= isCurrent;
      continue;
    }
    const parts = MIGRATIONS[version]?.(name, data);
    const bad = parts?.filter(({ item }) => !item[1] || readItem(item) === undefined) ?? [];
    const isRuined = !parts || (bad.length > 0 && bad.length === parts.length);
    for (const damaged of isRuined ? [stored] : bad.map(({ original }) => original)) {
      if (isCurrent && isNew(name, damaged)) changes.set(...setAside(name, damaged));
    }
    for (const { original, item } of parts?.filter((part) => !bad.includes(part)) ?? []) {
      const [kind, id] = item;
      if (!isNew(name, original) || (!isCurrent && disk.has(`${kind}/${id}`))) continue;
      changes.set(`${kind}/${id}`, stamp(`${kind}/${id}`, readItem(item)));
      if (kind !== "saved" && isCurrent && disk.has(`saved/${id}`))
        changes.set(`saved/${id}`, undefined);
    }
  }
  if ([...taken].some((print) => !before.has(print))) changes.set(TAKEN, [...taken]);
  return { changes, hasNewer };
}
