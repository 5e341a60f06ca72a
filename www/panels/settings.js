// The settings form, with export, import and reset.

import { limitOf } from "../engine.js";
import { hasGamepad } from "../input/devices.js";
import { PALETTES, THEMES, TOUCH_STYLES } from "../store/formats.js";
import { TEXT, messageOf } from "../text.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { button, row } from "../ui/widgets.js";
import { mergeBackup, parseBackup, writeBackup } from "./backup.js";
import { fileButton, readText, saveFile } from "./files.js";
import { group, numberInput, panel, toggle } from "./parts.js";
import { KEYBOARD, bindingRows, gamepadDevice } from "./rebinding.js";
import { WORDS, valueName } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { Device } from "./rebinding.js" */
/** @import { Settings } from "../store/settings.js" */

/**
 * The settings whose values are of type T.
 * @template T
 * @typedef {{ [Key in keyof typeof WORDS.settings]: Settings[Key] extends T ? Key : never }[keyof typeof WORDS.settings]} Named
 */

/** @type {Settings["softDropFactor"][]} */
const SOFT_DROPS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, "instant"];

/** @param {App} app */
export function settingsScreen(app) {
  const { settings } = app;
  const redraw = () => app.screens.refresh(settingsScreen(app));
  const setter = (/** @type {keyof Settings} */ key) => (/** @type {unknown} */ value) =>
    app.change({ [key]: value });
  const flag = (/** @type {Named<boolean>} */ key) =>
    field(WORDS.settings[key], toggle(settings[key], setter(key)));
  const time = (/** @type {Named<number>} */ key) =>
    field(WORDS.settings[key], numberInput("number", limitOf(key), settings[key], setter(key)));
  const volume = (/** @type {Named<number>} */ key) =>
    field(
      WORDS.settings[key],
      numberInput("range", { min: 0, max: 100, step: 5 }, settings[key], setter(key)),
    );
  const choice = (
    /** @type {Named<string | number>} */ key,
    /** @type {readonly (string | number)[]} */ values,
  ) => field(WORDS.settings[key], select(values, settings[key], choiceName, setter(key)));

  const bindings = (/** @type {"keys" | "buttons"} */ key, /** @type {Device} */ device) =>
    bindingRows(device, settings[key], (control, codes) => {
      setter(key)({ ...app.store.data.settings[key], [control]: codes });
      redraw();
    });
  const note = (/** @type {string} */ words) => h("small", {}, words);

  return panel(app, "settings", TEXT.settings, [
    group(WORDS.sound, volume("effectsVolume"), volume("musicVolume"), flag("muted")),
    group(WORDS.look, choice("theme", THEMES), flag("ghost"), flag("effects")),
    group(
      WORDS.handling,
      time("das"),
      time("arr"),
      choice("softDropFactor", SOFT_DROPS),
      time("dasCut"),
      time("hardDropGuard"),
      note(WORDS.handlingNote),
    ),
    group(
      WORDS.touch,
      choice("touch", TOUCH_STYLES),
      flag("leftHanded"),
      flag("haptics"),
      note(WORDS.gestures),
    ),
    group(
      WORDS.access,
      choice("palette", PALETTES),
      flag("patterns"),
      flag("narration"),
      note(WORDS.narrationNote),
    ),
    group(WORDS.keys, ...bindings("keys", KEYBOARD)),
    group(
      WORDS.gamepad,
      ...(hasGamepad()
        ? bindings("buttons", gamepadDevice(app.devices.gamepads))
        : [note(WORDS.noGamepad)]),
    ),
    group(WORDS.data, dataButtons(app, redraw)),
  ]);
}

/** @param {string | number} value */
const choiceName = (value) => (typeof value === "number" ? `${value} ×` : valueName(value));

/**
 * @param {App} app
 * @param {() => void} redraw
 */
function dataButtons(app, redraw) {
  const save = async () => saveFile("fourfall-backup.json", await writeBackup(app.store));
  const load = async (/** @type {File} */ file) => {
    try {
      await mergeBackup(app.store, parseBackup(await readText(file)));
      app.applySettings();
      redraw();
      app.screens.notify(WORDS.imported(file.name));
    } catch (error) {
      app.screens.notify(WORDS.notImported(file.name, messageOf(error)));
    }
  };
  /** @type {HTMLButtonElement} */
  const reset = button(WORDS.reset, () => {
    if (reset.textContent === WORDS.reset) return (reset.textContent = WORDS.resetSure);
    app.store.update("settings", () => ({}));
    app.applySettings();
    redraw();
  });
  return row(button(WORDS.exportData, save), ...fileButton(WORDS.importData, load), reset);
}
