// What the lists of results and the history have in common.

import { dayOf } from "../core/days.js";
import { Tetris, catalog, consume, modeOf, ruleSet } from "../core/engine.js";

/** @import { Result } from "./formats.js" */

export const LISTS = /** @type {const} */ (["best", "recent", "pinned"]);

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** A replay ends in its checksum, so this names a game however it was reached. @param {string} replay */
export const checksumOf = (replay) => replay.slice(-12);

/** A result as this release would have filed it. @param {Result} result */
export const completed = (result) => withStartLevel(withDay(result));

/** What has been read from replays, by their results' ids. @type {Map<string, number | undefined>} */
const startLevels = new Map();

/** Earlier releases had one classic table for all starting levels, which only a replay tells apart. @param {Result} result */
function withStartLevel(result) {
  const { rules, mode, replay, startLevel, setupId, isCustom } = result;
  const isOpen = rules === "classic" && catalog.speedingUp.includes(mode) && !isCustom;
  if (!isOpen || !replay || (startLevel ?? setupId) !== undefined) return result;
  return { ...result, startLevel: startLevelOf(result) };
}

/** Undefined if its replay cannot be opened. @param {Result} result */
export function startLevelOf({ id, replay = "" }) {
  if (!startLevels.has(id)) startLevels.set(id, startLevelIn(replay));
  return startLevels.get(id);
}

/** @param {string} replay */
function startLevelIn(replay) {
  try {
    return consume(Tetris.fromReplay(replay), (tetris) => {
      const { rules = "modern", level = ruleSet(rules).levels.min } = tetris.setup();
      return level;
    });
  } catch {
    return undefined;
  }
}

/** A daily from the first release does not name its day, so the day of its end stands in. @param {Result} result */
function withDay(result) {
  const isKnown = result.day || !modeOf(result.mode).isDaily;
  return isKnown ? result : { ...result, day: dayOf(new Date(result.date)) };
}
