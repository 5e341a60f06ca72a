// The form for custom rules. Its choices and ranges come from the engine.

import { catalog, limitOf, ruleSet } from "../engine.js";
import { TEXT } from "../text.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { numberInput, panel, toggle } from "./parts.js";
import { WORDS, valueName } from "./text.js";

/** @import { Custom, RuleSet } from "../../pkg/lean/fourfall.js" */
/** @import { App } from "../app.js" */

const FIXED = "fixed";

/** @param {App} app */
export function customScreen(app) {
  const { preset } = app.settings;
  const base = ruleSet(preset).custom;
  const rules = { ...base, ...app.settings.custom };
  const redraw = () => app.screens.refresh(customScreen(app));

  /** Only differences are kept, so a preset put back as it was sets records again. @param {keyof Custom} key */
  const setter = (key) => (/** @type {unknown} */ value) => {
    const custom = { ...app.settings.custom, [key]: value };
    if (value === base[key]) delete custom[key];
    app.change({ custom });
  };
  const number = (/** @type {"width" | "height" | "previews" | "lockDelay"} */ key) =>
    field(WORDS.custom[key], numberInput("number", limitOf(key), rules[key], setter(key)));
  const choice = (/** @type {"rotation" | "randomizer" | "scoring"} */ key) =>
    field(WORDS.custom[key], select(catalog[key], rules[key], valueName, setter(key)));
  const flag = (/** @type {"hold" | "ghost" | "rotate180"} */ key) =>
    field(WORDS.custom[key], toggle(rules[key], setter(key)));

  const startFrom = (/** @type {RuleSet} */ preset) => {
    app.change({ preset, custom: {} });
    redraw();
  };
  const setCurve = (/** @type {string} */ curve) => {
    setter("gravity")(curve === FIXED ? 1000 : curve);
    redraw();
  };
  const { gravity } = rules;
  const isFixed = typeof gravity === "number";
  const curveName = (/** @type {string} */ curve) =>
    curve === FIXED ? WORDS.fixedSpeed : valueName(curve);
  const presets = catalog.ruleSets.map(({ name }) => name);

  return panel(app, "custom", WORDS.customRules, [
    field(
      WORDS.startFrom,
      select(presets, preset, (name) => TEXT.rules[name], startFrom),
    ),
    h(
      "div",
      {},
      .../** @type {const} */ (["width", "height", "previews", "lockDelay"]).map(number),
      .../** @type {const} */ (["rotation", "randomizer", "scoring"]).map(choice),
      field(
        WORDS.custom.gravity,
        select([...catalog.gravity, FIXED], isFixed ? FIXED : gravity, curveName, setCurve),
      ),
      isFixed &&
        field(
          WORDS.msPerRow,
          numberInput("number", limitOf("gravity"), gravity, setter("gravity")),
        ),
      .../** @type {const} */ (["hold", "ghost", "rotate180"]).map(flag),
    ),
    h("p", {}, WORDS.customNote),
  ]);
}
