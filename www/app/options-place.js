// Joins Options and the custom rules to the settings.

import { chooseMode } from "../activities/game-places.js";
import { limitOf, modeOf, tableOf } from "../core/engine.js";
import { customScreen } from "../screens/options/custom.jsx";
import { optionsScreen } from "../screens/options/options.jsx";
import { fillIn } from "./setup-form.js";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** A seed as people type or paste it, in any width of digits and with any grouping. NaN if it is none. @param {string} text */
function seedIn(text) {
  const digits = text
    .normalize("NFKC")
    .replace(/[\s,.'’](?=\d{3}\b)/g, "")
    .trim();
  if (!digits) return undefined;
  return /^\d+$/.test(digits) && Number(digits) <= limitOf("seed").max ? Number(digits) : NaN;
}

/**
 * The game and the seed belong to the place and not to the settings. So a look at another mode leaves
 * the menu as it was, and a forgotten seed costs no later game its record.
 * @type {(place: PlaceNamed<"options">, visit: Visit) => View}
 */
export function optionsView(place, visit) {
  const { t, settings, messages, screens, go, back, amend } = visit;
  let { about = settings.lastWithOptions, seed: typed = "" } = place;
  function showChoice() {
    amend({ ...place, about, seed: typed });
    screens.refresh();
  }
  const wantedSeed = () => (modeOf(about.mode).isDaily ? undefined : seedIn(typed));
  /** @type {(plan: Plan) => Plan} */
  const seeded = (plan) => {
    const seed = wantedSeed() ?? NaN;
    return Number.isNaN(seed) ? plan : { ...plan, setup: { ...plan.setup, seed } };
  };
  /** @type {Parameters<typeof optionsScreen>[1]} */
  const actions = {
    change: (changes) => settings.change(changes),
    chooseMode(mode) {
      about = { mode, isClassic: false };
      showChoice();
    },
    chooseFamily(family) {
      about = { ...about, isClassic: false };
      settings.chooseFamily(about.mode, family);
      showChoice();
    },
    typeSeed(seed) {
      typed = seed;
      showChoice();
    },
    editRules: () => go({ name: "custom", about }),
    editCounters: () => go({ name: "settings", section: "counters", about }),
    play() {
      if (Number.isNaN(wantedSeed()))
        return messages.tell(t("options.badSeed", { max: String(limitOf("seed").max) }));
      const game = chooseMode(settings, about.mode, about.isClassic);
      return go({ ...game, plan: seeded(game.plan) });
    },
    back,
  };
  return () => {
    const { current, site } = settings;
    const { setup } = seeded(settings.planOf(about.mode, about.isClassic));
    return optionsScreen(
      {
        t,
        settings: current,
        family: settings.familyOf(setup.mode),
        setup,
        seed: typed,
        isClassic: about.isClassic,
        isOfOneGame: !!place.isOfOneGame,
        isLevelForAll: site.options.level !== undefined,
        isDailyAsked: site.options.mode === "daily",
        isRanked: !!tableOf(setup),
      },
      actions,
    );
  };
}

/** @type {(place: PlaceNamed<"custom">, visit: Visit) => View} */
export function customView({ about }, { t, settings, messages, go, back }) {
  /** @type {Parameters<typeof customScreen>[1]} */
  const actions = {
    change: (custom) => settings.change({ custom }),
    startFrom(preset) {
      const undo = settings.snapshot();
      const hadChanges = Object.keys(settings.current.custom).length > 0;
      settings.change({ preset, custom: {} });
      if (hadChanges)
        messages.offer(t("custom.replaced", { rules: t(`rules.${preset}`) }), t("undo"), undo);
    },
    play() {
      // The daily and Master ignore custom rules, so Endless is played in their place.
      const { name, isDaily, rules } = modeOf((about ?? settings.lastWithOptions).mode);
      const mode = isDaily || rules ? "endless" : name;
      settings.chooseFamily(mode, "custom");
      go(chooseMode(settings, mode));
    },
    keep() {
      // These rules replace those of any drill that is in the making.
      const { preset, custom } = settings.current;
      fillIn("newDrill", { preset, custom });
      go({ name: "newDrill" });
    },
    tell: (message) => messages.tell(message),
    back,
  };
  return () =>
    customScreen({ t, preset: settings.current.preset, custom: settings.current.custom }, actions);
}
