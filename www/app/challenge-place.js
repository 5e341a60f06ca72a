// Joins the screen that a `#race=` link opens to the friend's game, and to the player's own.

import { MENU } from "../activities/place.js";
import { Tetris, consume } from "../core/engine.js";
import { leadOf } from "../screens/game/match.jsx";
import { challengeScreen } from "../screens/challenge/challenge.jsx";

/** @import { State } from "../../pkg/fourfall.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Results } from "../store/results.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"challenge">, visit: Visit) => View} */
export function challengeView({ replay }, { t, results, go }) {
  const { state, options } = consume(Tetris.fromReplay(replay), (tetris) => ({
    state: tetris.state(),
    options: tetris.options(),
  }));
  const plan = { mode: state.mode, options, race: replay, countdown: true };
  const own = bestOnSamePieces(results, state, replay);
  const actions = {
    race: () => go({ name: "game", plan }),
    watch: () => go({ name: "replay", replay }),
    menu: () => go(MENU),
  };
  return () => challengeScreen({ t, plan, state, own }, actions);
}

/** The link may answer a challenge that was sent from here. @type {(results: Results, state: State, friendsReplay: string) => State | undefined} */
function bestOnSamePieces({ recent, tables }, { mode, rules, seed }, friendsReplay) {
  const games = [...recent, ...[...tables.values()].flat()];
  const alike = games.filter(
    (it) => it.mode === mode && it.rules === rules && it.replay !== friendsReplay,
  );
  const states = alike.flatMap(({ replay = "" }) => {
    try {
      return consume(Tetris.fromReplay(replay), (tetris) => tetris.state());
    } catch {
      return [];
    }
  });
  return states.filter((it) => it.seed === seed).sort((a, b) => leadOf(b, a))[0];
}
