// The menu: choosing a game, or going back to one that was left.

import {
  Tetris,
  catalog,
  consume,
  ruleSet,
  tableOf,
  variantsOf,
  wholeNumbers,
} from "../core/engine.js";
import { controlsIn } from "../input/bindings.js";
import { homeScreen } from "../screens/home.js";
import { Activity } from "./activity.js";

/** @import { ModeEntry } from "../../pkg/fourfall.js" */
/** @import { Kit } from "../app/routes.js" */
/** @import { SavedGame } from "../store/formats.js" */

/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "results" | "saves" | "go">} HomeKit */

export class Home extends Activity {
  /**
   * @param {HomeKit} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    super();
    const { t, screens, messages, settings, saves, go } = kit;
    /** Another tab may have taken the game up since the menu was drawn. @param {(saved: SavedGame) => unknown} act */
    const ifWaiting = (act) => async (/** @type {SavedGame} */ saved) => {
      await saves.survey();
      if (signal.aborted) return;
      if (saves.waitingFor(settings.site).some(({ id }) => id === saved.id)) act(saved);
      else messages.tell(t("home.elsewhere"));
    };
    screens.show(() =>
      homeScreen(describe(kit), {
        play: go.playMode,
        resume: ifWaiting((saved) => (saves.promote(saved), go.takeUp(saved))),
        giveUp: ifWaiting((saved) => saves.giveUp(saved) && messages.tell(t("home.givenUp"))),
        open: go.open,
        change: (changes) => settings.change(changes),
      }),
    );
  }
}

/** @param {HomeKit} kit */
function describe({ t, settings, results, saves }) {
  const { current, rules, site } = settings;
  const { min, max } = ruleSet(rules).levels;

  /** @param {ModeEntry} entry */
  function tileOf({ name, variant }) {
    const plan = settings.planOf(name);
    return {
      mode: name,
      rules: plan.options.rules ?? rules,
      best: results.ranked(tableOf(plan)).at(0),
      variants: variantsOf(name, rules),
      variant: current[name] ?? variant ?? 0,
      takesLevel: catalog.speedingUp.includes(name),
    };
  }

  return {
    t,
    settings: current,
    rules,
    levels: wholeNumbers({ min, max }),
    level: Math.max(min, Math.min(max, current.levels[rules] ?? min)),
    isLevelForAll: site.options.level !== undefined,
    controls: consume(new Tetris(settings.planOf(current.mode).options), controlsIn),
    // The modes that keep records come first.
    tiles: catalog.menu.toSorted((a, b) => +!a.ranking - +!b.ranking).map(tileOf),
    saved: saves.waitingFor(site),
    isFull: saves.isFull,
  };
}

/** @typedef {ReturnType<typeof describe>} HomeData */
