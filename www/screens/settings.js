// The settings form, with export, import and reset.

import { h } from "preact";
import { PALETTES, THEMES, TOUCH_STYLES } from "../core/choices.js";
import { field, select } from "../ui/fields.js";
import { fileButton, group, once, slider, toggle } from "../ui/forms.js";
import { button, row } from "../ui/widgets.js";
import { BindingRows } from "./bindings.js";
import { numberField } from "./number-field.js";
import { panel } from "./panel.js";

/** @import { Key, Words } from "../i18n/words.js" */
/** @import { Changes, Values } from "../store/settings.js" */
/** @import { BindingActions } from "./bindings.js" */

/**
 * The settings whose values are of type T.
 * @template T
 * @typedef {{ [Name in keyof Values]-?: `setting.${Name}` extends Key ? (Values[Name] extends T ? Name : never) : never }[keyof Values]} Named
 */

/**
 * @typedef {object} OwnActions
 * @property {(changes: Changes) => unknown} change
 * @property {() => unknown} reset
 * @property {() => unknown} exportAll
 * @property {(file: File) => unknown} importFile
 * @property {() => unknown} back
 */

/** @type {Values["softDropFactor"][]} */
const SOFT_DROPS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 40, "instant"];

/**
 * @param {{ t: Words, settings: Values, hasGamepad: boolean }} data
 * @param {OwnActions & BindingActions} actions
 */
export function settingsScreen({ t, settings, hasGamepad }, actions) {
  const setter = (/** @type {keyof Values} */ key) => (/** @type {unknown} */ value) =>
    actions.change({ [key]: value });
  const flag = (/** @type {Named<boolean>} */ key) =>
    field(t(`setting.${key}`), toggle(settings[key], setter(key)));
  const time = (/** @type {Named<number>} */ option) =>
    numberField(
      t,
      { label: t(`setting.${option}`), option, value: settings[option] },
      { ...actions, change: setter(option) },
    );
  const volume = (/** @type {Named<number>} */ key) =>
    field(t(`setting.${key}`), slider({ min: 0, max: 100, step: 5 }, settings[key], setter(key)));
  const nameOf = (/** @type {Values[Named<string | number>]} */ value) =>
    typeof value === "number" ? t("settings.times", { factor: value }) : t(`value.${value}`);
  /** @type {(key: Named<string | number>, values: readonly Values[Named<string | number>][]) => import("preact").ComponentChild} */
  const choice = (key, values) =>
    field(t(`setting.${key}`), select(values, settings[key], nameOf, setter(key)));
  const bindings = (/** @type {"keys" | "buttons"} */ device) =>
    h(BindingRows, { t, device, bindings: settings[device], actions });
  const note = (/** @type {Key[]} */ ...keys) =>
    h("small", {}, keys.map((key) => t(key)).join(" "));

  return panel(t, "settings", actions.back, [
    group(t("settings.sound"), volume("effectsVolume"), volume("musicVolume"), flag("muted")),
    group(t("settings.look"), choice("theme", THEMES), flag("ghost"), flag("effects")),
    group(
      t("settings.handling"),
      time("das"),
      time("arr"),
      choice("softDropFactor", SOFT_DROPS),
      time("dasCut"),
      time("hardDropGuard"),
      flag("keepCharge"),
      note("settings.handlingNote"),
    ),
    group(
      t("settings.touch"),
      choice("touch", TOUCH_STYLES),
      flag("leftHanded"),
      flag("haptics"),
      note("help.gestures", "help.flickDown", "help.flickUp"),
    ),
    group(
      t("settings.access"),
      choice("palette", PALETTES),
      flag("patterns"),
      flag("narration"),
      note("settings.narrationNote"),
    ),
    group(t("settings.keys"), bindings("keys")),
    group(t("settings.gamepad"), hasGamepad ? bindings("buttons") : note("settings.noGamepad")),
    group(
      t("settings.data"),
      row(
        button(t("settings.export"), once(actions.exportAll)),
        fileButton(t("settings.import"), actions.importFile),
        button(t("settings.reset"), once(actions.reset)),
      ),
      note("settings.dataNote"),
    ),
  ]);
}
