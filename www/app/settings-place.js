// Joins the settings screen to the settings, and to the backup.

import { Tetris, consume } from "../core/engine.js";
import { counterKeyOf } from "../core/stage.js";
import { update } from "../core/updates.js";
import { NAME_OF } from "../input/names.js";
import { settingsScreen } from "../screens/settings/settings.jsx";
import { mergeBackup, parseBackup, writeBackup } from "../store/backup.js";
import { readText, saveFile } from "../ui/files.js";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(place: PlaceNamed<"settings">, visit: Visit) => View} */
export function settingsView(place, visit) {
  const { t, store, settings, results, messages, screens, devices, stage, controls } = visit;
  let { section = "look", about = settings.lastWithOptions } = place;
  function showChoice() {
    visit.amend({ name: "settings", section, about });
    screens.refresh();
  }
  /** Makes a change, and offers to take it back. @param {() => string | undefined} change Returns what to say. */
  function undoably(change) {
    const undo = settings.snapshot();
    const message = change();
    if (message) messages.offer(message, t("undo"), undo);
    else messages.dismiss();
  }

  const download = () => saveFile("fourfall-backup.json", writeBackup(store, results));

  /** Those of the game behind the settings, or else of one of the menu's. */
  const counters = () =>
    consume(
      stage.tetris?.clone() ?? new Tetris(settings.planOf(about.mode, about.isClassic).setup),
      (tetris) => {
        const { mode, rules } = tetris.state();
        const own = settings.current.counters[counterKeyOf({ mode, rules })];
        tetris.setCounters(own ?? []);
        const choices = tetris.counterChoices();
        const shown = tetris.counters();
        return {
          mode,
          rules,
          choices,
          shown,
          isOwn: !!own?.length,
          about: stage.tetris ? undefined : about,
        };
      },
    );

  /** @type {Parameters<typeof settingsScreen>[1]} */
  const actions = {
    change: (changes) => settings.change(changes),
    chooseCounters: (chosen = []) =>
      settings.change({ counters: { [counterKeyOf(counters())]: chosen } }),
    bind: (device, control, code) =>
      undoably(() => {
        const from = settings.bind(device, control, code);
        if (!from) return undefined;
        const isLast = settings.current[device][from].length === 0;
        return t(isLast ? "binding.movedLast" : "binding.moved", {
          key: NAME_OF[device](t, code),
          from: t(`control.${from}`),
          control: t(`control.${control}`),
        });
      }),
    unbind: (device, control, code) =>
      undoably(() => {
        settings.change({
          [device]: { [control]: settings.current[device][control].filter((it) => it !== code) },
        });
        return t("binding.removed", {
          key: NAME_OF[device](t, code),
          control: t(`control.${control}`),
        });
      }),
    captureButton: (take) => {
      devices.gamepads.capture = take;
    },
    reset: () =>
      undoably(() => {
        settings.reset();
        return t("settings.wasReset");
      }),
    async exportAll() {
      await store.sync();
      if (store.hasRead && (await results.recall())) download();
      else messages.offer(t("settings.exportUnread"), t("settings.exportAnyway"), download);
    },
    async importFile(file) {
      try {
        const backup = parseBackup(await readText(file, "backup"));
        const undo = settings.snapshot();
        const before = JSON.stringify(settings.current);
        const isSaved = await mergeBackup(store, results, backup);
        const words = t(isSaved ? "settings.imported" : "settings.importedUnsaved", {
          file: file.name,
        });
        if (JSON.stringify(settings.current) === before) messages.tell(words);
        else messages.offer(words, t("settings.keepOwn"), undo);
      } catch (error) {
        const words = t("settings.notImported", { file: file.name, cause: t.error(error) });
        if (Object(error).key === "error.backupNewer") messages.offer(words, t("update"), update);
        else messages.tell(words);
      }
    },
    tell: (message) => messages.tell(message),
    show(chosen) {
      section = chosen;
      showChoice();
    },
    showCountersOf(game) {
      about = game;
      showChoice();
    },
    back: visit.back,
  };
  return () =>
    settingsScreen(
      {
        t,
        section,
        settings: settings.current,
        scenes: [
          "varied",
          "off",
          ...visit.journey.worlds().flatMap((it) => (it.starsToGo ? [] : it.scene)),
        ],
        isAtRisk: visit.persistence.isAtRisk,
        hasGamepad: devices.gamepads.isConnected,
        style: stage.style,
        handling: settings.handling,
        controls,
        counters,
      },
      actions,
    );
}
