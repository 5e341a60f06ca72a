// What a stored record is: a kind, an id and a value, checked on its own.

import { isCode } from "../core/challenges.js";
import { check } from "./formats.js";

/** @import { Challenge, Handed, Note, Result, SavedGame, Shapes } from "./formats.js" */

/** Version 1 was four whole documents, 2 a record for each thing, and 3 added a setup in each plan, and more modes and rules. */
export const FIRST_RECORD_VERSION = 2;
export const VERSION = 3;

/** Version 2 would take a record with any of these for a damaged one, or rank it in the wrong table. */
const NEW_IN_VERSION_3 =
  /\b(note|challenge|handed|setup|setupId|startLevel|journey|master|drill|league|ars|history)\b/;

/**
 * A value as it is stored. It gets the earliest version that can hold it, so that a tab of an
 * earlier release that is still open can read it.
 * @param {string} key
 * @param {unknown} data
 */
export function stamp(key, data) {
  const isNew = NEW_IN_VERSION_3.test(JSON.stringify([key, data]));
  return { version: isNew ? VERSION : FIRST_RECORD_VERSION, data };
}

/** @typedef {{ setting: unknown, saved: SavedGame, page: string, summary: Result | string, note: Note, challenge: Challenge, handed: Handed, flag: boolean, learned: number } & Record<"best" | "recent" | "pinned", Result>} Kinds */
/** @typedef {[kind: keyof Kinds, id: string, data: unknown]} Item */

/** There is no end to the records under this, so they are read apart from the others. */
export const SUMMARIES = "summary/";

/** Each member of these settings is a record of its own, so that changes to two never collide. */
const GROUPS = ["keys", "buttons", "families", "levels", "modes", "seats", "counters", "drills"];

/**
 * Settings as records, with ids such as `das` and `keys.hold`.
 * @param {object} settings
 * @returns {[string, unknown][]}
 */
export const flatten = (settings) =>
  Object.entries(settings).flatMap(([name, value]) =>
    GROUPS.includes(name) && value?.constructor === Object
      ? Object.entries(value).map(
          ([member, inner]) => /** @type {[string, unknown]} */ ([`${name}.${member}`, inner]),
        )
      : [[name, value]],
  );

/**
 * @param {Iterable<[string, unknown]>} records
 * @returns {Shapes["settings"]}
 */
export function nest(records) {
  const settings = new Map();
  for (const [id, value] of records) {
    const [name, member] = id.split(/\.(.*)/s);
    settings.set(name, member === undefined ? value : { ...settings.get(name), [member]: value });
  }
  return Object.fromEntries(settings);
}

/** @param {unknown} data */
const readResult = (data) => check("result", data).data;

/** @type {Record<keyof Kinds, (data: unknown, id: string) => unknown>} */
const READERS = {
  setting(data, id) {
    const settings = check("settings", nest([[id, data]])).data;
    // The format drops a setting that only a later release knows, which is no fault.
    return settings && (flatten(settings)[0]?.[1] ?? data);
  },
  best: readResult,
  recent: readResult,
  pinned: readResult,
  // A page of summaries is checked line by line, when it is read.
  summary: (data) => (typeof data === "string" ? data : readResult(data)),
  saved: (data) => check("saved", data).data,
  note: (data) => check("note", data).data,
  challenge: (data, code) => (isCode(code) ? check("challenge", data).data : undefined),
  handed: (data) => check("handed", data).data,
  page: (data) => (typeof data === "string" ? data : undefined),
  learned: (data) => check("learned", data).data,
  flag: (data) => check("flag", data).data,
};

/** @param {string} kind @returns {kind is keyof Kinds} */
export const isKind = (kind) => Object.hasOwn(READERS, kind);

/** A record's value, or undefined if it is damaged. @param {Item} item */
export const readItem = ([kind, id, data]) => READERS[kind](data, id);

/** Tells values apart without keeping them. A replay's end is its checksum. @param {unknown} value */
export const fingerprint = (value) =>
  JSON.stringify(value, (_, part) =>
    typeof part === "string" || typeof part === "bigint" ? String(part).slice(-24) : part,
  );
