// How the screens put a game and its result into words.

import { isCustom, modeOf } from "../../core/engine.js";
import { opponentIn } from "../../core/games.js";

/** @import { Mode, RuleSet, Table } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */

/** @param {Mode} mode */
export const isTimed = (mode) => modeOf(mode).ranking === "time";

/**
 * The figure that a game is ranked by.
 * @param {Words} t
 * @param {{ mode: Mode, score: number, timeMs: number }} game
 */
export const resultOf = (t, { mode, score, timeMs }) =>
  isTimed(mode) ? t.clock(timeMs) : t.number(score);

/** As 2026-12-25. @param {number} day A daily's seed. */
export const dayName = (day) => String(day).replace(/(..)(..)$/, "-$1-$2");

/** @param {unknown[]} items */
export const listed = (...items) => items.filter(Boolean).join(" · ");

/** Such as "40 lines", where a mode has a choice. @type {(t: Words, mode: Mode, count?: number) => string} */
export const variantName = (t, mode, count) =>
  count !== undefined && t.has(`mode.${mode}.chosen`) ? t(`mode.${mode}.chosen`, { count }) : "";

/** @type {(t: Words, table: Table & { isCustom?: boolean }) => string} */
export const tableName = (t, { rules, mode, goal, day, isCustom }) =>
  listed(
    t(`mode.${mode}`),
    day ? dayName(day) : variantName(t, mode, goal),
    // A stage's rising rows and narrow well are no choice of the player's.
    mode !== "journey" && (mode !== "daily" || day) && t(`rules.${isCustom ? "custom" : rules}`),
  );

/** @type {(t: Words, plan: Plan, state: { rules: RuleSet, seed?: number }) => string} */
export const gameName = (t, { setup, stage }, { rules, seed }) =>
  setup.stars && (stage || setup.mode === "daily")
    ? listed(t(`mode.${setup.mode}`), stage ?? dayName(seed ?? 0))
    : tableName(t, {
        rules,
        day: modeOf(setup.mode).isDaily ? seed : undefined,
        mode: setup.mode,
        goal: typeof setup.goal === "number" ? setup.goal : opponentIn(setup)?.skill,
        isCustom: isCustom(setup),
      });
