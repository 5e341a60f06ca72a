// A made-up history, for the tests and the benchmark.

import { dayOf } from "../../www/core/days.js";

const MODES = ["sprint", "sprint", "endless", "sprint", "daily"];

/** Stored summaries of games that grow better, four hours apart up to `now`. */
export function pastGames(count, now = Date.now()) {
  const entries = Array.from({ length: count }, (_, place) => {
    const mode = MODES[place % MODES.length];
    const date = now - (count - place) * 4 * 3600_000;
    const form = 1 - place / count + ((place * 7919) % 31) / 100;
    const data = {
      ...{ id: `past-${place}`, date, rules: "modern", mode, isRanked: true },
      ...{ sprint: { goal: 40 }, daily: { day: dayOf(new Date(date)) } }[mode],
      ...{ score: Math.round(30_000 - 15_000 * form), lines: 40, level: 1, pieces: 103 },
      ...{ timeMs: Math.round(62_000 + 30_000 * form), faults: Math.round(8 + 25 * form) },
    };
    return [`summary/${mode}/${data.id}`, { version: 2, data }];
  });
  return Object.fromEntries(entries);
}

/** The database's entry for a record, which is one in Endless unless `fields` say otherwise. */
export function bestGame(fields) {
  const figures = { score: 1e6, lines: 0, level: 1, pieces: 9, timeMs: 9000 };
  const data = { id: "1", date: 1, rules: "modern", mode: "endless", ...figures, ...fields };
  return { "best/1": { version: 2, data } };
}
