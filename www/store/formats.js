// The shape of all that is stored or exported. What a release accepted stays acceptable for good.

import * as v from "valibot";
import { catalog, limitOf } from "../engine.js";
import { CONTROLS } from "../input/bindings.js";
import { MODES } from "../modes.js";

/** @import { Custom, Handling, Options } from "../../pkg/lean/fourfall.js" */

export const VERSION = 1;

export const THEMES = /** @type {const} */ (["dark", "light", "contrast", "auto"]);
export const PALETTES = /** @type {const} */ (["standard", "safe"]);
export const TOUCH_STYLES = /** @type {const} */ (["buttons", "gestures"]);
export const FAMILIES = /** @type {const} */ (["modern", "classic", "custom"]);

const LAST_DATE = 8.64e15;

/** JSON can hold −0, which would be shown with its sign. @param {{ min?: number, max?: number }} [limit] */
const whole = ({ min = 0, max = Number.MAX_SAFE_INTEGER } = {}) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max), v.transform(Math.abs));

/** @param {keyof Handling | keyof Custom | "skill"} option */
const limited = (option) => whole(limitOf(option));

const bindings = v.record(v.picklist(CONTROLS), v.array(v.string()));

/** These are functions, since they need the engine's catalog. */
const ruleSets = () => v.picklist(catalog.ruleSets.map(({ name }) => name));

const custom = () =>
  v.object({
    width: limited("width"),
    height: limited("height"),
    previews: limited("previews"),
    rotation: v.picklist(catalog.rotation),
    randomizer: v.picklist(catalog.randomizer),
    scoring: v.picklist(catalog.scoring),
    gravity: v.union([limited("gravity"), v.picklist(catalog.gravity)]),
    lockDelay: limited("lockDelay"),
    hold: v.boolean(),
    ghost: v.boolean(),
    rotate180: v.boolean(),
  });

/** Only what the player changed is stored. */
const settings = () =>
  v.partial(
    v.object({
      keys: bindings,
      buttons: bindings,
      das: limited("das"),
      arr: limited("arr"),
      dasCut: limited("dasCut"),
      hardDropGuard: limited("hardDropGuard"),
      softDropFactor: v.union([limited("softDropFactor"), v.literal("instant")]),
      ghost: v.boolean(),
      effects: v.boolean(),
      theme: v.picklist(THEMES),
      palette: v.picklist(PALETTES),
      patterns: v.boolean(),
      narration: v.boolean(),
      touch: v.picklist(TOUCH_STYLES),
      leftHanded: v.boolean(),
      haptics: v.boolean(),
      effectsVolume: whole({ max: 100 }),
      musicVolume: whole({ max: 100 }),
      muted: v.boolean(),
      family: v.picklist(FAMILIES),
      preset: ruleSets(),
      custom: v.partial(custom()),
      mode: v.picklist(MODES),
      levels: v.record(ruleSets(), whole()),
      sprint: whole({ min: 1, max: 100 }),
      dig: whole({ min: 1, max: 100 }),
      versus: limited("skill"),
      zen: whole(),
      trainer: v.boolean(),
    }),
  );

const record = () =>
  v.object({
    id: v.string(),
    date: whole({ max: LAST_DATE }),
    rules: ruleSets(),
    mode: v.picklist(MODES),
    goal: v.optional(whole()),
    score: whole(),
    lines: whole(),
    level: whole(),
    pieces: whole(),
    timeMs: whole(),
    replay: v.optional(v.string()),
  });

/** The engine checks a plan's options when they are used. */
const savedGame = v.object({
  id: v.string(),
  plan: v.object({
    mode: v.picklist(MODES),
    options: /** @type {v.GenericSchema<Options>} */ (v.looseObject({})),
    countdown: v.optional(v.boolean()),
    skill: v.optional(whole()),
    replay: v.optional(v.string()),
  }),
  replay: v.string(),
  opponent: v.optional(v.string()),
});

const buildFormats = () => ({
  settings: settings(),
  records: v.array(record()),
  recent: v.array(record()),
  games: v.array(savedGame),
});

/** @type {Formats | undefined} */
let formats;

/** @typedef {ReturnType<typeof buildFormats>} Formats */
/** @typedef {{ [Name in keyof Formats]: v.InferOutput<Formats[Name]> }} Documents */
/** @typedef {Documents["records"][number]} GameRecord */
/** @typedef {Documents["games"][number]} SavedGame */

/**
 * Reads a document, or says where it departs from its format.
 * @template {keyof Formats} Name
 * @param {Name} name
 * @param {unknown} data
 * @returns {{ data: Documents[Name], fault?: undefined } | { data?: undefined, fault: string }}
 */
export function check(name, data) {
  const { success, output, issues } = v.safeParse((formats ??= buildFormats())[name], data, {
    abortEarly: true,
  });
  // To the schema, an array is an object too.
  if (success && Array.isArray(output) === Array.isArray(data)) {
    return { data: /** @type {Documents[Name]} */ (output) };
  }
  const path = issues && v.getDotPath(issues[0]);
  return { fault: path ? `${name}.${path}` : name };
}
