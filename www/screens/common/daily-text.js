// A daily's result, as text that is fit for a chat.

import { dayAfter, isWon, streakOf, weekUpTo } from "../../core/days.js";
import { Tetris, consume } from "../../core/engine.js";
import { addressWith } from "../../core/links.js";
import { dayName, listed, paceOf } from "./figures.js";
import { goalWithTwist, leftWords } from "./goals.js";

/** @import { Goal } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Day } from "../../store/dailies.js" */

/** @param {number} stars */
export const starText = (stars) => "★".repeat(stars).padEnd(3, "☆");

/** Yellow for a win, and orange for a day that counts by its tries. @param {Day} [day] */
function squareOf(day) {
  if (!day) return "⬛";
  return isWon(day) ? "🟨" : "🟧";
}

/**
 * The chat message of a daily: its best result, its week and a link to the game.
 * @param {{ t: Words, day: number, days: Map<number, Day>, left?: number }} daily `left` is what a loss left of the goal.
 */
export function dailyMessage({ t, day, days, left }) {
  const { goal, setup } = consume(Tetris.fromDay(day), (tetris) => ({
    goal: /** @type {Goal} */ (tetris.goal()),
    setup: tetris.setup(),
  }));
  // The days before a player's first were not missed.
  const first = Math.min(day, ...days.keys());
  // Yesterday's daily may be played after today's.
  const last = days.has(dayAfter(day, 1)) ? dayAfter(day, 1) : day;
  const week = weekUpTo(last).filter((it) => it >= first);
  const streak = streakOf(days, last);
  const { stars = 0, figure } = days.get(day) ?? {};
  const by = setup.stars?.by ?? "pieces";
  const won = `${starText(stars)} ${figure === undefined ? "" : t(`measure.${by}`, { count: figure })}`;
  const squares = week.map((it) => squareOf(days.get(it))).join("");
  const lines = [
    `${t("name")} ${t("mode.daily")} ${dayName(day)}`,
    goalWithTwist(t, goal, setup),
    stars ? won : listed(t("stars.title0"), leftWords(t, goal, left)),
    `${squares} ${streak ? t("home.streak", { count: streak }) : ""}`,
    addressWith(),
  ];
  return lines.map((line) => line.trim()).join("\n");
}

/** That of the sprint which `mode: "daily"` is. @type {(t: Words, day: number, result: string, game: { pieces: number, timeMs: number }) => string} */
export const dailyText = (t, day, result, game) =>
  t("results.daily", { date: dayName(day), result, pace: t.number(paceOf(game), 2) });
