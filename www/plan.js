// From the menu's choices to the engine's options.

import { ruleSet, speedsUp } from "./engine.js";
import { traitsOf } from "./modes.js";

/** @import { Options } from "../pkg/lean/fourfall.js" */
/** @import { MenuMode } from "./modes.js" */
/** @import { Settings } from "./store/settings.js" */

/**
 * A game that can be started, and started again.
 * @typedef {object} Plan
 * @property {MenuMode} mode
 * @property {Options} options
 * @property {boolean} [countdown]
 * @property {number} [skill] The opponent's, in versus.
 * @property {string} [replay] The game goes on from the end of this, instead of from `options`.
 */

/** @param {Settings} settings */
export const rulesOf = ({ family, preset }) => (family === "custom" ? preset : family);

/** @param {Settings} settings */
export function levelOf(settings) {
  const rules = rulesOf(settings);
  const { min, max } = ruleSet(rules).levels;
  return Math.max(min, Math.min(max, settings.levels[rules] ?? min));
}

/** The UTC date as a number, such as 20261225. */
const dailySeed = () => Number(new Date().toISOString().slice(0, 10).replaceAll("-", ""));

/**
 * @param {Settings} settings
 * @param {MenuMode} mode
 * @param {Options} [site] The seed and level that the site asks for.
 * @returns {Plan}
 */
export function planFor(settings, mode, { seed, level } = {}) {
  const countdown = !!traitsOf(mode).isShort;
  if (mode === "daily") return { mode, countdown, options: { mode: "sprint", seed: dailySeed() } };
  const rules = rulesOf(settings);
  const custom = settings.family === "custom" ? settings.custom : {};
  /** @type {Options} */
  const options = { rules, mode, seed, custom, level: level && levelOf(settings) };
  if (mode === "sprint" || mode === "dig") options.goal = settings[mode];
  if (speedsUp(mode)) options.level = levelOf(settings);
  if (mode === "zen" && level === undefined) {
    // Speeds count from 1 under every rule set, and 0 is none.
    const { min, max } = ruleSet(rules).levels;
    if (settings.zen) options.level = Math.min(max, min + settings.zen - 1);
    else options.custom = { ...custom, gravity: "off" };
  }
  return { mode, countdown, options, ...(mode === "versus" && { skill: settings.versus }) };
}
