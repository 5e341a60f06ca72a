// A puzzle's goal, in words.

/** @import { Goal } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */

/** @type {(t: Words, goal: Pick<Goal, "aim" | "lines">) => string} */
export const goalName = (t, { aim, lines }) => t(`goal.${aim}`, { count: lines });
