// A link to beat: the same pieces, against the recording of a friend's game.

import { Tetris, consume, modeOf } from "../core/engine.js";
import { challengeScreen } from "../screens/race/challenge.jsx";
import { leadOf } from "../screens/game/match.jsx";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { Kit } from "./routes.js" */

/**
 * Throws if the link cannot be opened.
 * @param {string} link
 * @param {Pick<Kit, "t" | "screens" | "results" | "go">} kit
 */
export function offerRace(link, { t, screens, results, go }) {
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
    const own = bestOnSamePieces(results, state, race);
    const actions = {
      race: () => go.retry(plan),
      watch: () => go.watch(race, offer),
      menu: () => go.home(),
    };
    screens.push(() => challengeScreen({ t, plan, state, own }, actions));
  };
  return offer();
}

/** A link may be the answer to one that was sent from here. @type {(results: Kit["results"], state: State, race: string) => State | undefined} */
function bestOnSamePieces({ recent, tables }, { mode, rules, seed }, race) {
  const games = [...recent, ...[...tables.values()].flat()];
  const alike = games.filter((it) => it.mode === mode && it.rules === rules && it.replay !== race);
  const states = alike.flatMap(({ replay = "" }) => {
    try {
      return consume(Tetris.fromReplay(replay), (tetris) => tetris.state());
    } catch {
      return [];
    }
  });
  return states.filter((it) => it.seed === seed).sort((a, b) => leadOf(b, a))[0];
}
