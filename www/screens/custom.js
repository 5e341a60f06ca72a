// The form for custom rules. Its choices and ranges come from the engine.

import { h } from "preact";
import { catalog, ruleSet } from "../core/engine.js";
import { field, select, toggle } from "../ui/forms.js";
import { primary } from "../ui/widgets.js";
import { numberField } from "./number-field.js";
import { panel } from "./panel.js";

/** @import { Custom, RuleSet } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */

const FIXED = /** @type {const} */ ("fixed");
const USUAL_MS_PER_ROW = 1000;

/**
 * @param {{ t: Words, preset: RuleSet, custom: Partial<Custom> }} data
 * @param {{ change(custom: Partial<Custom>): unknown, startFrom(preset: RuleSet): unknown, tell(message: string): unknown, play(): unknown, back(): unknown }} actions
 */
export function customScreen({ t, preset, custom }, { change, startFrom, tell, play, back }) {
  const base = ruleSet(preset).custom;
  const rules = { ...base, ...custom };
  const { gravity } = rules;
  const isFixed = typeof gravity === "number";

  /** Only differences are kept, so a preset put back as it was sets records again. @param {keyof Custom} key */
  const setter = (key) => (/** @type {unknown} */ value) => {
    const changed = { ...custom, [key]: value };
    if (value === base[key]) delete changed[key];
    change(changed);
  };
  /** @type {(option: keyof Custom, label: string, value: number) => import("preact").ComponentChild} */
  const number = (option, label, value) =>
    numberField(t, { label, option, value }, { change: setter(option), tell });
  const size = (/** @type {"width" | "height" | "previews" | "lockDelay"} */ key) =>
    number(key, t(`custom.${key}`), rules[key]);
  const choice = (/** @type {"rotation" | "randomizer" | "scoring"} */ key) =>
    field(
      t(`custom.${key}`),
      select(catalog[key], rules[key], (value) => t(`value.${value}`), setter(key)),
    );
  const flag = (/** @type {"hold" | "ghost" | "rotate180"} */ key) =>
    field(t(`custom.${key}`), toggle(rules[key], setter(key)));
  const curves = select(
    [...catalog.gravity, FIXED],
    isFixed ? FIXED : gravity,
    (curve) => t(`value.${curve}`),
    (curve) => setter("gravity")(curve === FIXED ? USUAL_MS_PER_ROW : curve),
  );
  const presets = catalog.ruleSets.map(({ name }) => name);

  const content = [
    field(
      t("custom.startFrom"),
      select(presets, preset, (name) => t(`rules.${name}`), startFrom),
    ),
    h(
      "div",
      {},
      /** @type {const} */ (["width", "height", "previews", "lockDelay"]).map(size),
      /** @type {const} */ (["rotation", "randomizer", "scoring"]).map(choice),
      field(t("custom.gravity"), curves),
      isFixed && number("gravity", t("custom.msPerRow"), gravity),
      /** @type {const} */ (["hold", "ghost", "rotate180"]).map(flag),
    ),
    h("p", {}, t("custom.note")),
  ];
  return panel(t, "custom", back, { content, foot: primary(t, t("custom.play"), play) });
}
