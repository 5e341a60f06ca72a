// A daily's result, as text that is fit for a chat.

import { isWon, streakOf, weekUpTo } from "../../core/days.js";
import { dayName, listed, paceOf } from "./figures.js";
import { goalWithTwist, leftWords } from "./goals.js";

/** @import { Measure, Verdict } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Day } from "../../store/dailies.js" */
/** @import { Plan } from "../../store/formats.js" */

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** Yellow for a win, and orange for a day that counts by its tries. @param {Day} [day] */
function squareOf(day) {
  if (!day) return "⬛";
  return isWon(day) ? "🟨" : "🟧";
}

/** @param {{ t: Words, plan: Plan, verdict: Verdict, by: Measure, left?: number, day: number, days: Map<number, Day> }} daily */
export function dailyLines({ t, plan, verdict: { goal, stars, figure }, by, left, day, days }) {
  // The days before a player's first were not missed.
  const first = Math.min(day, ...days.keys());
  const week = weekUpTo(day).filter((it) => it >= first);
  const streak = streakOf(days, day);
  const best = days.get(day)?.stars ?? stars;
  // The figure of a worse try would be taken for that of the stars.
  const won = `${starText(best)} ${stars === best ? t(`measure.${by}`, { count: figure }) : ""}`;
  const squares = week.map((it) => squareOf(days.get(it))).join("");
  return [
    `${t("name")} ${t("mode.daily")} ${dayName(day)}`,
    goalWithTwist(t, goal, plan.setup),
    best ? won : listed(t("stars.title0"), leftWords(t, goal, left)),
    `${squares} ${streak ? t("home.streak", { count: streak }) : ""}`,
  ].map((line) => line.trim());
}

/** That of the sprint which `mode: "daily"` is. @type {(t: Words, day: number, result: string, game: { pieces: number, timeMs: number }) => string} */
export const dailyText = (t, day, result, game) =>
  t("results.daily", { date: dayName(day), result, pace: t.number(paceOf(game), 2) });
