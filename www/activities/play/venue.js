// What a match with a remote seat needs from the room that it is played in.
//
// Such a match cannot be paused, saved or retried by one side. The room says when each round begins.

/** @import { Company } from "../../screens/results/comparison.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Driven, Driver } from "./referee.js" */

/**
 * @typedef {object} Venue
 * @property {(game: Driven, signal: AbortSignal) => Driver} connect Gives the remote seat its driver.
 * @property {Act} askToLeave It stands in for the pause.
 * @property {() => { next: Act, startsIn?: number, awaited?: { name: string } }} interval The way to the next round.
 * @property {() => Company} company Who is there for a rematch.
 * @property {() => boolean} isLeft The player has gone elsewhere, and is shown no results.
 * @property {Act} again
 * @property {Act} setUp Goes back to the lobby.
 */

export {};
