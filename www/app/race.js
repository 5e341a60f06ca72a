// A link to beat: the same pieces, against the recording of a friend's game.

import { Tetris, consume, modeOf } from "../core/engine.js";
import { challengeScreen } from "../screens/challenge.js";

/** @import { Kit } from "./routes.js" */

/**
 * Throws if the link cannot be opened.
 * @param {string} link
 * @param {Pick<Kit, "t" | "screens" | "go">} kit
 */
export function offerRace(link, { t, screens, go }) {
  const { state, options, race } = consume(Tetris.fromReplay(link), (tetris) => ({
    state: tetris.state(),
    options: tetris.options(),
    race: tetris.replay(),
  }));
  // A match, or a board that was edited on the way, cannot be played again alike.
  if (state.opponent || modeOf(state.mode).isEditable) return go.watch(race);
  const plan = { mode: state.mode, options, race, countdown: true };
  const offer = () => {
    go.home({ keepsLink: true });
    const actions = {
      race: () => go.retry(plan),
      watch: () => go.watch(race, offer),
      menu: () => go.home(),
    };
    screens.push(() => challengeScreen({ t, plan, state }, actions));
  };
  return offer();
}
