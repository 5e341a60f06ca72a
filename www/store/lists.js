// What the lists of results and the history have in common.

import { dayOf } from "../core/days.js";
import { modeOf } from "../core/engine.js";

/** @import { Result } from "./formats.js" */

export const LISTS = /** @type {const} */ (["best", "recent", "pinned"]);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A daily from the first release does not name its day, so the day of its end stands in. @param {Result} result */
export function withDay(result) {
  const isKnown = result.day || !modeOf(result.mode).isDaily;
  return isKnown ? result : { ...result, day: dayOf(new Date(result.date)) };
}
