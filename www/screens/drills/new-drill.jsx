// The form that makes a drill of the custom rules: its name, its aim, and what makes it hard.

import { ruleSet } from "../../core/engine.js";
import { SETUP_NAME_LETTERS } from "../../core/names.js";
import { Field, Select, TextInput } from "../../ui/forms.jsx";
import { Primary } from "../../ui/widgets.jsx";
import { panel } from "../common/panel.jsx";
import { aimName, rulesName, secondsName } from "./about.js";

/** @import { Custom, Mode, RuleSet } from "../../../pkg/fourfall.js" */
/** @import { Drill } from "../../core/drills.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ mode: Mode, variant?: number }} Aim */
/** A time of 0 is off. @typedef {{ name: string, aim: Aim, preset: RuleSet, custom: Partial<Custom>, level: number, riseMs: number, fadeMs: number }} Draft */

const TIMES = {
  riseMs: [0, 500, 1000, 1500, 2000, 3000, 5000, 10_000],
  fadeMs: [0, 500, 2000, 5000, 10_000],
};

/**
 * @param {{ t: Words, draft: Draft, aims: Aim[], drill: Drill }} data
 * @param {{ change(changes: Partial<Draft>): unknown, editRules: Act, keep: Act, back: Act }} actions
 */
export function newDrillScreen({ t, draft, aims, drill }, { change, editRules, keep, back }) {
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
  const levels = ruleSet(draft.preset).offeredLevels;
  const nameOfAim = (/** @type {Aim} */ { mode, variant }) =>
    mode === "drill" ? t("drills.last") : aimName(t, { mode, goal: variant });
  return panel(t, "newDrill", back, {
    content: (
      <>
        <div>
          <Field label={t("match.name")}>
            <TextInput
              value={draft.name}
              maxLength={SETUP_NAME_LETTERS}
              onChange={(name) => change({ name })}
              onEnter={keep}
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
          {drill.level !== undefined && levels.length > 1 && (
            <Field label={t("options.level")}>
              <Select
                values={levels}
                chosen={drill.level}
                nameOf={String}
                onChange={(level) => change({ level })}
              />
            </Field>
          )}
          {time("riseMs", t("newDrill.rise"))}
          {time("fadeMs", t("newDrill.fade"))}
        </div>
        <p>{rulesName(t, drill)}</p>
        <button onClick={editRules}>{t("newDrill.editRules")}</button>
        <small>{t("newDrill.note")}</small>
      </>
    ),
    foot: (
      <Primary t={t} icon="pin" onClick={keep}>
        {t("drills.keep")}
      </Primary>
    ),
  });
}
