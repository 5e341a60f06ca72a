// From a plan to the game that it describes, with whoever sits across from the player.

import { Tetris } from "./engine.js";

/** @import { Plan } from "../store/formats.js" */

/**
 * Throws if the plan or the replay is bad.
 * @param {Plan} plan
 * @param {{ replay?: string, opponent?: string }} [from] How far it has been played.
 */
export function gameOf(plan, { replay, opponent } = { replay: plan.replay }) {
  const tetris = replay === undefined ? new Tetris(plan.options) : Tetris.fromReplay(replay);
  try {
    if (plan.skill) tetris.challenge(plan.skill, opponent ?? tetris.opponentReplay());
    if (plan.opponent === "local" || plan.opponent === "site") tetris.seatPlayer();
    if (plan.terms) tetris.setTerms(plan.terms);
    if (plan.race) tetris.chase(plan.race);
    return tetris;
  } catch (error) {
    tetris.free();
    throw error;
  }
}
