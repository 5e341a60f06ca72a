// Opens the place of a game: a new one, one that the store has saved, or the results of one.

import { Play } from "../activities/play/play.js";
import { gameOf, gameOfSaved } from "../core/games.js";
import { Keeper } from "../store/keeper.js";

/** @import { Tetris } from "../../pkg/fourfall.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { GivenUp } from "../store/keeper.js" */
/** @import { Opening } from "./activities.js" */

/**
 * @typedef {object} Game
 * @property {Tetris} tetris
 * @property {Plan} plan
 * @property {"ready" | "paused" | "over"} phase
 * @property {string} [savedId]
 * @property {string} [resultId]
 * @property {GivenUp} [givenUp] The game that has made way for this one.
 */

/** Throws if the plan is bad. @type {(place: PlaceNamed<"game">, opening: Opening) => void} */
export function openGame(place, opening) {
  const { switcher, attention } = opening.parts;
  const game = place.kept ? keptGame(place, opening) : newGame(place.plan);
  if (!game) return;
  const givenUp = place.kept || place.waits ? undefined : switcher.current.giveUpFor(place.plan);
  run({ ...game, givenUp }, place, opening);
  // A game that the player comes back to waits until they ask for it.
  if (!place.kept && (!place.waits || attention.isAttended)) switcher.current.resume();
}

/** @type {(plan: Plan) => Game} */
const newGame = (plan) => ({ tetris: gameOf(plan), plan, phase: "ready" });

/**
 * A game in which no piece was placed is not in the store, and is made again from its plan.
 * A saved game that is damaged gives undefined, and the store reports it.
 * @type {(place: PlaceNamed<"game">, opening: Opening) => Game | undefined}
 */
function keptGame({ plan, kept }, { parts: { saves, settings, results } }) {
  const saved = saves.waitingFor(settings.site).find(({ id }) => kept?.savedIds?.includes(id));
  if (saved) {
    const tetris = saves.open(saved, gameOfSaved);
    return tetris && { tetris, plan: saved.plan, phase: "paused", savedId: saved.id };
  }
  const result = results.recent.find(({ id }) => id === kept?.resultId);
  if (!result?.plan) return newGame(plan);
  const tetris = gameOf(result.plan, { replay: result.replay });
  return { tetris, plan: result.plan, phase: "over", resultId: result.id };
}

/** @type {(game: Game, place: PlaceNamed<"game">, opening: Opening) => void} */
function run({ tetris, plan, phase, savedId, resultId, givenUp }, place, opening) {
  const { kit, from } = opening;
  opening.run((signal) => {
    const slot = kit.saves.slot(kit.settings.site, savedId, signal);
    const keeper = new Keeper(plan, kit.results, slot, resultId);
    const activity = new Play({ tetris, keeper, phase, givenUp }, kit, signal);
    if (place.advice) {
      // The review of a live match ends with its room, so there is no way back to it.
      const back = from?.name === "room" ? undefined : kit.back;
      activity.reopen({ advice: phase === "ready" ? place.advice : {}, back });
    }
    // A saved game keeps its old id until it is next saved.
    const kept = { savedIds: savedId ? [savedId, slot.id] : [slot.id], resultId: keeper.resultId };
    return { activity, place: { ...place, kept } };
  });
}
