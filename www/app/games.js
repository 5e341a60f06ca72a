// Opens the place of a game: a new one, one that the store has saved, or the results of one.

import { wayBackTo } from "../activities/game-places.js";
import { Play } from "../activities/play/play.js";
import { modeOf } from "../core/engine.js";
import { gameOf, gameOfSaved } from "../core/games.js";
import { Keeper } from "../store/keeper.js";

/** @import { Tetris } from "../../pkg/page.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Opening } from "./activities.js" */

/**
 * @typedef {object} Game
 * @property {Tetris} tetris
 * @property {Plan} plan
 * @property {"ready" | "paused" | "over"} phase
 * @property {string} [savedId]
 * @property {string} [resultId]
 */

/** Throws if the plan is bad. @type {(place: PlaceNamed<"game">, opening: Opening) => void} */
export function openGame(place, opening) {
  const { t, switcher, attention, results, messages } = opening.parts;
  const game = place.kept ? keptGame(place, opening) : newGame(place.plan);
  if (!game) return;
  const isAsked = !place.kept && !place.waits;
  const givenUpId = isAsked ? switcher.current.giveUpFor(place.plan) : place.givenUpId;
  run(game, { ...place, givenUpId }, opening);
  // Where Retry is the way to play, as in a sprint, it needs no word.
  const givenUp = isAsked && results.recent.find(({ id }) => id === givenUpId);
  if (givenUp && modeOf(givenUp.mode).ranking && !modeOf(givenUp.mode).hasCountdown)
    messages.flash(t("message.pauseToUndo"));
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
  const saved = saves.keptFor(settings.site).find(({ id }) => kept?.savedIds?.includes(id));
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
function run({ tetris, plan, phase, savedId, resultId }, place, opening) {
  const { kit, from } = opening;
  opening.run((signal) => {
    // A mistake that is tried again belongs to its review, so it does not wait on the menu.
    const slot = place.advice ? undefined : kit.saves.slot(kit.settings.site, savedId, signal);
    const keeper = new Keeper(plan, kit.results, slot, resultId);
    const takeBack = () => {
      const givenUp = kit.results.recent.find(({ id }) => id === place.givenUpId);
      return givenUp && wayBackTo(givenUp, kit);
    };
    const activity = new Play({ tetris, keeper, phase, takeBack }, kit, signal);
    if (place.advice) {
      // The review of a live match ends with its room, so there is no way back to it.
      const back = from?.name === "room" ? undefined : kit.back;
      activity.reopen({ advice: place.advice, back });
    }
    // A saved game keeps its old id until it is next saved.
    const kept = {
      savedIds: [savedId, slot?.id].filter((id) => id !== undefined),
      resultId: keeper.resultId,
    };
    return { activity, place: { ...place, kept } };
  });
}
