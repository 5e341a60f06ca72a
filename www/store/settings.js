// The player's settings: what they changed, over the defaults.

import { catalog } from "../engine.js";
import { DEFAULT_BUTTONS, DEFAULT_KEYS } from "../input/bindings.js";

/** @import { Bindings } from "../input/bindings.js" */
/** @import { Documents } from "./formats.js" */

/** @typedef {Documents["settings"]} Changes */
/** @typedef {Omit<Required<Changes>, "keys" | "buttons"> & { keys: Bindings, buttons: Bindings }} Settings */

/**
 * @param {Changes} changes
 * @returns {Settings}
 */
export const withDefaults = (changes) => ({
  ...catalog?.handling,
  ghost: true,
  effects: true,
  theme: "dark",
  palette: "standard",
  patterns: false,
  narration: false,
  touch: "buttons",
  leftHanded: false,
  haptics: false,
  effectsVolume: 70,
  musicVolume: 40,
  muted: false,
  family: "modern",
  preset: "simple",
  custom: {},
  mode: "endless",
  levels: {},
  sprint: 40,
  dig: 10,
  versus: 1,
  zen: 1,
  trainer: false,
  ...changes,
  keys: { ...DEFAULT_KEYS, ...changes.keys },
  buttons: { ...DEFAULT_BUTTONS, ...changes.buttons },
});

/** @param {Settings} settings */
export const handlingOf = ({ das, arr, dasCut, hardDropGuard, softDropFactor }) => ({
  das,
  arr,
  dasCut,
  hardDropGuard,
  softDropFactor,
});
