// The settings, in short sections, with export, import and reset.

import { h } from "preact";
import { useState } from "preact/hooks";
import { LANGUAGE_CHOICES, PALETTES, SKINS, THEMES, TOUCH_STYLES } from "../core/choices.js";
import { LANGUAGES } from "../i18n/languages.js";
import { field, fileButton, once, select, slider, tabs, toggle } from "../ui/forms.js";
import { button, row } from "../ui/widgets.js";
import { BindingRows } from "./bindings.js";
import { handlingFields } from "./handling.js";
import { panel } from "./panel.js";
import css from "./settings.css";
import { Preview, Trial } from "./small-well.js";

/** @import { ComponentChild, ComponentChildren } from "preact" */
/** @import { Style } from "../../pkg/fourfall.js" */
/** @import { Key, Words } from "../i18n/words.js" */
/** @import { Controls } from "../input/controls.js" */
/** @import { Changes, Settings, Values } from "../store/settings.js" */
/** @import { BindingActions } from "./bindings.js" */

/**
 * The settings whose values are of type T.
 * @template T
 * @typedef {{ [Name in keyof Values]-?: `setting.${Name}` extends Key ? (Values[Name] extends T ? Name : never) : never }[keyof Values]} Named
 */

/** @typedef {Exclude<Named<string>, "language">} Choice */
/** @typedef {{ t: Words, settings: Values, hasGamepad: boolean, style: Style, handling: Settings["handling"], controls: Controls }} Data */
/**
 * @typedef {BindingActions & Record<"reset" | "exportAll" | "back", () => unknown> & {
 *   change(changes: Changes): unknown,
 *   importFile(file: File): unknown,
 * }} Actions
 */

const SECTIONS = /** @type {const} */ ([
  "look",
  "sound",
  "handling",
  "keys",
  "touch",
  "gamepad",
  "access",
  "data",
]);

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export const settingsScreen = (data, actions) =>
  panel(data.t, "settings", actions.back, { css, content: [h(Sections, { data, actions })] });

/** @param {{ data: Data, actions: Actions }} props */
function Sections({ data, actions }) {
  const [shown, show] = useState(/** @type {(typeof SECTIONS)[number]} */ ("look"));
  const nameOf = (/** @type {typeof shown} */ section) => data.t(`settings.${section}`);
  const attributes = {
    class: `section ${shown}`,
    key: shown,
    role: "group",
    "aria-label": nameOf(shown),
  };
  return [
    tabs(SECTIONS, shown, nameOf, show),
    h("div", attributes, sectionsOf(data, actions)[shown]()),
  ];
}

/** @type {(data: Data, actions: Actions) => Record<(typeof SECTIONS)[number], () => ComponentChildren>} */
function sectionsOf({ t, settings, hasGamepad, style, handling, controls }, actions) {
  const setter = (/** @type {keyof Values} */ key) => (/** @type {unknown} */ value) =>
    actions.change({ [key]: value });
  const flag = (/** @type {Named<boolean>} */ key) =>
    field(t(`setting.${key}`), toggle(settings[key], setter(key)));
  const volume = (/** @type {Named<number>} */ key) =>
    field(t(`setting.${key}`), slider({ min: 0, max: 100, step: 5 }, settings[key], setter(key)));
  /** @type {(key: Choice, values: readonly Values[Choice][]) => ComponentChild} */
  const choice = (key, values) =>
    field(
      t(`setting.${key}`),
      select(values, settings[key], (it) => t(`value.${it}`), setter(key)),
    );
  const nameOf = (/** @type {Values["language"]} */ tag) =>
    tag === "auto" ? t("value.auto") : LANGUAGES[tag];
  const bindings = (/** @type {"keys" | "buttons"} */ device) =>
    h(BindingRows, { t, device, bindings: settings[device], actions });
  const note = (/** @type {Key} */ key) => h("small", {}, t(key));

  return {
    look: () => [
      h(
        "div",
        {},
        field(
          t("setting.language"),
          select(LANGUAGE_CHOICES, settings.language, nameOf, setter("language")),
        ),
        choice("theme", THEMES),
        choice("skin", SKINS),
        choice("palette", PALETTES),
        flag("patterns"),
        flag("ghost"),
        flag("effects"),
      ),
      h(Preview, { style }),
    ],
    sound: () => [volume("effectsVolume"), volume("musicVolume"), flag("muted")],
    handling: () => [
      h("div", {}, handlingFields(t, handling, actions)),
      h(Trial, { t, style, handling, controls }),
    ],
    keys: () => bindings("keys"),
    touch: () => [
      choice("touch", TOUCH_STYLES),
      settings.touch === "buttons" && flag("leftHanded"),
      flag("haptics"),
      note("settings.touchNote"),
    ],
    gamepad: () => (hasGamepad ? bindings("buttons") : note("settings.noGamepad")),
    access: () => [flag("narration"), note("settings.narrationNote"), note("settings.accessNote")],
    data: () => [
      row(
        button(t("settings.export"), once(actions.exportAll)),
        fileButton(t("settings.import"), actions.importFile),
        button(t("settings.reset"), once(actions.reset)),
      ),
      note("settings.dataNote"),
    ],
  };
}
