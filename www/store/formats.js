// The shape of all that is stored or exported. What a release accepted stays acceptable for good.

import * as v from "valibot";
import {
  FAMILIES,
  LANGUAGE_CHOICES,
  PALETTES,
  SCENE_CHOICES,
  SKINS,
  THEMES,
  TOUCH_STYLES,
} from "../core/choices.js";
import { isDrill } from "../core/drills.js";
import { catalog, limitOf } from "../core/engine.js";
import { CONTROLS } from "../input/bindings.js";
import { withSetup } from "./old-plans.js";

/** @import { Aim, Kind, Custom, Handling, Mode, Setup } from "../../pkg/page.js" */
/** @import { Drill } from "../core/drills.js" */

const LAST_DATE = 8.64e15;
const MOST_COUNTED = 2 ** 32 - 1;

/** JSON can hold −0, which would be shown with its sign. @param {{ min?: number, max?: number }} [limit] */
const whole = ({ min = 0, max = Number.MAX_SAFE_INTEGER } = {}) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max), v.transform(Math.abs));

/** @param {keyof Handling | keyof Custom | "firstTo" | "msPerPiece"} option */
const limited = (option) => whole(limitOf(option));

/** This is a function, since it needs the engine's catalog. */
function buildFormats() {
  const ruleSets = v.picklist(catalog.ruleSets.map(({ name }) => name));
  const modes = v.picklist(catalog.menu.map(({ name }) => name));
  const bindings = v.record(v.picklist(CONTROLS), v.array(v.string()));
  const withVariants = catalog.menu.filter(({ variant }) => variant !== null);

  const custom = v.object({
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
    spins: v.picklist(catalog.spins),
    attack: v.picklist(catalog.attack),
    garbageDelay: limited("garbageDelay"),
    garbageCap: limited("garbageCap"),
    messiness: limited("messiness"),
  });

  const handling = {
    das: limited("das"),
    arr: limited("arr"),
    dasCut: limited("dasCut"),
    hardDropGuard: limited("hardDropGuard"),
    softDropFactor: v.union([limited("softDropFactor"), v.literal("instant")]),
    keepCharge: v.boolean(),
  };
  const player = { name: v.string(), keys: bindings, buttons: bindings, ...handling };

  /** Only what the player changed is stored. */
  const settings = v.object({
    // A mode's variant goes by the mode's name. The engine takes the nearest that it has.
    .../** @type {object} */ (
      Object.fromEntries(withVariants.map(({ name }) => [name, whole({ max: 1e6 })]))
    ),
    ...player,
    /** The two players at one device, by their places. */
    seats: v.record(v.string(), v.partial(v.object({ ...player, attack: limited("attack") }))),
    firstTo: limited("firstTo"),
    ghost: v.boolean(),
    effects: v.boolean(),
    language: v.picklist(LANGUAGE_CHOICES),
    theme: v.picklist(THEMES),
    skin: v.picklist(SKINS),
    scene: v.picklist(SCENE_CHOICES),
    palette: v.picklist(PALETTES),
    patterns: v.boolean(),
    narration: v.boolean(),
    touch: v.picklist(TOUCH_STYLES),
    /** The gestures that the player has been taught. */
    taught: v.array(v.string()),
    leftHanded: v.boolean(),
    haptics: v.boolean(),
    effectsVolume: whole({ max: 100 }),
    musicVolume: whole({ max: 100 }),
    muted: v.boolean(),
    // The rules of every mode that has none of its own in `families`.
    family: v.picklist(FAMILIES),
    families: v.record(modes, v.picklist(FAMILIES)),
    srsPlus: v.boolean(),
    /** The last game came from the Classic card, whose rules hold for it alone. */
    isClassic: v.boolean(),
    preset: ruleSets,
    custom: v.partial(custom),
    mode: modes,
    /** The last mode of each element whose attributes set its games apart. */
    modes: v.record(v.string(), modes),
    levels: v.record(ruleSets, whole()),
    /** The bot's milliseconds a piece, or 0 for the pace of its level. */
    botPace: v.union([limited("msPerPiece"), v.literal(0)]),
    /** How many bots a match has, and whether they make two teams with the player. */
    bots: whole({ min: 1, max: limitOf("seats").max - 1 }),
    hasTeams: v.boolean(),
    /** The player's taps a second, which hints and reviews keep to under classic rules. */
    tapRate: whole({ min: 1, max: 60 }),
    counters: v.record(
      v.string(),
      v.pipe(v.array(v.picklist(catalog.counters)), v.maxLength(limitOf("counters").max)),
    ),
    /** The setups that the player has named and kept, by their ids. */
    drills: v.record(
      v.string(),
      v.pipe(
        /** @type {v.GenericSchema<Drill>} */ (v.looseObject({ mode: modes, name: v.string() })),
        v.check((setup) => isDrill(setup)),
      ),
    ),
    lastDrill: whole(),
    trainer: v.boolean(),
    /** The player has asked for the figures and the review of a game, and so gets them unasked. */
    wantsDetail: v.boolean(),
    /** A mistake is tried again at its game's speed, and not with gravity off. */
    retriesAtSpeed: v.boolean(),
  });

  /** A setup, and what the shell adds to it. */
  const presentPlan = v.object({
    /** The engine checks the rest of it when it is used. */
    setup: /** @type {v.GenericSchema<Setup & { mode: Mode }>} */ (v.looseObject({ mode: modes })),
    /** What each of two at this device plays with. */
    devices: v.optional(v.array(v.union([whole(), v.literal("keys")]))),
    countdown: v.optional(v.boolean()),
    /** The game goes on from the end of this, instead of from the start. */
    replay: v.optional(v.string()),
    /** The locks and edits in that replay, and how many of them cannot be undone. */
    turns: v.optional(whole()),
    floor: v.optional(whole()),
    /** Each retry deals another of this pattern's queues. */
    pattern: v.optional(v.string()),
    /** The editor's form, as it was left at the position that `at` names. The engine checks it when it is used. */
    draft: v.optional(
      v.object({
        at: v.string(),
        position: v.object({
          board: v.array(v.string()),
          queue: v.string(),
          hold: v.optional(/** @type {v.GenericSchema<Kind>} */ (v.string())),
        }),
        choices: v.object({
          aim: v.optional(/** @type {v.GenericSchema<Aim>} */ (v.string())),
          lines: whole(),
          pieces: v.optional(whole()),
          height: whole(),
        }),
      }),
    ),
    /** The id of the journey's stage that it is. */
    stage: v.optional(v.string()),
    /** The code of the challenge that it is a try at. */
    challenge: v.optional(v.string()),
    /** The game is only there to hold the draft of a puzzle. */
    isForPuzzle: v.optional(v.boolean()),
    /** The finesse trainer is on, whatever the settings say. */
    trainer: v.optional(v.boolean()),
  });

  const plan = v.pipe(v.unknown(), v.transform(withSetup), presentPlan);

  const result = v.object({
    id: v.string(),
    date: whole({ max: LAST_DATE }),
    rules: ruleSets,
    mode: modes,
    goal: v.optional(whole()),
    day: v.optional(whole()),
    startLevel: v.optional(whole()),
    /** Only the game of a named setup has a `setupId`, a `name`, a `ranking` and a `count`. */
    setupId: v.optional(whole()),
    name: v.optional(v.string()),
    ranking: v.optional(v.picklist(catalog.rankings)),
    count: v.optional(whole({ max: MOST_COUNTED })),
    grade: v.optional(v.picklist(catalog.grades)),
    score: whole(),
    lines: whole(),
    level: whole(),
    pieces: whole(),
    timeMs: whole(),
    /** Pieces that took too many presses, where that was judged. */
    faults: v.optional(whole()),
    /** It entered its table, though it may have been beaten out of it since. */
    isRanked: v.optional(v.boolean()),
    isCustom: v.optional(v.boolean()),
    replay: v.optional(v.string()),
    /** A game that was played to its end has this, so that its results can be shown again. */
    plan: v.optional(plan),
    /** A game that was given up has this instead, so that it can be taken up again. */
    unfinished: v.optional(plan),
  });

  const saved = v.object({
    id: v.string(),
    date: whole({ max: LAST_DATE }),
    /** That of the element in which it was played. A game from the first release has none. */
    scope: v.optional(v.string()),
    plan,
    /** Its replay is this many records under `page/<id>/`, and then `rest`. */
    pages: v.optional(whole()),
    rest: v.optional(v.string()),
    /** Earlier releases saved the whole replay instead. */
    replay: v.optional(v.string()),
    /** The element's place among those on its page. */
    element: v.optional(whole()),
    /** With the date, these tell the games on the menu apart. */
    rules: v.optional(ruleSets),
    score: v.optional(whole()),
    lines: v.optional(whole()),
    /** The first release kept the opponent's well apart from the replay. */
    opponent: v.optional(v.string()),
    /** The player left it for the menu, so the next visit opens there. */
    isPutAway: v.optional(v.boolean()),
  });

  const cells = v.array(v.strictTuple([whole(), whole()]));
  const reasons = v.picklist(catalog.reasons);

  /** What the review of one game or round found. */
  const note = v.object({
    date: whole({ max: LAST_DATE }),
    accuracy: whole({ max: 100 }),
    /** How many mistakes and blunders had each reason. */
    reasons: v.record(reasons, whole()),
    /** The presses wasted on each placement, which is a piece and then each cell's column and row. */
    wastes: v.record(v.pipe(v.string(), v.regex(/^[IJLOSTZ]\d{8}$/)), whole()),
    /** The worst of each of the commonest reasons, and how often in a row it has been solved since. */
    positions: v.array(
      v.object({
        reason: reasons,
        replay: v.string(),
        played: cells,
        better: cells,
        solved: whole(),
      }),
    ),
  });

  /** It is stored under its code. */
  const challenge = v.object({
    date: whole({ max: LAST_DATE }),
    best: v.optional(v.object({ replay: v.string(), merit: whole() })),
    /** The player keeps its standings. */
    isCollecting: v.optional(v.boolean()),
  });

  /** Someone's result in a challenge, or else the `cause` for which it was left out. */
  const handed = v.object({
    name: v.string(),
    replay: v.optional(v.string()),
    isRemoved: v.optional(v.boolean()),
    cause: v.optional(
      v.partial(
        v.object({
          key: v.string(),
          values: v.record(v.string(), v.string()),
          message: v.string(),
        }),
      ),
    ),
  });

  return {
    settings: v.partial(settings),
    result,
    saved,
    note,
    challenge,
    handed,
    flag: v.boolean(),
    learned: whole(),
  };
}

/** @type {Formats | undefined} */
let formats;

/** @typedef {ReturnType<typeof buildFormats>} Formats */
/** @typedef {{ [Name in keyof Formats]: v.InferOutput<Formats[Name]> }} Shapes */
/** @typedef {Shapes["result"]} Result */
/** @typedef {Shapes["saved"]} SavedGame */
/** @typedef {SavedGame["plan"]} Plan */
/** @typedef {Shapes["note"]} Note */
/** @typedef {Shapes["challenge"]} Challenge */
/** @typedef {Shapes["handed"]} Handed */
/** @typedef {Omit<Note, "date">} Finding */

/**
 * Reads a value, or gives the path at which it departs from its format.
 * @template {keyof Formats} Name
 * @param {Name} name
 * @param {unknown} data
 * @returns {{ data: Shapes[Name], fault?: undefined } | { data?: undefined, fault: string[] }}
 */
export function check(name, data) {
  const schema = (formats ??= buildFormats())[name];
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  // To the schema, an array is an object too.
  if (success && !Array.isArray(data)) return { data: /** @type {Shapes[Name]} */ (output) };
  return { fault: issues?.[0].path?.map(({ key }) => String(key)) ?? [] };
}
