// The long searches. Each yields between slices of its work, so that it can also share a thread.

import { Tetris } from "../../pkg/fourfall.js";

export const JOBS = {
  /** The bot's choice at the end of a replay. @param {string} replay */
  *hint(replay) {
    const tetris = Tetris.fromReplay(replay);
    try {
      while (tetris.landing()) {
        const hint = tetris.hint();
        if (hint) return hint;
        yield;
      }
    } finally {
      tetris.free();
    }
  },
};
