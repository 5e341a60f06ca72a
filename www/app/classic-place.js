// Joins the Classic screen to the records of each starting level.

import { chooseMode } from "../activities/game-places.js";
import { ruleSet, tableOf } from "../core/engine.js";
import { classicScreen } from "../screens/classic/classic.jsx";

/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(visit: Visit) => View} */
export function classicView({ t, settings, results, go, back }) {
  const options = () =>
    go({ name: "options", about: { mode: "endless", isClassic: true }, isOfOneGame: true });
  /** @type {Parameters<typeof classicScreen>[1]} */
  const actions = {
    playFrom(level) {
      settings.change({ levels: { classic: level } });
      go(chooseMode(settings, "endless", true));
    },
    playMaster: () => go(chooseMode(settings, "master")),
    // Where a site has set the game, Options stays with that one.
    options: settings.site.scope ? undefined : options,
    back,
  };
  const bestOf = (/** @type {Plan["setup"]} */ setup) => results.ranked(tableOf(setup)).at(0);
  return () => {
    const { setup } = settings.planOf("endless", true);
    const levels = ruleSet("classic").offeredLevels;
    const bests = new Map(levels.map((level) => [level, bestOf({ ...setup, level })]));
    const masterBest = bestOf(settings.planOf("master").setup);
    return classicScreen({ t, level: setup.level ?? 0, bests, masterBest }, actions);
  };
}
