// From a plan to the game that it describes, and from a game to what the store keeps of it.

import { Tetris, consume } from "./engine.js";

/** @import { PlayerKind, Setup, Summary } from "../../pkg/page.js" */
/** @import { Plan, SavedGame } from "../store/formats.js" */

/** A game at one moment. @typedef {{ summary: Summary, replay: string }} Snapshot */

/**
 * Throws if the plan or the replay is bad.
 * @param {Plan} plan
 * @param {{ replay?: string, opponent?: string }} [from] How far it has been played. The first
 *   release saved the bot's well apart from the player's, as `opponent`.
 */
export function gameOf({ setup, replay: start }, { replay, opponent } = { replay: start }) {
  if (replay === undefined) return new Tetris(setup);
  const tetris = Tetris.resume(replay, setup);
  try {
    if (opponent) tetris.challenge(opponentIn(setup)?.skill ?? 1, opponent);
    return tetris;
  } catch (error) {
    tetris.free();
    throw error;
  }
}

/** @type {(tetris: Tetris) => Snapshot} */
export const snapshotOf = (tetris) => ({ summary: tetris.summary(), replay: tetris.replay() });

/** Throws if it cannot go on, or could not be played again from the start. @param {SavedGame & { replay: string }} saved */
export function gameOfSaved(saved) {
  new Tetris(saved.plan.setup).free();
  return gameOf(saved.plan, saved);
}

/** @param {SavedGame & { replay: string }} saved */
export const snapshotOfSaved = (saved) => consume(gameOfSaved(saved), snapshotOf);

/** Throws if the replay cannot be opened. @param {string} replay */
export const summaryOf = (replay) => consume(Tetris.fromReplay(replay), (it) => it.summary());

/** @param {string} replay */
export function summaryIfSound(replay) {
  try {
    return summaryOf(replay);
  } catch {
    return undefined;
  }
}

/** Whoever has the second seat. @param {Setup} setup */
export const opponentIn = (setup) => setup.seats?.at(1);

/** Whether any seat but the first is of one of these kinds. @type {(setup: Setup, ...kinds: PlayerKind[]) => boolean} */
export const hasOpponent = ({ seats = [] }, ...kinds) =>
  seats.slice(1).some(({ kind = "person" }) => kinds.includes(kind));
