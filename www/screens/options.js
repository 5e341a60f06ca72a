// The choices for the next game. It shows only those that apply to its mode and rules.

import { h } from "preact";
import { FAMILIES } from "../core/choices.js";
import { catalog, modeOf, ruleSet, variantsOf, wholeNumbers } from "../core/engine.js";
import { chips, field, group, select, toggle } from "../ui/forms.js";
import { button, primary } from "../ui/widgets.js";
import { variantName } from "./figures.js";
import { panel } from "./panel.js";

/** @import { Plan } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Changes, Values } from "../store/settings.js" */
/** @import { Act } from "./dialogs.js" */

/** More choices than these go in a list. */
const MOST_CHIPS = 5;

/**
 * @param {{ t: Words, settings: Values, plan: Plan, isLevelForAll: boolean, isRanked: boolean }} data
 * @param {{ change(changes: Changes): unknown, editRules: Act, play: Act, back: Act }} actions
 */
export function optionsScreen({ t, settings, plan, isLevelForAll, isRanked }, actions) {
  const {
    mode,
    options: { rules = "modern", level },
  } = plan;
  const { isDaily, variant, ranking } = modeOf(mode);
  const family = isDaily ? "modern" : settings.isClassic ? "classic" : settings.family;
  /** A choice here is for every mode, so it ends the Classic card's own rules. @param {Changes} changes */
  const choose = (changes) =>
    actions.change({ ...changes, ...(settings.isClassic && { isClassic: false }) });

  /** @type {(label: string, values: number[], chosen: number, nameOf: (value: number) => string, change: (value: number) => unknown) => import("preact").ComponentChild} */
  const dial = (label, values, chosen, nameOf, change) =>
    values.length > MOST_CHIPS
      ? field(label, select(values, chosen, nameOf, change))
      : values.length > 1 && group(label, chips(label, values, chosen, nameOf, change));
  const modes = catalog.menu.map(({ name }) => name);
  const [modeLabel, rulesLabel] = [t("options.mode"), t("options.rules")];
  const name = t(settings.isClassic ? "rules.classic" : `mode.${mode}`);

  return panel(t, "options", actions.back, {
    content: [
      group(
        modeLabel,
        chips(
          modeLabel,
          modes,
          mode,
          (it) => t(`mode.${it}`),
          (mode) => choose({ mode }),
        ),
      ),
      variant !== null &&
        dial(
          t(`mode.${mode}.variant`),
          variantsOf(mode, rules),
          settings[mode] ?? variant,
          (value) => (modeOf(mode).hasOpponent ? String(value) : variantName(t, mode, value)),
          (value) => actions.change({ [mode]: value }),
        ),
      !isDaily &&
        group(
          rulesLabel,
          chips(
            rulesLabel,
            FAMILIES,
            family,
            (it) => t(`rules.${it}`),
            (family) => choose({ family }),
          ),
          h("small", {}, t(`options.${family}`)),
        ),
      family === "custom" &&
        button(t("options.editRules", { rules: t(`rules.${rules}`) }), actions.editRules),
      level !== undefined &&
        (isLevelForAll || catalog.speedingUp.includes(mode)) &&
        dial(t("options.level"), wholeNumbers(ruleSet(rules).levels), level, String, (level) =>
          actions.change({ levels: { [rules]: level } }),
        ),
      family === "modern" && [
        field(
          t("options.srsPlus"),
          toggle(settings.srsPlus, (srsPlus) => actions.change({ srsPlus })),
        ),
        h("small", {}, t("options.srsPlusNote")),
      ],
      ranking && !isRanked && h("p", {}, t("options.unranked")),
    ],
    foot: primary(t, t("home.play", { mode: name }), actions.play),
  });
}
