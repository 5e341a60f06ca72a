// The form that makes a drill or a challenge: its name, its aim, its rules, and what makes it hard.

import { FAMILIES } from "../../core/choices.js";
import { modeOf, ruleSet } from "../../core/engine.js";
import { SETUP_NAME_LETTERS } from "../../core/names.js";
import { Field, Select, TextInput } from "../../ui/forms.jsx";
import { Primary } from "../../ui/widgets.jsx";
import { panel } from "../common/panel.jsx";
import { aimName, rulesName, secondsName } from "./about.js";

/** @import { Custom, Mode, RuleSet } from "../../../pkg/page.js" */
/** @import { Drill } from "../../core/drills.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {"newDrill" | "newChallenge"} Form */
/** @typedef {{ mode: Mode, variant?: number }} Aim */
/** A time of 0 is off. @typedef {{ name: string, aim: Aim, preset: RuleSet, custom: Partial<Custom>, level: number, riseMs: number, fadeMs: number }} Draft */

const TIMES = {
  riseMs: [0, 500, 1000, 1500, 2000, 3000, 5000, 10_000],
  fadeMs: [0, 500, 2000, 5000, 10_000],
};

/**
 * @param {{ t: Words, form: Form, draft: Draft, aims: Aim[], setup: Drill }} data
 * @param {{ change(changes: Partial<Draft>): unknown, editRules: Act, finish: Act, back: Act }} actions
 */
export function setupScreen({ t, form, draft, aims, setup }, { change, editRules, finish, back }) {
  /** @type {(key: keyof typeof TIMES, label: string) => import("preact").ComponentChild} */
  const time = (key, label) => (
    <Field label={label}>
      <Select
        values={TIMES[key]}
        chosen={draft[key]}
        nameOf={(ms) => (ms ? secondsName(t, ms) : t("value.off"))}
        onChange={(ms) => change({ [key]: ms })}
      />
    </Field>
  );
  const hasChoiceOfRules = !modeOf(setup.mode).rules;
  // The rarer presets are with the other changes to the rules.
  const presets = [...new Set([...FAMILIES.filter((it) => it !== "custom"), draft.preset])];
  // A plain challenge has none. They come with a drill, and with the aim of lasting.
  const hasTwists =
    form === "newDrill" || draft.aim.mode === "drill" || draft.riseMs + draft.fadeMs > 0;
  const levels = ruleSet(setup.rules ?? draft.preset).offeredLevels;
  const nameOfAim = (/** @type {Aim} */ { mode, variant }) =>
    mode === "drill" ? t("drills.last") : aimName(t, { mode, goal: variant });
  return panel(t, form, back, {
    content: (
      <>
        <div>
          <Field label={t(form === "newDrill" ? "match.name" : "newChallenge.name")}>
            <TextInput
              value={draft.name}
              maxLength={SETUP_NAME_LETTERS}
              onChange={(name) => change({ name })}
              onEnter={finish}
            />
          </Field>
          <Field label={t("newDrill.aim")}>
            <Select
              values={aims}
              chosen={draft.aim}
              nameOf={nameOfAim}
              onChange={(aim) => change({ aim })}
            />
          </Field>
          {hasChoiceOfRules && (
            <Field label={t("options.rules")}>
              <Select
                values={presets}
                chosen={draft.preset}
                nameOf={(it) => t(`rules.${it}`)}
                onChange={(preset) => change({ preset, custom: {}, level: 0 })}
              />
            </Field>
          )}
          {hasChoiceOfRules && setup.level !== undefined && levels.length > 1 && (
            <Field label={t("options.level")}>
              <Select
                values={levels}
                chosen={setup.level}
                nameOf={String}
                onChange={(level) => change({ level })}
              />
            </Field>
          )}
          {hasTwists && time("riseMs", t("newDrill.rise"))}
          {hasTwists && time("fadeMs", t("newDrill.fade"))}
        </div>
        {Object.keys(setup.custom ?? {}).length > 0 && <p>{rulesName(t, setup)}</p>}
        {hasChoiceOfRules && <button onClick={editRules}>{t("newDrill.editRules")}</button>}
        <small>{t(`${form}.note`)}</small>
      </>
    ),
    foot: (
      <Primary t={t} icon="pin" onClick={finish}>
        {t(form === "newDrill" ? "drills.keep" : "newChallenge.finish")}
      </Primary>
    ),
  });
}
