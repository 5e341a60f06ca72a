// How a day of the daily looks, in the menu's week and in the calendar.

import { isWon } from "../../core/days.js";

/** @import { Day } from "../../store/dailies.js" */

/** @type {(day: Day | undefined, isToday: boolean) => string} */
export function classOfDay(day, isToday) {
  if (day) return isWon(day) ? "day done" : "day done tried";
  return isToday ? "day today" : "day";
}
