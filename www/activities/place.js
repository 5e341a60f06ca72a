// A place says where the player is. It is a plain value that survives JSON, so the browser's history
// can hold it, and it has all that is needed to open it again.

/** @import { MenuGame } from "../store/settings.js" */
/** @import { Cell, Handling, PuzzleKind, Reason, Table } from "../../pkg/page.js" */
/** @import { Entry } from "../core/challenges.js" */
/** @import { Drill } from "../core/drills.js" */
/** @import { Answered } from "../core/links.js" */
/** @import { OPENERS } from "../learn/lessons.js" */
/** @import { Section as ProgressSection } from "../screens/progress/progress.jsx" */
/** @import { Section as SettingsSection } from "../screens/settings/settings.jsx" */
/** @import { Plan } from "../store/formats.js" */

/**
 * @typedef {object} GamePlace
 * @property {"game"} name
 * @property {Plan} plan
 * @property {boolean} [waits] The player did not ask for the game, so it waits for the focus, and the last game stays saved.
 * @property {{ words: string, cells: Cell[] }} [advice] The better move, when a mistake is tried again.
 * @property {string} [givenUpId] The result of the game that made way for this one.
 * @property {boolean} [isRetry] It takes the place of the game before it.
 * @property {{ savedIds?: string[], resultId?: string }} [kept] Where the store has a game that was opened before.
 */

/**
 * A place that runs an activity of its own. `link` is the fragment of the address that leads to it.
 * A replay `isOwn` if its first seat is the player's, so that its rounds count toward their habits.
 * @typedef {{ link?: string } & (
 *   | GamePlace
 *   | { name: "menu" }
 *   | { name: "demo" }
 *   | { name: "fumen", code: string }
 *   | { name: "replay", replay: string, isOwn?: boolean, at?: { round: number, seat: number, turn: number } }
 *   | { name: "habit", reason: Reason, shown?: string, last?: string }
 *   | { name: "finesse" }
 *   | { name: "room", isHost?: boolean, isJoined?: boolean, watches?: boolean }
 *   | { name: "lesson", id: string, stage?: string, day?: number }
 *   | { name: "drill", opener: keyof typeof OPENERS, seed?: number, isBuilt?: boolean }
 *   | { name: "puzzle", kind: PuzzleKind, level?: number, seed?: number }
 *   | { name: "sharedPuzzle", replay: string, pattern?: string }
 * )} ActivityPlace
 */

/**
 * A place that is a screen over an activity. The editor opens over `game`, or else over the present game.
 * @typedef {{ link?: string } & (
 *   | { name: "journey", world?: number }
 *   | { name: "versus" }
 *   | { name: "local" }
 *   | { name: "seat", seat: number, device: "keys" | "buttons" }
 *   | { name: "imported", replay: string, handlings: Handling[] }
 *   | { name: "challenges" }
 *   | { name: "newChallenge" }
 *   | { name: "challenge", code: string, brought?: Entry }
 *   | { name: "classic" }
 *   | { name: "race", replay: string, answered?: Answered }
 *   | { name: "learn", chapter?: string }
 *   | { name: "progress", section?: ProgressSection, table?: Table }
 *   | { name: "drills", offered?: Drill }
 *   | { name: "options", about?: MenuGame, isOfOneGame?: boolean, seed?: string }
 *   | { name: "custom", about?: MenuGame }
 *   | { name: "newDrill" }
 *   | { name: "settings", section?: SettingsSection, about?: MenuGame }
 *   | { name: "help", plan?: Plan }
 *   | { name: "editor", game?: GamePlace }
 *   | { name: "review", round: number }
 * )} ScreenPlace
 */

/** @typedef {ActivityPlace | ScreenPlace} Place */

/**
 * @template {Place["name"]} Name
 * @typedef {Extract<Place, { name: Name }>} PlaceNamed
 */

/** @type {PlaceNamed<"menu">} */
export const MENU = { name: "menu" };
