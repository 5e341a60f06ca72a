// What a live match needs from the room that it is played in.
//
// Such a match cannot be paused, saved or retried by one side. The room says when each round begins.

/** @import { Tidings } from "../../screens/game/match.jsx" */
/** @import { Company } from "../../screens/room/company.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Driven } from "./referee.js" */

/**
 * @typedef {object} Venue
 * @property {(game: Driven) => void} connect From then on, the room moves the other seats.
 * @property {() => Tidings} tidings
 * @property {Act} askToLeave It stands in for the pause.
 * @property {() => { startsIn?: number, awaited?: string, goOn?: Act }} interval The way to the next round.
 * @property {() => Company} company Who is there for a rematch.
 * @property {() => boolean} isLeft The player has gone elsewhere, and is shown no results.
 * @property {Act} again
 * @property {Act} setUp Goes back to the lobby.
 */

export {};
