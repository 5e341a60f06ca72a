// The one owner of the settings in force. From weakest to strongest, they are: the defaults, the
// site's suggestions, the player's choices, and the game that the site asks for.

import { builtInDrills, drillIdOf } from "../core/drills.js";
import { catalog, limitOf, modeOf, setupFor } from "../core/engine.js";
import { Notifier } from "../core/notifier.js";
import { CONTROLS, DEFAULT_BUTTONS, DEFAULT_KEYS, SIDES } from "../input/bindings.js";
import { flatten, nest } from "./records.js";

/** @import { Handling, Mode, Options } from "../../pkg/page.js" */
/** @import { Drill } from "../core/drills.js" */
/** @import { Bindings, Control } from "../input/bindings.js" */
/** @import { Plan, Shapes } from "./formats.js" */
/** @import { Store } from "./store.js" */

/** A game of the menu. The Classic card is endless under classic rules. @typedef {{ mode: Mode, isClassic: boolean }} MenuGame */
/** @typedef {Partial<Record<Mode, number>>} Variants */
/** @typedef {Shapes["settings"] & Variants} Changes */
/** @typedef {Omit<Required<Shapes["settings"]>, "keys" | "buttons"> & Variants & { keys: Bindings, buttons: Bindings }} Values */

/**
 * What an element's attributes ask for.
 * @typedef {object} Site
 * @property {Options} options
 * @property {string} [bot] The address of its own bot's script.
 * @property {string} [challenge] The code of the one game that it shows.
 * @property {string} scope The same for elements that ask for the same games; empty if they ask nothing.
 * @property {number} [element] Its place among the games on its page.
 * @property {Changes} suggested These hold until the player has a choice of their own.
 * @property {Changes} pinned Every visit starts from these, so a change to one is not stored.
 */

/** @satisfies {Changes} */
const DEFAULTS = {
  keepCharge: false,
  language: "auto",
  ghost: true,
  theme: "dark",
  skin: "joined",
  scene: "varied",
  wantsDetail: false,
  retriesAtSpeed: false,
  palette: "standard",
  patterns: false,
  narration: false,
  touch: "gestures",
  taught: [],
  leftHanded: false,
  haptics: false,
  effectsVolume: 70,
  musicVolume: 60,
  muted: false,
  family: "modern",
  families: {},
  srsPlus: false,
  isClassic: false,
  preset: "modern",
  custom: {},
  mode: "endless",
  modes: {},
  levels: {},
  botPace: 0,
  bots: 1,
  hasTeams: false,
  tapRate: 10,
  counters: {},
  drills: {},
  lastDrill: 0,
  trainer: false,
  name: "",
  seats: {},
  firstTo: 3,
};

/** A player who was here in the first release keeps what it gave them. @satisfies {Changes} */
const INHERITED = { touch: "buttons", taught: ["drag", "tap", "flickUp", "flickDown", "dragDown"] };

/** @param {Pick<Values, keyof Handling>} values */
const handlingIn = ({ das, arr, dasCut, hardDropGuard, softDropFactor, keepCharge }) => ({
  das,
  arr,
  dasCut,
  hardDropGuard,
  softDropFactor,
  keepCharge,
});

export class Settings extends Notifier {
  /** @type {Site} */
  #site = { options: {}, scope: "", suggested: {}, pinned: {} };
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  #prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  #store;
  #current;

