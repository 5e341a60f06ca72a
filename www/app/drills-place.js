// Joins the drills to their records, and to the setups that the player keeps.

import { chooseDrill } from "../activities/game-places.js";
import { builtInDrills, drillIdOf } from "../core/drills.js";
import { Tetris, consume, setupFor, tableOf, variantsOf } from "../core/engine.js";
import { SETUP_NAME_LETTERS, cleanName } from "../core/names.js";
import { readNote, writeNote } from "../core/tab-notes.js";
import { titleOf } from "../screens/common/figures.js";
import { sharing } from "../screens/common/sharing.jsx";
import { drillsScreen } from "../screens/drills/drills.jsx";
import { newDrillScreen } from "../screens/drills/new-drill.jsx";
import { customScreen } from "../screens/options/custom.jsx";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Drill } from "../core/drills.js" */
/** @import { Aim, Draft } from "../screens/drills/new-drill.jsx" */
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
    const isNew = offered && ![...builtInDrills(), ...kept].map(idOf).includes(idOf(offered));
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

/** What a drill can be played for. The mode `drill` has no goal, and so is about lasting. @returns {Aim[]} */
const aims = () =>
  /** @type {const} */ (["sprint", "dig", "ultra", "marathon", "endless", "drill"]).flatMap(
    (mode) => {
      const variants = variantsOf(mode, "modern");
      return variants.length ? variants.map((variant) => ({ mode, variant })) : [{ mode }];
    },
  );

/** @type {(visit: Visit) => View} */
export function newDrillView({ t, settings, messages, screens, go, back }) {
  const choices = aims();
  const { preset, custom } = settings.current;
  /** @type {Draft} */
  const fresh = { name: "", aim: choices[1], preset, custom, level: 0, riseMs: 0, fadeMs: 0 };
  // What was filled in waits in this tab until it is kept.
  /** @type {Draft} */
  const draft = { ...fresh, ...readNote("drill") };
  draft.aim = choices.find((it) => JSON.stringify(it) === JSON.stringify(draft.aim)) ?? fresh.aim;

  /** @returns {Drill} */
  function drillOf({ name, aim, preset, custom, level, riseMs, fadeMs } = draft) {
    return {
      ...setupFor({ ...aim, rules: preset, custom, level }),
      name: cleanName(name, SETUP_NAME_LETTERS),
      ...(aim.mode === "drill" && { ranking: "endurance" }),
      ...(riseMs && { garbage: { rows: 1, everyMs: riseMs, atOnce: true } }),
      ...(fadeMs && { fade: fadeMs }),
    };
  }

  function keep() {
    const drill = drillOf();
    if (!drill.name) return messages.tell(t("newDrill.needsName"));
    try {
      new Tetris(drill).free();
    } catch (error) {
      return messages.tell(t.error(error));
    }
    const all = [...builtInDrills(), ...Object.values(settings.current.drills)];
    const twin = all.find((it) => idOf(it) === idOf(drill));
    if (twin) return messages.tell(t("newDrill.twin", { name: titleOf(t, twin) }));
    if (all.some((it) => it.name === drill.name || titleOf(t, it) === drill.name))
      return messages.tell(t("newDrill.nameTaken", { name: drill.name }));
    settings.keepDrill(idOf(drill), drill);
    writeNote("drill", undefined);
    return go({ name: "drills" });
  }

  /** @type {Parameters<typeof newDrillScreen>[1]} */
  const actions = {
    change(changes) {
      writeNote("drill", Object.assign(draft, changes));
      screens.refresh();
    },
    editRules: () => screens.push(rulesView),
    keep,
    back,
  };
  /** The draft has rules of its own, so that making a drill changes no other game. @type {View} */
  const rulesView = () =>
    customScreen(
      { t, ...draft },
      {
        change: (custom) => actions.change({ custom }),
        startFrom: (preset) => actions.change({ preset, custom: {}, level: 0 }),
        tell: (message) => messages.tell(message),
        play: () => screens.close(rulesView),
        back: () => screens.close(rulesView),
      },
    );
  return () => newDrillScreen({ t, draft, aims: choices, drill: drillOf() }, actions);
}
