// The daily's calendar, a month at a time, with its streak and the latest result to pass on.

import { useState } from "preact/hooks";
import { dateOf, dayAfter, dayOf, streakOf } from "../../core/days.js";
import { Tool } from "../../ui/widgets.jsx";
import { dailyMessage, dailyText, starText } from "../common/daily-text.js";
import { classOfDay } from "../common/day-square.js";
import { dayName, listed, resultOf } from "../common/figures.js";
import { tintOf } from "../common/pictures.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Day } from "../../store/dailies.js" */

/** The first day of the month that is `months` after that of `day`. @type {(day: number, months: number) => number} */
const monthAfter = (day, months) => dayOf(dateOf(day - (day % 100) + 1 + 100 * months));

/** @param {{ t: Words, dailies: Map<number, Day>, today: number, copy(text: string): unknown }} props */
export function Calendar({ t, dailies, today, copy }) {
  const [first, setFirst] = useState(monthAfter(today, 0));
  const latest = Math.max(0, ...dailies.keys());
  /** @param {number} day */
  function nameOf(day) {
    const { stars = 0, sprint } = dailies.get(day) ?? {};
    const result = listed((stars || !sprint) && starText(stars), sprint && resultOf(t, sprint));
    return `${dayName(day)}: ${result}`;
  }

  const streak = streakOf(dailies, today);
  const monday = dayAfter(first, -((dateOf(first).getUTCDay() + 6) % 7));
  const days = Array.from({ length: 42 }, (_, index) => dayAfter(monday, index));
  /** @param {number} day */
  function cell(day) {
    const best = dailies.get(day);
    if (day < first) return <i />;
    const title = best && nameOf(day);
    const look = classOfDay(best, day === today);
    return (
      <i class={look} title={title} role={title ? "img" : undefined} aria-label={title}>
        {day % 100}
      </i>
    );
  }
  const weekday = (/** @type {number} */ day) => (
    <small>{t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" })}</small>
  );
  function copyLatest() {
    const { sprint, stars, figure } = dailies.get(latest) ?? {};
    // The second release's daily puzzle left a star with no figure, and had no goal of the day.
    const isPuzzle = stars && figure === undefined;
    if (sprint) copy(dailyText(t, latest, resultOf(t, sprint), sprint));
    else if (isPuzzle) copy(`${t("name")} ${nameOf(latest)}`);
    else copy(dailyMessage({ t, day: latest, days: dailies }));
  }
  return (
    <div class="card calendar" style={tintOf("daily")}>
      <div class="line">
        <h2>{t("mode.daily")}</h2>
        <strong>{streak > 0 && t("home.streak", { count: streak })}</strong>
      </div>
      <div class="line">
        <Tool
          icon="left"
          label={t("progress.monthBefore")}
          onClick={() => setFirst(monthAfter(first, -1))}
        />
        {t.date(dateOf(first), { month: "long", year: "numeric", timeZone: "UTC" })}
        <Tool
          icon="right"
          label={t("progress.monthAfter")}
          onClick={() => setFirst(Math.min(monthAfter(today, 0), monthAfter(first, 1)))}
        />
      </div>
      <div class="month">
        {days.slice(0, 7).map(weekday)}
        {days.filter((day) => day < monthAfter(first, 1)).map(cell)}
      </div>
      {latest > 0 && (
        <div class="line">
          <small>{nameOf(latest)}</small>
          <button onClick={copyLatest}>{t("results.copy")}</button>
        </div>
      )}
    </div>
  );
}
