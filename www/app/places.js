// The screens that open over the menu or a pause, each joined to the data that it shows.

import { Tetris, catalog, consume, ruleSet, tableOf } from "../core/engine.js";
import { controlsIn } from "../input/bindings.js";
import { customScreen } from "../screens/custom.js";
import { helpScreen } from "../screens/help.js";
import { recordsScreen } from "../screens/records.js";
import { replaysScreen } from "../screens/replays.js";
import { readText } from "../ui/files.js";
import { settingsView } from "./settings-place.js";

/** @import { Table } from "../../pkg/fourfall.js" */
/** @import { Plan, Result } from "../store/formats.js" */
/** @import { View } from "../ui/screens.js" */
/** @import { Parts } from "./mount.js" */
/** @import { Routes } from "./routes.js" */

/** @typedef {keyof typeof PLACES} Place */
/** @typedef {{ parts: Parts, go: Routes, back: () => void, plan?: Plan, table?: Table }} Visit */

/**
 * @param {Place} place
 * @param {Plan | Table | undefined} about
 * @param {Parts} parts
 * @param {Routes} go
 */
export function openPlace(place, about, parts, go) {
  const subject = about && ("options" in about ? { plan: about } : { table: about });
  /** @type {View} */
  const view = PLACES[place]({ parts, go, back: () => parts.screens.close(view), ...subject });
  parts.screens.push(view);
  // Another tab may have changed what is stored.
  parts.store.sync();
}

/** @satisfies {Record<string, (visit: Visit) => View>} */
const PLACES = {
  settings: ({ parts, back }) => settingsView(parts, back),

  help({ parts: { t, settings, devices }, back, plan }) {
    const { options, replay } =
      plan ?? /** @type {Plan} */ (settings.planOf(settings.current.mode));
    const tetris = replay ? Tetris.fromReplay(replay) : new Tetris(options);
    const { controls, rules } = consume(tetris, () => ({
      controls: controlsIn(tetris),
      rules: tetris.rules(),
    }));
    return () =>
      helpScreen(
        { t, settings: settings.current, device: devices.inUse, controls, rules },
        { back },
      );
  },

  custom({ parts: { t, settings, messages }, back }) {
    return () =>
      customScreen(
        { t, preset: settings.current.preset, custom: settings.current.custom },
        {
          change: (custom) => settings.change({ custom }),
          startFrom(preset) {
            const [undo, hadChanges] = [
              settings.snapshot(),
              Object.keys(settings.current.custom).length,
            ];
            settings.change({ preset, custom: {} });
            if (hadChanges)
              messages.offer(
                t("custom.replaced", { rules: t(`rules.${preset}`) }),
                t("undo"),
                undo,
              );
          },
          tell: (message) => messages.tell(message),
          back,
        },
      );
  },

  records(visit) {
    const { t, settings, results } = visit.parts;
    const first = visit.table ?? tableOf(settings.planOf(settings.current.mode));
    /** @type {Map<string, number | undefined>} */
    const levels = new Map();
    const startingLevelOf = (/** @type {Result} */ result) => {
      if (!levels.has(result.id)) levels.set(result.id, readStartingLevel(result));
      return levels.get(result.id);
    };
    const actions = { back: visit.back, watch: watcher("records", visit) };
    return () =>
      recordsScreen({ t, tables: [...results.tables.values()], first, startingLevelOf }, actions);
  },

  replays(visit) {
    const { t, results } = visit.parts;
    const watch = watcher("replays", visit);
    const actions = {
      back: visit.back,
      watch,
      watchFile: (/** @type {File} */ file) => watch(readText(file)),
    };
    return () => replaysScreen({ t, recent: results.recent }, actions);
  },
};

/**
 * A replay that cannot be opened is refused in place, so what was pasted stays.
 * @param {"records" | "replays"} place
 * @param {Visit} visit
 */
function watcher(place, { parts: { t, messages }, go }) {
  return async (
    /** @type {string | Promise<string>} */ text,
    /** @type {Table | undefined} */ table = undefined,
  ) => {
    try {
      go.watch(await text, () => (go.home(), go.open(place, table)));
    } catch (error) {
      messages.tell(t.error(error));
    }
  };
}

/** Undefined where every game starts alike, or the replay cannot say. @param {Result} result */
function readStartingLevel({ rules, mode, replay }) {
  const { min, max } = ruleSet(rules).levels;
  if (!replay || min === max || !catalog.speedingUp.includes(mode)) return undefined;
  try {
    return consume(Tetris.fromReplay(replay), (tetris) => (tetris.seek(0), tetris.state().level));
  } catch {
    return undefined;
  }
}
