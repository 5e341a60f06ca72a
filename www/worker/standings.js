// Works out a challenge's standings from the replays of its results.

import { Tetris, judgeResult } from "../../pkg/fourfall.js";

/** @import { SeatSummary } from "../../pkg/fourfall.js" */
/** @import { Entry, LeftOut, Standings } from "../core/challenges.js" */

const RESULTS_A_SLICE = 10;

/**
 * Each name has one row, with its best game.
 * @param {{ code: string, entries: Entry[], removed?: Entry[] }} challenge
 * @returns {Generator<number, Standings>}
 */
export function* standings({ code, entries, removed = [] }) {
  /** @type {Map<string, Entry & SeatSummary>} */
  const bests = new Map();
  /** Who handed in each game first. @type {Map<string, string>} */
  const owners = new Map();
  /** @type {Map<string, LeftOut>} */
  const leftOut = new Map();
  /** A link that is quoted in a reply is told of once. @type {(name: string, cause: LeftOut["cause"]) => unknown} */
  const leaveOut = (name, cause) => leftOut.set(JSON.stringify([name, cause]), { name, cause });
  for (const [done, { name, replay: pasted }] of entries.entries()) {
    if (done % RESULTS_A_SLICE === 0) yield done / entries.length;
    try {
      const game = { name, ...judgeResult(code, pasted), replay: tidy(pasted) };
      if (removed.some((it) => it.name === name && it.replay === game.replay)) continue;
      const owner = owners.get(game.replay) ?? name;
      if (!name) leaveOut(name, { key: "error.noName" });
      else if (keyOf(owner) !== keyOf(name))
        leaveOut(name, { key: "error.sameGame", values: { name: owner } });
      else {
        owners.set(game.replay, owner);
        if (game.merit > (bests.get(keyOf(name))?.merit ?? -1)) bests.set(keyOf(name), game);
      }
    } catch (error) {
      const { key, message } = Object(error);
      // A link with no replay in it has been cut before that began.
      leaveOut(name, { key: key === "refusal.notAReplay" ? "refusal.cut" : key, message });
    }
  }
  const games = [...bests.values()].sort((a, b) => b.merit - a.merit);
  const placeOf = (/** @type {number} */ merit) => games.findIndex((it) => it.merit === merit) + 1;
  return {
    rows: games.map((game) => ({ ...game, place: placeOf(game.merit) })),
    leftOut: [...leftOut.values()],
  };
}

/** People type their names with and without capitals. @param {string} name */
const keyOf = (name) => name.normalize("NFKC").toLowerCase();

/** The replay alone, without the chat around it. @param {string} pasted */
function tidy(pasted) {
  const tetris = Tetris.fromReplay(pasted);
  const replay = tetris.replay();
  tetris.free();
  return replay;
}
