// Advice for a game that runs on the engine without the bot.

import { Tetris } from "../../pkg/fourfall.js";

/**
 * The bot's choice at the end of a replay. It thinks a slice a frame, so play goes on meanwhile.
 * @param {string} replay
 * @param {() => boolean} isWanted
 */
export async function findHint(replay, isWanted) {
  const tetris = Tetris.fromReplay(replay);
  try {
    while (tetris.landing() && isWanted()) {
      const hint = tetris.ponder();
      if (hint) return hint;
      await new Promise(requestAnimationFrame);
    }
  } finally {
    tetris.free();
  }
}
