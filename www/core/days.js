// The days of the daily, which are UTC dates written as numbers, such as 20261225.

/** @param {number} day */
export const dateOf = (day) =>
  new Date(Date.UTC(Math.floor(day / 1e4), (Math.floor(day / 100) % 100) - 1, day % 100));

/** @param {Date} date */
export const dayOf = (date) =>
  date.getUTCFullYear() * 1e4 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();

/** @type {(day: number, days: number) => number} */
export const dayAfter = (day, days) => dayOf(new Date(+dateOf(day) + days * 864e5));

/**
 * The days in a row up to today. Today does not break the run until it is over.
 * @param {{ has(day: number): boolean }} played
 * @param {number} today
 */
export function streakOf(played, today) {
  const last = played.has(today) ? today : dayAfter(today, -1);
  let streak = 0;
  while (played.has(dayAfter(last, -streak))) streak += 1;
  return streak;
}

/** Calls `act` whenever the day has changed. @type {(act: () => void, signal: AbortSignal) => void} */
export function watchDay(act, signal) {
  let timer = 0;
  let today = dayOf(new Date());
  function check() {
    const before = today;
    today = dayOf(new Date());
    clearTimeout(timer);
    timer = window.setTimeout(check, +dateOf(dayAfter(today, 1)) - Date.now());
    if (today !== before) act();
  }
  check();
  // A timer stands still while the device sleeps.
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("focus", check, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** The seven days that end with this one. @param {number} day */
export const weekUpTo = (day) => [-6, -5, -4, -3, -2, -1, 0].map((days) => dayAfter(day, days));
