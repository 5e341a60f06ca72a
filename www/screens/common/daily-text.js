// A daily's result, as text that is fit for a chat.

import { dayName, paceOf } from "./figures.js";
import { goalName } from "./goals.js";

/** @import { Measure, Verdict } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** @param {{ t: Words, verdict: Verdict, by: Measure, day: number, streak: number }} daily */
export const dailyLines = ({ t, verdict: { goal, stars, figure }, by, day, streak }) => [
  `${t("name")} ${dayName(day)} · ${goalName(t, goal)}`,
  `${starText(stars)} ${t(`measure.${by}`, { count: figure })}`,
  ...(streak > 1 ? [`🔥 ${t("home.streak", { count: streak })}`] : []),
];

/** That of the sprint which `mode: "daily"` is. @type {(t: Words, day: number, result: string, game: { pieces: number, timeMs: number }) => string} */
export const dailyText = (t, day, result, game) =>
  t("results.daily", { date: dayName(day), result, pace: t.number(paceOf(game), 2) });
