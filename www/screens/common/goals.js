// A goal, in words.

import { listed, minutes } from "./figures.js";

/** @import { Aim, Goal, Setup } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

/** The aims that a puzzle can have. @typedef {Exclude<Aim, "time" | "t-spin" | "combo" | "spin" | "surge" | "pearl" | "duel">} PuzzleAim */

/** @type {(t: Words, goal: Pick<Goal, "aim" | "lines"> & Partial<Goal>) => string} */
export function goalName(t, { aim, lines, count = 1, timeMs = 0 }) {
  if (aim === "time") return t("goal.time", { count: timeMs / 1000 });
  if (aim === "combo") return t("goal.combo", { count });
  if (aim === "dig" && lines) return t("goal.digRows", { count: lines });
  if (aim === "fourfall" && count > 1) return t("goal.fours", { count });
  const name = t(`goal.${aim}`, { count: lines });
  return count > 1 ? t("goal.times", { goal: name, count }) : name;
}

/** A goal, with the twist that a player could not tell from it. @type {(t: Words, goal: Goal, setup: Setup) => string} */
export function goalWithTwist(t, goal, { fade, garbage }) {
  const name = goalName(t, goal);
  if (fade) return t("goal.fading", { goal: name });
  return garbage ? t("goal.rising", { goal: name }) : name;
}

/** With the pieces and the time that it may take. @type {(t: Words, goal: Goal) => string} */
export const goalInFull = (t, goal) =>
  listed(
    goalName(t, goal),
    goal.pieces > 0 && t("results.pieces", { count: goal.pieces }),
    goal.aim !== "time" && goal.timeMs > 0 && minutes(goal.timeMs / 1000),
  );

/** @type {Partial<Record<Goal["aim"], "lines" | "rows" | "seconds" | "duel">>} */
const UNITS = { lines: "lines", dig: "rows", pearl: "rows", time: "seconds", duel: "duel" };

/** What is left of a goal that has a size. @type {(t: Words, goal: Goal, count?: number) => string} */
export const leftWords = (t, { aim }, count) =>
  count === undefined ? "" : t(`quest.left.${UNITS[aim] ?? "deeds"}`, { count });
