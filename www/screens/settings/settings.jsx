// The settings, in short sections, with export, import and reset.

import { LANGUAGE_CHOICES, PALETTES, SKINS, THEMES, TOUCH_STYLES } from "../../core/choices.js";
import { LANGUAGES } from "../../i18n/languages.js";
import { Field, FileButton, Select, Slider, Tabs, Toggle } from "../../ui/forms.jsx";
import { Row, once } from "../../ui/widgets.jsx";
import { BindingRows } from "../common/bindings.jsx";
import { handlingFields } from "../common/handling.jsx";
import { panel } from "../common/panel.jsx";
import { countersSection } from "./counters.jsx";
import css from "./settings.css";
import { HandlingTrial, Preview } from "./small-well.jsx";

/** @import { ComponentChild, ComponentChildren } from "preact" */
/** @import { Counter, Style } from "../../../pkg/page.js" */
/** @import { Key, Words } from "../../i18n/words.js" */
/** @import { Controls } from "../../input/controls.js" */
/** @import { Changes, Settings, Values } from "../../store/settings.js" */
/** @import { BindingActions } from "../common/bindings.jsx" */
/** @import { Counters } from "./counters.jsx" */

/**
 * The settings whose values are of type T.
 * @template T
 * @typedef {{ [Name in keyof Values]-?: `setting.${Name}` extends Key ? (Values[Name] extends T ? Name : never) : never }[keyof Values]} Named
 */

/** @typedef {Exclude<Named<string>, "language" | "scene">} Choice */
/** @typedef {{ t: Words, section: Section, settings: Values, scenes: Values["scene"][], hasGamepad: boolean, isAtRisk: boolean, style: Style, handling: Settings["handling"], controls: Controls, counters(): Counters }} Data */
/**
 * @typedef {BindingActions & Record<"reset" | "exportAll" | "back", () => unknown> & {
 *   change(changes: Changes): unknown,
 *   chooseCounters(counters?: Counter[]): unknown,
 *   showCountersOf(game: NonNullable<Counters["about"]>): unknown,
 *   show(section: Section): unknown,
 *   importFile(file: File): unknown,
 * }} Actions
 */

const SECTIONS = /** @type {const} */ ([
  "look",
  "sound",
  "handling",
  "counters",
  "keys",
  "touch",
  "gamepad",
  "access",
  "data",
]);

/** @typedef {(typeof SECTIONS)[number]} Section */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export const settingsScreen = (data, actions) =>
  panel(data.t, "settings", actions.back, {
    css,
    content: <Sections data={data} actions={actions} />,
  });

/** @param {{ data: Data, actions: Actions }} props */
function Sections({ data, actions }) {
  const shown = data.section;
  const nameOf = (/** @type {Section} */ section) => data.t(`settings.${section}`);
  return (
    <>
      <Tabs sections={SECTIONS} shown={shown} nameOf={nameOf} onShow={actions.show} />
      <div class={`section ${shown}`} key={shown} role="group" aria-label={nameOf(shown)}>
        {sectionsOf(data, actions)[shown]()}
      </div>
    </>
  );
}

/** @type {(data: Data, actions: Actions) => Record<Section, () => ComponentChildren>} */
function sectionsOf(data, actions) {
  const { t, settings, scenes, hasGamepad, isAtRisk, style, handling, controls } = data;
  const setter = (/** @type {keyof Values} */ key) => (/** @type {unknown} */ value) =>
    actions.change({ [key]: value });
  const flag = (/** @type {Named<boolean>} */ key) => (
    <Field label={t(`setting.${key}`)}>
      <Toggle checked={settings[key]} onChange={setter(key)} />
    </Field>
  );
  const volume = (/** @type {Named<number>} */ key) => (
    <Field label={t(`setting.${key}`)}>
      <Slider limit={{ min: 0, max: 100, step: 5 }} value={settings[key]} onChange={setter(key)} />
    </Field>
  );
  /** @type {(key: Choice, values: readonly Values[Choice][]) => ComponentChild} */
  const choice = (key, values) => (
    <Field label={t(`setting.${key}`)}>
      <Select
        values={values}
        chosen={settings[key]}
        nameOf={(it) => t(`value.${it}`)}
        onChange={setter(key)}
      />
    </Field>
  );
  const nameOf = (/** @type {Values["language"]} */ tag) =>
    tag === "auto" ? t("value.auto") : LANGUAGES[tag];
  const bindings = (/** @type {"keys" | "buttons"} */ device) => (
    <BindingRows t={t} device={device} bindings={settings[device]} actions={actions} />
  );
  const note = (/** @type {Key} */ key) => <small>{t(key)}</small>;

  return {
    look: () => (
      <>
        <div>
          <Field label={t("setting.language")}>
            <Select
              values={LANGUAGE_CHOICES}
              chosen={settings.language}
              nameOf={nameOf}
              onChange={setter("language")}
            />
          </Field>
          {choice("theme", THEMES)}
          <Field label={t("setting.scene")}>
            <Select
              values={scenes}
              chosen={settings.scene}
              nameOf={(it) => t(`scene.${it}`)}
              onChange={setter("scene")}
            />
          </Field>
          {choice("skin", SKINS)}
          {choice("palette", PALETTES)}
          {flag("patterns")}
          {flag("ghost")}
          {flag("effects")}
          {flag("wantsDetail")}
        </div>
        <Preview style={style} />
      </>
    ),
    counters: () => countersSection(t, data.counters(), actions),
    sound: () => [volume("effectsVolume"), volume("musicVolume"), flag("muted")],
    handling: () => (
      <>
        <div>{handlingFields(t, handling, actions)}</div>
        <HandlingTrial t={t} style={style} handling={handling} controls={controls} />
      </>
    ),
    keys: () => bindings("keys"),
    touch: () => [
      choice("touch", TOUCH_STYLES),
      settings.touch === "buttons" && flag("leftHanded"),
      flag("haptics"),
      note("settings.touchNote"),
    ],
    gamepad: () => (hasGamepad ? bindings("buttons") : note("settings.noGamepad")),
    access: () => [flag("narration"), note("settings.narrationNote"), note("settings.accessNote")],
    data: () => (
      <>
        <Row>
          <button onClick={once(actions.exportAll)}>{t("settings.export")}</button>
          <FileButton label={t("settings.import")} onOpen={actions.importFile} />
          <button onClick={once(actions.reset)}>{t("settings.reset")}</button>
        </Row>
        {note("settings.dataNote")}
        {isAtRisk && note("storage.atRisk")}
      </>
    ),
  };
}
