// The last seven days, with a mark on each whose daily was won.

import { dateOf, weekUpTo } from "../../core/days.js";

/** @param {Pick<import("./menu.jsx").Data, "t" | "today" | "dailies">} props */
export const Week = ({ t, today, dailies }) => (
  <span class="week" aria-hidden={true}>
    {weekUpTo(today).map((day) => (
      <i class={`day ${dailies.has(day) ? "done" : day === today ? "today" : ""}`}>
        {t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" })}
      </i>
    ))}
  </span>
);
