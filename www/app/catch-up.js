// Reviews the player's games that have no note yet, one after another, in the background.

import { Tetris, consume } from "../core/engine.js";
import { usesGestures } from "../activities/play/presses.js";
import { Thinker } from "../worker/thinker.js";

/** @import { Kit } from "../activities/kit.js" */

/** @typedef {Pick<Kit, "t" | "notes" | "settings" | "devices" | "screens">} CatchUpKit */

/** Nothing for a replay that cannot be opened. @param {{ replay?: string, date: number }} game */
export function roundsOf({ replay = "", date }) {
  try {
    const { rounds } = consume(Tetris.fromReplay(replay), (tetris) => tetris.summary());
    return rounds.map((_, round) => ({ replay, round, date: date + round }));
  } catch {
    return [];
  }
}

/**
 * Returns how many rounds are left, in an object that is kept up to date. The work stops when `isWanted` fails.
 * @type {(rounds: ReturnType<typeof roundsOf>, kit: CatchUpKit, isWanted: () => boolean) => { left: number }}
 */
export function catchUp(rounds, kit, isWanted) {
  const { notes, settings, screens } = kit;
  const lacking = rounds.filter((it) => notes.lacks(it, it.date)).sort((a, b) => b.date - a.date);
  const progress = { left: lacking.length };
  const hands = { tapRate: settings.current.tapRate, ignoresPresses: usesGestures(kit) };
  const life = new AbortController();
  const thinker = new Thinker(life.signal);
  const stopIfUnwanted = () => isWanted() || life.abort();
  async function work() {
    for (const { date, ...game } of lacking) {
      if (notes.lacks(game, date)) {
        const { note } = await thinker.run("review", { ...game, ...hands }, stopIfUnwanted);
        if (note) notes.keep(game, note, date);
      }
      progress.left -= 1;
      screens.refresh();
    }
  }
  // A review that fails costs only its note, and is tried again at the next visit.
  work()
    .catch(() => Object.assign(progress, { left: 0 }))
    .finally(() => life.abort());
  return progress;
}
