// Makes the view of each place that is a screen, by joining the screen to the data that it shows.

import "../i18n/later-words.js";
import { Tetris, consume } from "../core/engine.js";
import { controlsIn } from "../input/bindings.js";
import { helpScreen } from "../screens/help/help.jsx";
import { challengeView, challengesView, newChallengeView } from "./challenge-place.js";
import { classicView } from "./classic-place.js";
import { drillsView, newDrillView } from "./drills-place.js";
import { importedView } from "./imported-place.js";
import { journeyView } from "./journey-place.js";
import { learnView } from "./learn-place.js";
import { localView, seatView } from "./local-place.js";
import { customView, optionsView } from "./options-place.js";
import { progressView } from "./progress-place.jsx";
import { raceView } from "./race-place.js";
import { settingsView } from "./settings-place.js";
import { versusView } from "./versus-place.js";

/** @import { Kit } from "../activities/kit.js" */
/** @import { PlaceNamed, ScreenPlace } from "../activities/place.js" */
/** @import { Store } from "../store/store.js" */
/** @import { View } from "../ui/screens.jsx" */

/**
 * What the routes hand to a screen. `amend` replaces the screen's place on the trail and opens
 * nothing, so that a reload or Back returns to the tab that the player has chosen.
 * @typedef {Kit & { store: Store, isOnline: boolean, amend(place: ScreenPlace): void }} Visit
 */

/** @type {(place: ScreenPlace, visit: Visit) => View} */
export function viewOf(place, visit) {
  switch (place.name) {
    case "journey":
      return journeyView(place, visit);
    case "versus":
      return versusView(visit);
    case "local":
      return localView(visit);
    case "seat":
      return seatView(place, visit);
    case "classic":
      return classicView(visit);
    case "race":
      return raceView(place, visit);
    case "newChallenge":
      return newChallengeView(visit);
    case "challenges":
      return challengesView(visit);
    case "challenge":
      return challengeView(place, visit);
    case "imported":
      return importedView(place, visit);
    case "learn":
      return learnView(place, visit);
    case "progress":
      return progressView(place, visit);
    case "drills":
      return drillsView(place, visit);
    case "newDrill":
      return newDrillView(visit);
    case "options":
      return optionsView(place, visit);
    case "custom":
      return customView(place, visit);
    case "settings":
      return settingsView(place, visit);
    case "help":
      return helpView(place, visit);
    default:
      throw new Error(`The present activity has no ${place.name}.`);
  }
}

/** @type {(place: PlaceNamed<"help">, visit: Visit) => View} */
function helpView({ plan }, { t, settings, devices, back }) {
  const { setup, replay } = plan ?? settings.lastPlan;
  const game = consume(replay ? Tetris.fromReplay(replay) : new Tetris(setup), (tetris) => ({
    controls: controlsIn(tetris),
    ruleSet: tetris.state().rules,
    rules: tetris.rules(),
  }));
  return () =>
    helpScreen({ t, settings: settings.current, device: devices.inUse, ...game }, { back });
}
