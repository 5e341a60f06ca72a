// The form in which a drill or a challenge is made. What was filled in waits in this tab until it is used.

import { modeOf, setupFor, variantsOf } from "../core/engine.js";
import { SETUP_NAME_LETTERS, cleanName } from "../core/names.js";
import { readNote, writeNote } from "../core/tab-notes.js";
import { setupScreen } from "../screens/drills/setup.jsx";
import { customScreen } from "../screens/options/custom.jsx";

/** @import { Mode } from "../../pkg/page.js" */
/** @import { Drill } from "../core/drills.js" */
/** @import { Aim, Draft, Form } from "../screens/drills/setup.jsx" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** The mode `drill` has no goal, and so is about lasting. @type {Mode[]} */
const MODES = ["sprint", "dig", "ultra", "marathon", "endless", "drill"];

/** What a setup can be played for. @type {(form: Form) => Aim[]} */
const aimsOf = (form) =>
  (form === "newChallenge" ? [...MODES, /** @type {const} */ ("master")] : MODES).flatMap(
    (mode) => {
      const variants = variantsOf(mode, "modern");
      return variants.length ? variants.map((variant) => ({ mode, variant })) : [{ mode }];
    },
  );

/** Changes what a form will show when it is next opened. @type {(form: Form, changes: Partial<Draft>) => void} */
export const fillIn = (form, changes) => writeNote(form, { ...readNote(form), ...changes });

/** @type {(draft: Draft) => Drill} */
function setupOf({ name, aim, preset, custom, level, riseMs, fadeMs }) {
  const ownRules = modeOf(aim.mode).rules;
  return {
    ...setupFor(ownRules ? { ...aim, rules: ownRules } : { ...aim, rules: preset, custom, level }),
    name: cleanName(name, SETUP_NAME_LETTERS),
    ...(aim.mode === "drill" && { ranking: "endurance" }),
    ...(riseMs && { garbage: { rows: 1, everyMs: riseMs, atOnce: true } }),
    ...(fadeMs && { fade: fadeMs }),
  };
}

/**
 * @param {Form} form
 * @param {Visit} visit
 * @param {(setup: Drill) => unknown} use Throws if the setup will not do.
 * @returns {View}
 */
export function setupForm(form, { t, settings, messages, screens, back }, use) {
  const aims = aimsOf(form);
  /** A drill is made of the player's custom rules, and a challenge of those that all know. @type {Pick<Draft, "preset" | "custom">} */
  const { preset, custom } =
    form === "newDrill" ? settings.current : { preset: "modern", custom: {} };
  /** @type {Draft} */
  const fresh = { name: "", aim: aims[1], preset, custom, level: 0, riseMs: 0, fadeMs: 0 };
  /** @type {Draft} */
  const draft = { ...fresh, ...readNote(form) };
  draft.aim = aims.find((it) => JSON.stringify(it) === JSON.stringify(draft.aim)) ?? fresh.aim;

  /** @type {Parameters<typeof setupScreen>[1]} */
  const actions = {
    change(changes) {
      fillIn(form, Object.assign(draft, changes));
      screens.refresh();
    },
    editRules: () => screens.push(rulesView),
    finish() {
      try {
        use(setupOf(draft));
        writeNote(form, undefined);
      } catch (error) {
        messages.tell(t.error(error));
      }
    },
    back,
  };
  /** The draft has rules of its own, so that it changes no other game. @type {View} */
  const rulesView = () =>
    customScreen(
      { t, ...draft },
      {
        change: (custom) => actions.change({ custom }),
        startFrom: (preset) => actions.change({ preset, custom: {}, level: 0 }),
        tell: (message) => messages.tell(message),
        play: () => screens.close(rulesView),
        back: () => screens.close(rulesView),
      },
    );
  return () => setupScreen({ t, form, draft, aims, setup: setupOf(draft) }, actions);
}
