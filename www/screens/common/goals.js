// A puzzle's goal, in words.

/** @import { Aim, Goal } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */

/** A puzzle has no clock. @typedef {Exclude<Aim, "time">} PuzzleAim */

/** @type {(t: Words, goal: Pick<Goal, "aim" | "lines">) => string} */
export const goalName = (t, { aim, lines }) =>
  t(`goal.${/** @type {PuzzleAim} */ (aim)}`, { count: lines });
