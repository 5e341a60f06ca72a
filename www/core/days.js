// The days of the daily, which are dates written as numbers, such as 20261225.

/** The start of a day, in UTC. @param {number} day */
export const dateOf = (day) =>
  new Date(Date.UTC(Math.floor(day / 1e4), (Math.floor(day / 100) % 100) - 1, day % 100));

/** The day of a moment, in UTC. @param {Date} date */
export const dayOf = (date) =>
  date.getUTCFullYear() * 1e4 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();

/** Today by the player's own calendar, and in UTC. */
export function todays() {
  const now = new Date();
  const local = now.getFullYear() * 1e4 + (now.getMonth() + 1) * 100 + now.getDate();
  return { local, utc: dayOf(now) };
}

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

/** @param {Map<number, unknown>} played */
export function longestStreakOf(played) {
  const ends = [...played.keys()].filter((day) => !played.has(dayAfter(day, 1)));
  return Math.max(0, ...ends.map((day) => streakOf(played, day)));
}

/** Calls `act` whenever either of today's dates has changed. @type {(act: () => void, signal: AbortSignal) => void} */
export function watchDay(act, signal) {
  let timer = 0;
  let known = todays();
  function check() {
    const before = known;
    known = todays();
    const midnight = Math.min(new Date().setHours(24, 0, 0, 0), +dateOf(dayAfter(known.utc, 1)));
    clearTimeout(timer);
    timer = window.setTimeout(check, midnight - Date.now());
    if (known.local !== before.local || known.utc !== before.utc) act();
  }
  check();
  // A timer stands still while the device sleeps.
  document.addEventListener("visibilitychange", check, { signal });
  addEventListener("focus", check, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** The seven days that end with this one. @param {number} day */
export const weekUpTo = (day) => [-6, -5, -4, -3, -2, -1, 0].map((days) => dayAfter(day, days));

/** A day that counts by its tries alone has neither stars nor a time. @param {{ stars?: number, sprint?: unknown }} [day] */
export const isWon = (day) => !!(day?.stars || day?.sprint);
