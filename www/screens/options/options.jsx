// The choices for the next game. It shows only those that apply to its mode and rules.

import { FAMILIES } from "../../core/choices.js";
import { catalog, modeOf, ruleSet, variantsOf } from "../../core/engine.js";
import { Chips, Field, Group, Select, TextInput, Toggle } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { variantName } from "../common/figures.js";
import { choosableModes } from "../common/modes.js";
import { panel } from "../common/panel.jsx";

/** @import { Mode } from "../../../pkg/page.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Changes, Values } from "../../store/settings.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** A field with more choices than this shows a list instead of chips. */
const MOST_CHIPS = 5;
/** A held side repeats at 10, quick fingers reach 12 to 15, and rolling reaches 20 and more. */
const TAP_RATES = [6, 8, 10, 11, 12, 13, 14, 15, 17, 20, 24, 30];

/**
 * @param {{ t: Words, settings: Values, family: Values["family"], setup: Plan["setup"], seed: string, isClassic: boolean, isOfOneGame: boolean, isLevelForAll: boolean, isDailyAsked: boolean, isRanked: boolean }} data
 * @param {{ change(changes: Changes): unknown, chooseMode(mode: Mode): unknown, chooseFamily(family: Values["family"]): unknown, typeSeed(text: string): unknown, editRules: Act, editCounters: Act, play: Act, back: Act }} actions
 */
export function optionsScreen(data, actions) {
  const { t, settings, setup, isClassic, isOfOneGame, isLevelForAll, isRanked } = data;
  const { mode, rules = "modern", level } = setup;
  const { isDaily, variant, ranking, rules: ownRules } = modeOf(mode);
  const family = ownRules ?? (isDaily ? "modern" : isClassic ? "classic" : data.family);

  /** @type {(label: string, values: number[], chosen: number, nameOf: (value: number) => string, change: (value: number) => unknown) => import("preact").ComponentChild} */
  const dial = (label, values, chosen, nameOf, change) =>
    values.length > MOST_CHIPS ? (
      <Field label={label}>
        <Select values={values} chosen={chosen} nameOf={nameOf} onChange={change} />
      </Field>
    ) : (
      values.length > 1 && (
        <Group title={label}>
          <Chips label={label} values={values} chosen={chosen} nameOf={nameOf} onChange={change} />
        </Group>
      )
    );
  const isPaced = !!setup.seats?.at(1)?.msPerPiece;
  const modeLabel = t("options.mode");
  const rulesLabel = t("options.rules");
  const name = t(isClassic ? "rules.classic" : `mode.${mode}`);

  return panel(t, "options", actions.back, {
    content: (
      <>
        {!isOfOneGame && (
          <Group title={modeLabel}>
            <Chips
              label={modeLabel}
              values={choosableModes(data.isDailyAsked)}
              chosen={mode}
              nameOf={(it) => t(`mode.${it}`)}
              onChange={actions.chooseMode}
            />
          </Group>
        )}
        {variant !== null &&
          dial(
            t(`mode.${mode}.variant`),
            variantsOf(mode, rules),
            settings[mode] ?? variant,
            (value) => (modeOf(mode).hasOpponent ? String(value) : variantName(t, mode, value)),
            (value) => actions.change({ [mode]: value }),
          )}
        {ownRules && <small>{t(`options.${ownRules}`)}</small>}
        {!isDaily && !ownRules && !isOfOneGame && (
          <Group title={rulesLabel}>
            <Chips
              label={rulesLabel}
              values={FAMILIES}
              chosen={isClassic ? "classic" : data.family}
              nameOf={(it) => t(`rules.${it}`)}
              onChange={actions.chooseFamily}
            />
            <small>{t(`options.${family}`)}</small>
          </Group>
        )}
        {family === "custom" && (
          <button onClick={actions.editRules}>
            {t("options.editRules", { rules: t(`rules.${rules}`) })}
          </button>
        )}
        {level !== undefined &&
          (isLevelForAll || catalog.speedingUp.includes(mode)) &&
          dial(t("options.level"), ruleSet(rules).offeredLevels, level, String, (level) =>
            actions.change({ levels: { [rules]: level } }),
          )}
        {family === "modern" && (
          <>
            <Field label={t("options.srsPlus")}>
              <Toggle
                checked={settings.srsPlus}
                onChange={(srsPlus) => actions.change({ srsPlus })}
              />
            </Field>
            <small>{t("options.srsPlusNote")}</small>
          </>
        )}
        {rules === "classic" && (
          <>
            {dial(t("options.tapRate"), TAP_RATES, settings.tapRate, String, (tapRate) =>
              actions.change({ tapRate }),
            )}
            <small>{t("options.tapRateNote")}</small>
          </>
        )}
        {!isDaily && (
          <Field label={t("options.seed")}>
            <TextInput
              inputMode="numeric"
              value={data.seed}
              placeholder={t("options.anySeed")}
              onChange={actions.typeSeed}
              onEnter={actions.play}
            />
          </Field>
        )}
        {!isDaily && data.seed && <small>{t("options.seedNote")}</small>}
        <Row>
          <button onClick={actions.editCounters}>{t("options.counters")}</button>
          {isPaced && (
            <button onClick={() => actions.change({ botPace: 0 })}>{t("options.ownPace")}</button>
          )}
        </Row>
        {ranking && !isRanked && <p>{t(isPaced ? "unranked.pace" : "options.unranked")}</p>}
      </>
    ),
    foot: (
      <Primary t={t} onClick={actions.play}>
        {t("home.play", { mode: name })}
      </Primary>
    ),
  });
}
