// The daily's calendar, a month at a time, with its streak and the latest result to pass on.

import { h } from "preact";
import { useState } from "preact/hooks";
import { dateOf, dayAfter, dayOf, streakOf } from "../core/days.js";
import { button, tool } from "../ui/widgets.js";
import { dayName, resultOf } from "./figures.js";
import { tintOf } from "./pictures.js";
import { dailyText } from "./results.js";

/** @import { Words } from "../i18n/words.js" */
/** @import { Result } from "../store/formats.js" */

/** The first day of a month, so many after the one that `day` is in. @type {(day: number, months: number) => number} */
const monthAfter = (day, months) => dayOf(dateOf(day - (day % 100) + 1 + 100 * months));

/** @param {{ t: Words, dailies: Result[], today: number, copy(text: string): unknown }} props */
export function Calendar({ t, dailies, today, copy }) {
  const [first, setFirst] = useState(monthAfter(today, 0));
  const slowestFirst = dailies.toSorted((a, b) => b.timeMs - a.timeMs);
  const bests = new Map(slowestFirst.map((game) => [game.day, game]));
  const latest = bests.get(dailies.at(-1)?.day);

  const monday = dayAfter(first, -((dateOf(first).getUTCDay() + 6) % 7));
  const days = Array.from({ length: 42 }, (_, place) => dayAfter(monday, place));
  /** @param {number} day */
  function cell(day) {
    const best = bests.get(day);
    if (day < first) return h("i", {});
    const title = best && `${dayName(day)}: ${resultOf(t, best)}`;
    const look = best ? "done" : day === today ? "today" : "";
    return h(
      "i",
      { class: `day ${look}`, title, role: title && "img", "aria-label": title },
      day % 100,
    );
  }
  const weekday = (/** @type {number} */ day) =>
    h("small", {}, t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" }));
  const copyLatest = () =>
    latest && copy(dailyText(t, latest.day ?? 0, resultOf(t, latest), latest));
  return h(
    "div",
    { class: "card calendar", style: tintOf("daily") },
    h(
      "div",
      { class: "line" },
      h("h2", {}, t("mode.daily")),
      h("strong", {}, t("home.streak", { count: streakOf(bests, today) })),
    ),
    h(
      "div",
      { class: "line" },
      tool("left", t("progress.monthBefore"), () => setFirst(monthAfter(first, -1))),
      t.date(dateOf(first), { month: "long", year: "numeric", timeZone: "UTC" }),
      tool("right", t("progress.monthAfter"), () =>
        setFirst(Math.min(monthAfter(today, 0), monthAfter(first, 1))),
      ),
    ),
    h(
      "div",
      { class: "month" },
      days.slice(0, 7).map(weekday),
      days.filter((day) => day < monthAfter(first, 1)).map(cell),
    ),
    latest &&
      h(
        "div",
        { class: "line" },
        h("small", {}, `${dayName(latest.day ?? 0)}: ${resultOf(t, latest)}`),
        button(t("results.copy"), copyLatest),
      ),
  );
}
