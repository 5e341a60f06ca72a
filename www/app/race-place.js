// Joins the screen that a `#race=` link opens to the friend's game, and to the player's own.

import { MENU } from "../activities/place.js";
import { Tetris, consume } from "../core/engine.js";
import { summaryIfSound } from "../core/games.js";
import { raceScreen } from "../screens/race/race.jsx";

/** @import { SeatSummary, Summary } from "../../pkg/page.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Results } from "../store/results.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"race">, visit: Visit) => View} */
export function raceView({ replay, answered }, { t, results, go }) {
  const { summary, options } = consume(Tetris.fromReplay(replay), (tetris) => ({
    summary: tetris.summary(),
    options: tetris.options(),
  }));
  /** @type {Plan} */
  const plan = {
    setup: { ...options, mode: summary.mode, seats: [{}, { kind: "ghost", replay }] },
    countdown: true,
  };
  const own = bestOnSamePieces(results, summary, replay);
  const actions = {
    race: () => go({ name: "game", plan }),
    watch: () => go({ name: "replay", replay }),
    menu: () => go(MENU),
  };
  return () => raceScreen({ t, plan, summary, own, answered }, actions);
}

/** The link may answer a challenge that was sent from here. @type {(results: Results, theirs: Summary, friendsReplay: string) => SeatSummary | undefined} */
function bestOnSamePieces({ recent, tables }, { mode, rules, name, seed }, friendsReplay) {
  const games = [...recent, ...[...tables.values()].flat()];
  const alike = games.filter(
    (it) => it.mode === mode && it.rules === rules && it.replay !== friendsReplay,
  );
  const summaries = alike.flatMap(({ replay = "" }) => summaryIfSound(replay) ?? []);
  const own = summaries
    .filter((it) => it.seed === seed && it.name === name)
    .map(({ seats }) => seats[0]);
  return own.sort((a, b) => b.merit - a.merit)[0];
}
