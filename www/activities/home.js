// The menu: choosing a game, or going back to one that was left.

import { dayOf } from "../core/days.js";
import { Tetris, catalog, consume, modeOf, ruleSet, tableOf } from "../core/engine.js";
import { updateArrives } from "../core/updates.js";
import { controlsIn } from "../input/bindings.js";
import { menuScreen } from "../screens/menu/menu.jsx";
import { Activity } from "./activity.js";
import { barActions } from "./bar.js";
import { chooseMode, menuGame, savedPlace } from "./game-places.js";

/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Data, Entry } from "../screens/menu/menu.jsx" */
/** @import { SavedGame } from "../store/formats.js" */

/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "results" | "saves" | "persistence" | "go" | "toggleMute">} HomeKit */

export class Home extends Activity {
  /**
   * @param {HomeKit} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    super();
    const { t, screens, messages, settings, results, saves, go } = kit;
    /** Another tab may have taken the game up since the menu was drawn. @param {(saved: SavedGame) => unknown} act */
    const ifWaiting = (act) => async (/** @type {SavedGame} */ saved) => {
      await saves.survey();
      if (signal.aborted) return;
      if (saves.waitingFor(settings.site).some(({ id }) => id === saved.id)) act(saved);
      else messages.tell(t("home.elsewhere"));
    };
    let hasUpdate = false;
    updateArrives(signal).then((hasArrived) => {
      hasUpdate = hasArrived;
      if (hasUpdate) screens.refresh();
    });
    screens.show(() => {
      const data = { ...describe(kit), hasUpdate };
      const { id, plan } = data.lastGame ?? {};
      return menuScreen(data, {
        ...barActions(kit),
        play: (mode, isClassic) => go(chooseMode(settings, mode, isClassic)),
        playLast: () => go(menuGame(settings.lastPlan)),
        resume: ifWaiting((saved) => {
          saves.promote(saved);
          go(savedPlace(saved));
        }),
        giveUp: ifWaiting((saved) => {
          let isFiled = false;
          const undo = results.undoably(() => {
            isFiled = saves.giveUp(saved);
          });
          messages.offer(t(isFiled ? "home.givenUp" : "home.removed"), t("undo"), undo);
        }),
        showLastGame: () => {
          if (plan) go({ name: "game", plan, kept: { resultId: id } });
        },
        open: (name) => go({ name }),
      });
    });
    if (kit.persistence.takeWarning()) {
      const openData = () => go({ name: "settings", section: "data" });
      messages.offer(t("storage.atRisk"), t("storage.backUp"), openData);
    }
    // Read the daily's history, because a streak can be older than the stored records.
    if (dailiesIn(results).size) results.recall("daily");
  }
}

/** The days whose daily was finished. @param {HomeKit["results"]} results */
function dailiesIn({ tables, history }) {
  const earlier = history.games("daily").filter(({ isRanked }) => isRanked);
  return new Set([...[...tables.values()].flat(), ...earlier].flatMap(({ day }) => day ?? []));
}

/** @type {(kit: HomeKit, mode: Mode, isClassic?: boolean) => Entry} */
function entryOf({ t, settings, results }, mode, isClassic = false) {
  const { setup } = settings.planOf(mode, isClassic);
  const { rules = "modern", level } = setup;
  const { variant, isDaily } = modeOf(mode);
  const family = isClassic || isDaily ? "modern" : settings.familyOf(mode);
  return {
    card: isClassic ? "classic" : mode,
    mode,
    rules: t(`rules.${family === "custom" ? family : rules}`),
    hasOtherRules: family !== "modern",
    variant: settings.current[mode] ?? variant ?? undefined,
    level: catalog.speedingUp.includes(mode) && level !== ruleSet(rules).levels.min ? level : 0,
    best: results.ranked(tableOf(setup)).at(0),
  };
}

/** @type {(kit: HomeKit) => Omit<Data, "hasUpdate">} */
function describe(kit) {
  const { t, settings, results, saves } = kit;
  const { mode, isClassic, keys, muted } = settings.current;
  // Endless, versus, the daily and practice get no card, because other buttons lead to them.
  const modes = catalog.menu.filter(
    (it) => it.name !== "endless" && !it.hasOpponent && !it.isDaily && !it.isEditable,
  );
  const cards = modes.map(({ name }) => entryOf(kit, name));
  return {
    t,
    keys,
    muted,
    last: entryOf(kit, mode, isClassic),
    controls: consume(new Tetris(settings.lastPlan.setup), controlsIn),
    cards: cards.toSpliced(-1, 0, entryOf(kit, "endless", true)),
    today: dayOf(new Date()),
    todaysBest: entryOf(kit, "daily").best,
    dailies: dailiesIn(results),
    lastGame: results.recent.find(({ plan }) => plan),
    saved: saves.waitingFor(settings.site),
    isFull: saves.isFull,
  };
}
