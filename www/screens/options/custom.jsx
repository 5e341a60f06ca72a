// The form for custom rules. Its choices and ranges come from the engine.

import { Tetris, catalog, consume, ruleSet } from "../../core/engine.js";
import { Field, Group, Select, Toggle } from "../../ui/forms.jsx";
import { Primary } from "../../ui/widgets.jsx";
import { numberField } from "../common/number-field.jsx";
import { panel } from "../common/panel.jsx";
import css from "./custom.css";

/** @import { Custom, RuleSet } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

const FIXED = /** @type {const} */ ("fixed");
const USUAL_MS_PER_ROW = 1000;

const SIZES = /** @type {const} */ (["width", "height", "previews", "lockDelay"]);
const CHOICES = /** @type {const} */ (["rotation", "randomizer", "scoring", "spins"]);
const GARBAGE = /** @type {const} */ (["garbageDelay", "garbageCap", "messiness"]);
const FLAGS = /** @type {const} */ (["hold", "ghost", "rotate180"]);

/**
 * With no `keep`, the rules are those of a drill in the making, and the main button leads back to it.
 * @param {{ t: Words, preset: RuleSet, custom: Partial<Custom> }} data
 * @param {{ change(custom: Partial<Custom>): unknown, startFrom(preset: RuleSet): unknown, tell(message: string): unknown, play(): unknown, keep?(): unknown, back(): unknown }} actions
 */
export function customScreen({ t, preset, custom }, { change, startFrom, tell, play, keep, back }) {
  const base = ruleSet(preset).custom;
  const rules = consume(new Tetris({ rules: preset, custom }), (tetris) => tetris.rules());
  const { gravity } = rules;
  const isFixed = typeof gravity === "number";

  /** Only differences are kept, so a preset put back as it was sets records again. @param {keyof Custom} key */
  const setter = (key) => (/** @type {unknown} */ value) => {
    const changed = { ...custom, [key]: value };
    // The usual spins depend on the scoring, so they are the preset's only under its own.
    if (value === base[key] && (key !== "spins" || !custom.scoring)) delete changed[key];
    change(changed);
  };
  /** @type {(option: keyof Custom, label: string, value: number) => import("preact").ComponentChild} */
  const number = (option, label, value) =>
    numberField(t, { label, option, value }, { change: setter(option), tell });
  const size = (/** @type {(typeof SIZES | typeof GARBAGE)[number]} */ key) =>
    number(key, t(`custom.${key}`), rules[key]);
  const choice = (/** @type {(typeof CHOICES)[number] | "attack"} */ key) => (
    <Field label={t(`custom.${key}`)}>
      <Select
        values={catalog[key]}
        chosen={rules[key]}
        nameOf={(value) => t(`value.${value}`)}
        onChange={setter(key)}
      />
    </Field>
  );
  const flag = (/** @type {"hold" | "ghost" | "rotate180"} */ key) => (
    <Field label={t(`custom.${key}`)}>
      <Toggle checked={rules[key]} onChange={setter(key)} />
    </Field>
  );
  const curves = (
    <Select
      values={[...catalog.gravity, FIXED]}
      chosen={isFixed ? FIXED : gravity}
      nameOf={(curve) => t(`value.${curve}`)}
      onChange={(curve) => setter("gravity")(curve === FIXED ? USUAL_MS_PER_ROW : curve)}
    />
  );
  const presets = catalog.ruleSets.map(({ name }) => name);
  const presetCard = (/** @type {RuleSet} */ name) => (
    <button class="card" aria-pressed={name === preset} onClick={() => startFrom(name)}>
      <b>{t(`rules.${name}`)}</b>
      <small>{t(`options.${name}`)}</small>
    </button>
  );

  const content = (
    <>
      <Group title={t("custom.startFrom")}>
        <div class="presets">{presets.map(presetCard)}</div>
      </Group>
      <div>
        {SIZES.map(size)}
        {CHOICES.map(choice)}
        <Field label={t("custom.gravity")}>{curves}</Field>
        {isFixed && number("gravity", t("custom.msPerRow"), gravity)}
        {FLAGS.map(flag)}
      </div>
      <Group title={t("custom.versus")}>
        {choice("attack")}
        {GARBAGE.map(size)}
      </Group>
      {keep && <p>{t("custom.note")}</p>}
      {keep && <button onClick={keep}>{t("custom.keep")}</button>}
    </>
  );
  return panel(t, "custom", back, {
    css,
    content,
    foot: (
      <Primary t={t} onClick={play}>
        {t(keep ? "custom.play" : "newDrill.useRules")}
      </Primary>
    ),
  });
}
