// The daily's streak, and the last seven days with a mark on each that counts.

import { dateOf, longestStreakOf, streakOf, weekUpTo } from "../../core/days.js";
import { classOfDay } from "../common/day-square.js";

/** @typedef {Pick<import("./menu.jsx").Data, "t" | "today" | "dailies">} Days */

/** When a streak has ended, the longest is there to be beaten. @param {Days} days */
export function streakWords({ t, today, dailies }) {
  const streak = streakOf(dailies, today);
  if (streak) return t("home.streak", { count: streak });
  const longest = longestStreakOf(dailies);
  return longest > 1 && t("home.longestStreak", { count: longest });
}

/** @param {Days} props */
export const Week = ({ t, today, dailies }) => (
  <span class="week" aria-hidden={true}>
    {weekUpTo(today).map((day) => (
      <i class={classOfDay(dailies.get(day), day === today)}>
        {t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" })}
      </i>
    ))}
  </span>
);
