// How the screens put a game's result into words.

import { modeOf } from "../core/engine.js";

/** @import { Mode, Table } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */

/** @param {Mode} mode */
export const isRace = (mode) => modeOf(mode).ranking === "time";

/**
 * The figure that a game is ranked by.
 * @param {Words} t
 * @param {{ mode: Mode, score: number, timeMs: number }} game
 */
export const resultOf = (t, { mode, score, timeMs }) =>
  isRace(mode) ? t.duration(timeMs) : t.number(score);

/** As 2026-12-25. @param {number} day A daily's seed. */
export const dayName = (day) => String(day).replace(/(..)(..)$/, "-$1-$2");

/**
 * @param {Words} t
 * @param {Table} table
 */
export const tableName = (t, { rules, mode, goal, day }) =>
  `${t(`rules.${rules}`)} · ${t(`mode.${mode}`)} ${day ? dayName(day) : (goal ?? "")}`.trim();
