// What a drill asks for, in a line.

import { builtInOf } from "../../core/drills.js";
import { modeOf } from "../../core/engine.js";
import { listed, variantName } from "../common/figures.js";

/** @import { Custom } from "../../../pkg/page.js" */
/** @import { Drill } from "../../core/drills.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Words } from "../../i18n/words.js" */

/** @type {(t: Words, game: Pick<Drill, "mode" | "goal" | "ranking">) => string} */
export function aimName(t, { mode, goal, ranking }) {
  if (ranking === "endurance") return t("drills.last");
  const size = goal ?? modeOf(mode).variant ?? undefined;
  return listed(t(`mode.${mode}`), typeof size === "string" ? size : variantName(t, mode, size));
}

/** @type {(t: Words, ms: number) => string} */
export const secondsName = (t, ms) =>
  t("progress.seconds", { seconds: t.number(ms / 1000, ms % 1000 ? 1 : 0) });

/** The rule set, and each change to it. @type {(t: Words, drill: Plan["setup"]) => string} */
export function rulesName(t, { rules = "modern", level, custom = {} }) {
  const changes = /** @type {[keyof Custom, Custom[keyof Custom]][]} */ (Object.entries(custom));
  const valueName = (/** @type {Custom[keyof Custom]} */ value) => {
    if (typeof value === "boolean") return t(value ? "value.on" : "value.off");
    return typeof value === "number" ? t.number(value) : t(`value.${value}`);
  };
  return listed(
    t(`rules.${rules}`),
    !!level && level > 1 && t("home.level", { level }),
    ...changes.map(([key, value]) =>
      t("drills.change", {
        rule: t(
          key === "gravity" && typeof value === "number" ? "custom.msPerRow" : `custom.${key}`,
        ),
        value: valueName(value),
      }),
    ),
  );
}

/** @type {(t: Words, drill: Plan["setup"]) => string} */
export function aboutDrill(t, drill) {
  const builtIn = builtInOf(drill);
  if (builtIn) return t(`drill.${builtIn}.note`);
  const { garbage, fade } = drill;
  /** @type {(rule: string, ms?: number) => string | undefined} */
  const timed = (rule, ms) =>
    ms === undefined ? undefined : t("drills.change", { rule, value: secondsName(t, ms) });
  return listed(
    aimName(t, drill),
    drill.mode === "ultra" && !drill.goal && t("mode.ultra.note"),
    !modeOf(drill.mode).rules && rulesName(t, drill),
    timed(t("newDrill.rise"), garbage?.everyMs),
    timed(t("newDrill.fade"), fade),
  );
}
