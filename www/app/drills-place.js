// Joins the drills to their records, and to the setups that the player keeps.

import { chooseDrill } from "../activities/game-places.js";
import { builtInDrills, drillIdOf } from "../core/drills.js";
import { Tetris, consume, tableOf } from "../core/engine.js";
import { Refusal } from "../i18n/words.js";
import { titleOf } from "../screens/common/figures.js";
import { sharing } from "../screens/common/sharing.jsx";
import { drillsScreen } from "../screens/drills/drills.jsx";
import { makeChallenge } from "./challenge-place.js";
import { setupForm } from "./setup-form.js";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Drill } from "../core/drills.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @param {Drill} drill */
const idOf = (drill) => Number(drillIdOf(drill));

/** @type {(place: PlaceNamed<"drills">, visit: Visit) => View} */
export function drillsView({ offered }, visit) {
  const { t, settings, results, messages, go, back } = visit;
  /** @type {Parameters<typeof drillsScreen>[1]} */
  const actions = {
    play: (drill) => go(chooseDrill(settings, drill)),
    showRecords: (drill) => go({ name: "progress", section: "records", table: tableOf(drill) }),
    copyLink: (drill) =>
      sharing(visit).link(
        consume(new Tetris({ ...drill, seed: 0 }), (tetris) => tetris.replay()),
        "setup",
      ),
    challenge: (drill) => makeChallenge(drill, visit),
    keep: (drill) => settings.keepDrill(idOf(drill), drill),
    remove(drill) {
      settings.keepDrill(idOf(drill), undefined);
      const words = t("drills.removed", { name: titleOf(t, drill) });
      messages.offer(words, t("undo"), () => actions.keep(drill));
    },
    make: () => go({ name: "newDrill" }),
    back,
  };
  /** @param {Drill} drill */
  const entryOf = (drill) => ({ drill, best: results.ranked(tableOf(drill)).at(0) });
  return () => {
    const kept = Object.values(settings.current.drills);
    const isNew = offered && !settings.drills.map(idOf).includes(idOf(offered));
    return drillsScreen(
      {
        t,
        offered: offered && { ...entryOf(offered), isNew: !!isNew },
        builtIn: builtInDrills().map(entryOf),
        kept: kept.toSorted((a, b) => a.name.localeCompare(b.name)).map(entryOf),
      },
      actions,
    );
  };
}

/** @type {(visit: Visit) => View} */
export function newDrillView(visit) {
  const { t, settings, go } = visit;
  return setupForm("newDrill", visit, (drill) => {
    if (!drill.name) throw new Refusal("newDrill.needsName");
    new Tetris(drill).free();
    const twin = settings.drills.find((it) => idOf(it) === idOf(drill));
    if (twin) throw new Refusal("newDrill.twin", { name: titleOf(t, twin) });
    if (settings.drills.some((it) => it.name === drill.name || titleOf(t, it) === drill.name))
      throw new Refusal("newDrill.nameTaken", { name: drill.name });
    settings.keepDrill(idOf(drill), drill);
    go({ name: "drills" });
  });
}
