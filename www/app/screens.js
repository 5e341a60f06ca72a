// Makes the view of each place that is a screen, by joining the screen to the data that it shows.

import { chooseMode } from "../activities/game-places.js";
import { Tetris, consume, tableOf } from "../core/engine.js";
import { controlsIn } from "../input/bindings.js";
import { helpScreen } from "../screens/help/help.jsx";
import { customScreen } from "../screens/options/custom.jsx";
import { optionsScreen } from "../screens/options/options.jsx";
import { challengeView } from "./challenge-place.js";
import { journeyView } from "./journey-place.js";
import { learnView } from "./learn-place.js";
import { localView, seatView } from "./local-place.js";
import { progressView } from "./progress-place.jsx";
import { settingsView } from "./settings-place.js";
import { challengesView, versusView } from "./versus-place.js";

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
    case "challenges":
      return challengesView(visit);
    case "challenge":
      return challengeView(place, visit);
    case "learn":
      return learnView(place, visit);
    case "progress":
      return progressView(place, visit);
    case "options":
      return optionsView(visit);
    case "custom":
      return customView(visit);
    case "settings":
      return settingsView(place, visit);
    case "help":
      return helpView(place, visit);
    default:
      throw new Error(`The present activity has no ${place.name}.`);
  }
}

/** @type {(visit: Visit) => View} */
function optionsView({ t, settings, go, back }) {
  return () => {
    const {
      current,
      lastPlan: { setup },
      site,
    } = settings;
    const isLevelForAll = site.options.level !== undefined;
    return optionsScreen(
      {
        t,
        settings: current,
        family: settings.familyOf(setup.mode),
        setup,
        isLevelForAll,
        isDailyAsked: site.options.mode === "daily",
        isRanked: !!tableOf(setup),
      },
      {
        change: (changes) => settings.change(changes),
        chooseFamily: (family) => settings.chooseFamily(setup.mode, family),
        editRules: () => go({ name: "custom" }),
        play: () => go(chooseMode(settings, setup.mode, current.isClassic)),
        back,
      },
    );
  };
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

/** @type {(visit: Visit) => View} */
function customView({ t, settings, messages, go, back }) {
  /** @type {Parameters<typeof customScreen>[1]} */
  const actions = {
    change: (custom) => settings.change({ custom }),
    startFrom(preset) {
      const undo = settings.snapshot();
      const hadChanges = Object.keys(settings.current.custom).length > 0;
      settings.change({ preset, custom: {} });
      if (hadChanges)
        messages.offer(t("custom.replaced", { rules: t(`rules.${preset}`) }), t("undo"), undo);
    },
    play() {
      // The daily ignores custom rules, so Endless is played in its place.
      const mode = settings.modeWithOptions === "daily" ? "endless" : settings.modeWithOptions;
      settings.chooseFamily(mode, "custom");
      go(chooseMode(settings, mode));
    },
    tell: (message) => messages.tell(message),
    back,
  };
  return () =>
    customScreen({ t, preset: settings.current.preset, custom: settings.current.custom }, actions);
}
