// The menu: choosing a game, or going back to one that was left.

import { SCENES } from "../core/choices.js";
import { Tetris, catalog, consume, modeOf, ruleSet, tableOf } from "../core/engine.js";
import { opponentIn } from "../core/games.js";
import { updateArrives } from "../core/updates.js";
import { controlsIn } from "../input/bindings.js";
import { minutes, titleOf } from "../screens/common/figures.js";
import { goalInFull, goalWithTwist } from "../screens/common/goals.js";
import { menuScreen } from "../screens/menu/menu.jsx";
import { Activity } from "./activity.js";
import { barActions } from "./bar.js";
import {
  chooseDaily,
  chooseMode,
  chooseStage,
  dailyPlan,
  isStale,
  lastGame,
  savedGame,
  stagePlan,
} from "./game-places.js";

/** @import { Mode, Setup } from "../../pkg/page.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Data, Entry } from "../screens/menu/menu.jsx" */
/** @import { Result, SavedGame } from "../store/formats.js" */

/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "results" | "saves" | "journey" | "dailies" | "persistence" | "go" | "isOwnPage" | "toggleMute">} HomeKit */

const CARDS = /** @type {const} */ (["sprint", "ultra", "dig"]);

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
        play: (mode) => go(chooseMode(settings, mode)),
        playLast: () => go(lastGame(kit)),
        playStage: (id) => go(chooseStage(kit, id)),
        playDaily: () => go(chooseDaily(kit)),
        playYesterday: () => go(chooseDaily(kit, kit.dailies.yesterday)),
        resume: ifWaiting((saved) => {
          saves.promote(saved);
          go(savedGame(saved));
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
    // On a low screen, the offer of a backup would cover that of yesterday's daily.
    if (!kit.dailies.streakAtStake && kit.persistence.takeWarning()) {
      const openData = () => go({ name: "settings", section: "data" });
      messages.offer(t("storage.atRisk"), t("storage.backUp"), openData, t("storage.notNow"));
    }
    // Read the daily's history, because a streak can be older than the stored records.
    if (kit.dailies.days.size) results.recall("daily");
  }
}

/** @param {Setup} setup */
const goalOf = (setup) => consume(new Tetris(setup), (tetris) => tetris.goal() ?? undefined);

/** @type {(kit: HomeKit, mode: Mode, isClassic?: boolean) => Entry} */
function entryOf({ t, settings, results }, mode, isClassic = false) {
  const { setup } = settings.planOf(mode, isClassic);
  const { rules = "modern", level } = setup;
  const { variant, isDaily } = modeOf(mode);
  const family = isClassic || isDaily ? "modern" : settings.familyOf(mode);
  const isSites = mode !== "drill" && !!setup.goal && setup.goal === settings.site.options.goal;
  const siteGoal = isSites ? goalOf(setup) : undefined;
  const isRaised = catalog.speedingUp.includes(mode) && level !== ruleSet(rules).levels.min;
  return {
    card: isClassic ? "classic" : mode,
    mode,
    title: isClassic ? t("rules.classic") : titleOf(t, setup),
    ruleSet: rules,
    rules: t(`rules.${family === "custom" ? family : rules}`),
    hasOtherRules: family !== "modern",
    variant: settings.current[mode] ?? variant ?? undefined,
    // Ultra is played for its score, so its goal is only a length.
    wordedGoal:
      siteGoal &&
      (mode === "ultra" && siteGoal.aim === "time"
        ? minutes(siteGoal.timeMs / 1000)
        : goalInFull(t, siteGoal)),
    start: level && isRaised ? t("home.level", { level }) : undefined,
    best: results.ranked(tableOf(setup)).at(0),
  };
}

/** @type {(kit: HomeKit) => Omit<Data, "hasUpdate">} */
function describe(kit) {
  const { t, settings, results, saves, journey, dailies } = kit;
  const { mode, isClassic, keys, muted } = settings.current;
  // A game that a link has brought, or a match with friends, was no choice of a mode.
  const isChosen = (/** @type {Result} */ { mode, plan }) =>
    !["journey", "versus"].includes(mode) &&
    !plan?.challenge &&
    opponentIn(plan?.setup ?? {})?.kind !== "ghost";
  const hasPlayedOthers = results.tables.size > 0 || results.recent.some(isChosen);
  const isNew = !settings.hasChosenMode && !hasPlayedOthers;
  const { id, world } = journey.next;
  const saved = saves.waitingFor(settings.site);
  const { today } = dailies;
  // The large button is for what was played last, which may be a game that has ended since.
  const lastEnd = results.recent.find(({ unfinished }) => !unfinished)?.date ?? 0;
  const waiting = saved.find((game) => game.date >= lastEnd && !isStale(game, today));
  const daily = dailyPlan(kit).setup;
  const dailyGoal = daily.stars && goalOf(daily);
  return {
    t,
    keys,
    muted,
    last: entryOf(kit, isNew ? "journey" : mode, isClassic),
    hasPlayed: results.recent.length > 0 && !settings.site.pinned.mode,
    controls: consume(new Tetris(settings.lastPlan.setup), controlsIn),
    marathons: [entryOf(kit, "marathon"), entryOf(kit, "endless")],
    cards: [
      ...CARDS.map((name) => entryOf(kit, name)),
      entryOf(kit, "endless", true),
      entryOf(kit, "zen"),
    ],
    stage: {
      id,
      scene: SCENES[world - 1],
      goal: goalOf(stagePlan(id).setup),
      stars: journey.stars,
      most: journey.mostStars,
      isComplete: journey.isComplete,
      awaited: journey.awaited,
    },
    today,
    todaysGoal: dailyGoal && goalWithTwist(t, dailyGoal, daily),
    dailies: dailies.days,
    tries: dailies.triesAt(today),
    streakAtStake: dailies.streakAtStake,
    lastGame: results.recent.find(({ plan }) => plan),
    waiting,
    saved: saved.filter((game) => game !== waiting),
    isFull: saves.isFull,
    isOwnPage: kit.isOwnPage(),
  };
}
