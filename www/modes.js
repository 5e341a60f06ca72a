// The menu's modes, and how the shell treats each. Their rules are the engine's.

import { limitOf, wholeNumbers } from "./engine.js";

/**
 * @typedef {object} Traits
 * @property {"score" | "time"} [rankedBy] Without it, the mode keeps no records.
 * @property {boolean} [isShort] It opens with a countdown, and Retry acts at once.
 * @property {boolean} [hasCoach]
 * @property {number[]} [goals] Those that the menu offers, the usual one first.
 */

/** @satisfies {Record<string, Traits>} */
const TRAITS = {
  endless: { rankedBy: "score" },
  marathon: { rankedBy: "score" },
  sprint: { rankedBy: "time", isShort: true, goals: [40, 20, 100] },
  ultra: { rankedBy: "score", isShort: true },
  dig: { rankedBy: "time", isShort: true, goals: [10, 18, 100] },
  daily: { rankedBy: "time", isShort: true },
  versus: { rankedBy: "time", isShort: true },
  zen: { hasCoach: true },
  practice: { hasCoach: true },
};

/** @typedef {keyof typeof TRAITS} MenuMode */

/** These names are stored, so none is ever taken away. */
export const MODES = /** @type {MenuMode[]} */ (Object.keys(TRAITS));

/** @type {(mode: MenuMode) => Traits} */
export const traitsOf = (mode) => TRAITS[mode];

/** @param {MenuMode} mode */
export const isRace = (mode) => traitsOf(mode).rankedBy === "time";

/** In versus, the goal is the opponent's skill. @param {MenuMode} mode */
export const goalsOf = (mode) =>
  mode === "versus" ? wholeNumbers(limitOf("skill")) : traitsOf(mode).goals;