  /**
   * @param {Store} store
   * @param {AbortSignal} signal
   */
  constructor(store, signal) {
    super();
    this.#store = store;
    this.#current = this.#gather();
    store.watch(() => this.#update(), signal);
    this.#prefersStill.addEventListener("change", () => this.#update(), { signal });
    this.#prefersLight.addEventListener("change", () => this.notify(), { signal });
  }

  get current() {
    return this.#current;
  }

  get site() {
    return this.#site;
  }

  set site(site) {
    this.#site = site;
    this.#update();
  }

  get handling() {
    return handlingIn(this.current);
  }

  /** The two players at this device. The first begins with its owner's handling. */
  get seats() {
    return SIDES.map((keys, place) => {
      const { buttons, seats } = this.current;
      const own = seats[place] ?? {};
      const values = {
        ...this.current,
        ...(place && { ...catalog.handling, keepCharge: false }),
        ...own,
      };
      return {
        name: own.name ?? "",
        attack: own.attack ?? limitOf("attack").max,
        keys: { ...keys, ...own.keys },
        buttons: { ...buttons, ...own.buttons },
        handling: handlingIn(values),
      };
    });
  }

  /** The attributes by which CSS follows the settings. */
  get look() {
    const { theme, palette, touch, leftHanded, effects } = this.current;
    const shown = theme === "auto" && this.#prefersLight.matches ? "light" : theme;
    return { theme: shown, palette, touch, hand: leftHanded ? "left" : "right", effects };
  }

  /** Whether the player or the site has ever said what to play. */
  get hasChosenMode() {
    return !!this.#site.scope || this.#store.all("setting").has("mode");
  }

  /** The built-in drills, and then the player's own. @returns {Drill[]} */
  get drills() {
    return [...builtInDrills(), ...Object.values(this.current.drills)];
  }

  /**
   * The last game that has options. The journey, the drills and the game of the day have none, so Endless stands in.
   * @returns {MenuGame}
   */
  get lastWithOptions() {
    const { mode, isClassic } = this.current;
    const isGameOfDay = mode === "daily" && this.#site.options.mode !== mode;
    const isFixed = mode === "journey" || mode === "drill" || isGameOfDay;
    return { mode: isFixed ? "endless" : mode, isClassic };
  }

  get lastPlan() {
    const { mode, isClassic } = this.lastWithOptions;
    return this.planOf(mode, isClassic);
  }

  /** Each mode has its own rules, unless the site has set them for all. @param {Mode} mode */
  familyOf(mode) {
    const { families, family } = this.current;
    const usual = mode === "versus" && family === "modern" ? "league" : family;
    return this.#site.pinned.family ?? families[mode] ?? usual;
  }

  /** @type {(mode: Mode, family: Values["family"]) => void} */
  chooseFamily(mode, family) {
    const isPinned = !!this.#site.pinned.family;
    this.change(isPinned ? { family } : { families: { [mode]: family } });
  }

  /** The game that the menu starts for a mode. @type {(mode: Mode, isClassic?: boolean) => Plan} */
  planOf(mode, isClassic = false) {
    const { current, site } = this;
    if (mode === "drill") {
      const { drills } = this;
      return this.planOfDrill(
        drills.find((it) => drillIdOf(it) === current.lastDrill) ?? drills[0],
      );
    }
    const family = modeOf(mode).rules ?? (isClassic ? "classic" : this.familyOf(mode));
    const rules = family === "custom" ? current.preset : family;
    const setup = setupFor({
      mode,
      rules,
      custom: family === "custom" ? current.custom : {},
      srsPlus: current.srsPlus && (family !== "custom" || modeOf(mode).isDaily),
      level: Math.min(current.levels[rules] ?? 0, 2 ** 31),
      pinsLevel: site.options.level !== undefined,
      variant: current[mode],
      seed: site.options.seed,
      msPerPiece: current.botPace || undefined,
      bots: current.bots,
      hasTeams: current.hasTeams,
    });
    // The menu offers only some sizes of a goal, and none in words, but a site may ask for any.
    const { goal, mode: asked } = site.options;
    if (goal && mode === asked && (typeof goal === "string" || goal === current[mode]))
      setup.goal = goal;
    return { setup: setup.seats ? { ...setup, firstTo: current.firstTo } : setup };
  }

  /** SRS+ is the player's own choice, in a drill too. @type {(drill: Plan["setup"]) => Plan} */
  planOfDrill(drill) {
    const { rules = "modern", custom } = drill;
    const isPlus = this.current.srsPlus && rules === "modern" && !custom?.rotation;
    return { setup: isPlus ? { ...drill, custom: { ...custom, rotation: "srs+" } } : drill };
  }

  /** With no drill, it removes the one that has this id. @type {(id: number, drill?: Drill) => void} */
  keepDrill(id, drill) {
    this.#store.put("setting", `drills.${id}`, drill);
    this.#update();
  }

  /** A group, such as `keys`, changes only in the members that are given. @param {Changes} changes */
  change(changes) {
    const { pinned, scope } = this.#site;
    const pins = new Map(flatten(pinned));
    // Custom rules that name no preset are the first release's, so new ones always name theirs.
    const isCustom =
      changes.custom ||
      [changes.family, ...Object.values(changes.families ?? {})].includes("custom");
    const all = isCustom ? { preset: this.current.preset, ...changes } : changes;
    for (const [id, value] of flatten(all)) {
      if (pins.has(id)) pins.set(id, value);
      else this.#store.put("setting", id === "mode" && scope ? `modes.${scope}` : id, value);
    }
    this.site = { ...this.#site, pinned: nest(pins) };
  }

  /**
   * A key works one control only. Returns the one that it was taken from.
   * @param {"keys" | "buttons"} device
   * @param {Control} control
   * @param {string} code
   */
  bind(device, control, code) {
    const bindings = this.current[device];
    const without = (/** @type {Control} */ one) => bindings[one].filter((other) => other !== code);
    const losers = CONTROLS.filter((other) => other !== control && bindings[other].includes(code));
    const freed = Object.fromEntries(losers.map((other) => [other, without(other)]));
    this.change({ [device]: { ...freed, [control]: [...without(control), code] } });
    return losers.at(0);
  }

  /** What the player has been taught stays taught. */
  reset() {
    this.#replace(new Map([...this.#store.all("setting")].filter(([id]) => id === "taught")));
  }

  /** Returns a function that puts every setting back as it is now. */
  snapshot() {
    const stored = this.#store.all("setting");
    const site = this.#site;
    return () => {
      this.#site = site;
      this.#replace(stored);
    };
  }

  /** The player's drills are their work, and not a preference, so they stay. @param {Map<string, unknown>} records */
  #replace(records) {
    for (const [id] of [...this.#store.all("setting"), ...records]) {
      if (!id.startsWith("drills.")) this.#store.put("setting", id, records.get(id));
    }
    this.#update();
  }

  #update() {
    const before = JSON.stringify(this.#current);
    this.#current = this.#gather();
    if (JSON.stringify(this.#current) !== before) this.notify();
  }

  /** @returns {Values} */
  #gather() {
    const { scope, suggested, pinned } = this.#site;
    const chosen = nest(this.#store.all("setting"));
    return {
      ...DEFAULTS,
      ...catalog?.handling,
      effects: !this.#prefersStill.matches,
      ...(this.#store.isInherited && INHERITED),
      ...((chosen.custom || chosen.family === "custom") && { preset: "simple" }),
      ...suggested,
      ...chosen,
      mode: (scope ? chosen.modes?.[scope] : chosen.mode) ?? DEFAULTS.mode,
      ...pinned,
      isClassic: !!chosen.isClassic && !scope && chosen.mode === DEFAULTS.mode,
      keys: { ...DEFAULT_KEYS, ...chosen.keys },
      buttons: { ...DEFAULT_BUTTONS, ...chosen.buttons },
      levels: { ...chosen.levels, ...pinned.levels },
    };
  }
}
