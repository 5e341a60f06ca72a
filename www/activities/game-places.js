// Makes the places of games: from the menu's settings, from the store, and from a replay.

import { consume, modeOf } from "../core/engine.js";

/** @import { Mode, Tetris } from "../../pkg/fourfall.js" */
/** @import { Plan, Result, SavedGame } from "../store/formats.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Kit } from "./kit.js" */
/** @import { GamePlace, Place } from "./place.js" */

/** A game that the player picks from a menu counts down, if its mode does. @type {(plan: Plan) => GamePlace} */
export const menuGame = (plan) => ({
  name: "game",
  plan: { ...plan, countdown: modeOf(plan.setup.mode).hasCountdown },
});

/** Stores the mode as the last one played, and returns its game. @type {(settings: Settings, mode: Mode, isClassic?: boolean) => GamePlace} */
export function chooseMode(settings, mode, isClassic = false) {
  settings.change({ mode, ...(isClassic !== settings.current.isClassic && { isClassic }) });
  return menuGame(settings.planOf(mode, isClassic));
}

/** @type {(saved: SavedGame) => GamePlace} */
export const savedGame = ({ id, plan }) => ({ name: "game", plan, kept: { savedIds: [id] } });

/** A puzzle's draft opens in the editor. @type {(saved: SavedGame) => Place} */
export const savedPlace = (saved) =>
  saved.plan.isForPuzzle ? { name: "editor", game: savedGame(saved) } : savedGame(saved);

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

/** Practice from the moment that a replay shows. @type {(viewed: Tetris) => GamePlace} */
export const takenOver = (viewed) =>
  consume(viewed.clone(), (tetris) => {
    tetris.practise();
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
