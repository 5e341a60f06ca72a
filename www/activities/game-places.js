// Makes the places of games: from the menu's settings, from the store, and from a replay.

import { drillIdOf } from "../core/drills.js";
import { Tetris, consume, modeOf, ruleSet, stages } from "../core/engine.js";
import { LESSON_OF_IDEA } from "../core/ideas.js";

/** @import { Mode } from "../../pkg/page.js" */
/** @import { Idea } from "../core/ideas.js" */
/** @import { Plan, Result, SavedGame } from "../store/formats.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Kit } from "./kit.js" */
/** @import { GamePlace, Place, PlaceNamed } from "./place.js" */

/** A game that the player picks from a menu counts down, if its mode does. @type {(plan: Plan) => GamePlace} */
export const menuGame = (plan) => ({
  name: "game",
  plan: { ...plan, countdown: modeOf(plan.setup.mode).hasCountdown },
});

/** The engine's setup always names its mode. @param {Tetris} tetris */
const setupOf = (tetris) => /** @type {Plan["setup"]} */ (consume(tetris, () => tetris.setup()));

/** @type {(id: string) => Plan} */
export const stagePlan = (id) => ({ setup: setupOf(Tetris.fromStage(id)), stage: id });

/** The map of a stage's world, or of the world that is next. @type {(id?: string) => Place} */
export const mapOf = (id) => ({
  name: "journey",
  world: stages().find((it) => it.id === id)?.world,
});

/** The lesson for a game's idea. @type {(plan: Plan, idea: Idea) => Place} */
export const lessonFor = ({ stage, setup }, idea) => ({
  name: "lesson",
  id: LESSON_OF_IDEA[idea],
  stage,
  day: setup.mode === "daily" ? setup.seed : undefined,
});

/** @type {(kit: Pick<Kit, "settings" | "dailies">, day?: number) => Plan} */
export const dailyPlan = ({ settings, dailies }, day = dailies.today) =>
  dailies.isSprint ? settings.planOf("daily") : { setup: setupOf(Tetris.fromDay(day)) };

/** A try at the same stage or daily that was left halfway goes on. @type {(kit: Pick<Kit, "settings" | "saves">, plan: Plan) => GamePlace} */
function resumedOr({ settings, saves }, plan) {
  const { mode, seed, stars } = plan.setup;
  if (!stars) return menuGame(plan);
  const isSame = (/** @type {SavedGame} */ { plan: { setup } }) =>
    !!setup.stars && setup.mode === mode && setup.seed === seed;
  const saved = saves.waitingFor(settings.site).find(isSame);
  return saved ? savedGame(saved) : { name: "game", plan };
}

/** A daily of an earlier day can still be finished, but today's comes before it. @type {(saved: SavedGame, today: number) => boolean} */
export const isStale = ({ plan: { setup } }, today) =>
  setup.mode === "daily" && !!setup.stars && setup.seed !== today;

/** A game of the mode that was played last. @type {(kit: Pick<Kit, "settings" | "saves" | "journey" | "dailies">) => GamePlace} */
export function lastGame(kit) {
  const { settings, journey } = kit;
  const { mode } = settings.current;
  if (mode === "journey") return resumedOr(kit, stagePlan(journey.next.id));
  if (mode === "drill") return menuGame(settings.planOf(mode));
  return resumedOr(kit, mode === "daily" ? dailyPlan(kit) : settings.lastPlan);
}

/** Stores the journey as the last thing played, and returns a stage of it. @type {(kit: Pick<Kit, "settings" | "saves">, id: string) => GamePlace} */
export function chooseStage(kit, id) {
  kit.settings.change({ mode: "journey" });
  return resumedOr(kit, stagePlan(id));
}

/**
 * What starts the stage after this one, or undefined while that is closed.
 * @param {string} stage
 * @param {Pick<Kit, "settings" | "saves" | "journey" | "go">} kit
 */
export function wayPast(stage, kit) {
  const next = kit.journey.after(stage);
  return next && (() => kit.go(chooseStage(kit, next.id)));
}

/** Stores the daily as the last thing played, and returns that of a day, or today's. @type {(kit: Pick<Kit, "settings" | "saves" | "dailies">, day?: number) => GamePlace} */
export function chooseDaily(kit, day) {
  kit.settings.change({ mode: "daily" });
  return resumedOr(kit, dailyPlan(kit, day));
}

/** Stores the mode as the last one played, and returns its game. @type {(settings: Settings, mode: Mode, isClassic?: boolean) => GamePlace} */
export function chooseMode(settings, mode, isClassic = false) {
  settings.change({ mode, ...(isClassic !== settings.current.isClassic && { isClassic }) });
  return menuGame(settings.planOf(mode, isClassic));
}

/** Stores the drill as the last thing played, and returns its game. @type {(settings: Settings, drill: Plan["setup"]) => GamePlace} */
export function chooseDrill(settings, drill) {
  settings.change({ mode: "drill", lastDrill: drillIdOf(drill) });
  return menuGame(settings.planOfDrill(drill));
}

/** @type {(code: string) => PlaceNamed<"challenge">} */
export const challengePlace = (code) => ({ name: "challenge", code, link: `#challenge=${code}` });

/** @type {(saved: SavedGame) => GamePlace} */
export const savedGame = ({ id, plan }) => ({ name: "game", plan, kept: { savedIds: [id] } });

/**
 * What takes up a game that was given up, or undefined if it cannot go on.
 * @param {Result} result
 * @param {Pick<Kit, "saves" | "settings" | "go">} kit
 */
export const wayBackTo = (result, { saves, settings, go }) =>
  saves.canTakeBack(result)
    ? () => {
        const saved = saves.takeBack(result, settings.site);
        if (saved) go(savedGame(saved));
      }
    : undefined;

/** Practice from a position, which undo cannot go behind. @type {(tetris: Tetris, pattern?: string) => GamePlace} */
export const positionGame = (tetris, pattern) => ({
  name: "game",
  plan: { ...practiceFrom(tetris), floor: tetris.turns(), pattern },
  waits: true,
});

/** Practice from the moment that a replay shows. @type {(viewed: Tetris, isAtSpeed?: boolean) => GamePlace} */
export const takenOver = (viewed, isAtSpeed) =>
  consume(viewed.clone(), (tetris) => {
    // A game can climb past the last level at which one can begin.
    const { rules, level } = tetris.state();
    tetris.practise(isAtSpeed ? Math.min(level, ruleSet(rules).levels.max) : undefined);
    // At the end of a lost game, the piece that lost it is the one to try again.
    if (tetris.state().status === "lost") tetris.undo();
    return { name: "game", plan: practiceFrom(tetris) };
  });

/** @type {(tetris: Tetris) => Plan} */
const practiceFrom = (tetris) => ({
  setup: { mode: "practice" },
  replay: tetris.replay(),
  turns: tetris.turns(),
});
