// The type of all that an activity may be given. Each activity picks the members that it needs.

/** @import { Attention } from "../core/attention.js" */
/** @import { Language } from "../core/language.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Controls } from "../input/controls.js" */
/** @import { Devices } from "../input/devices.js" */
/** @import { Ambience } from "../scenery/ambience.js" */
/** @import { Sound } from "../sound/sound.js" */
/** @import { Dailies } from "../store/dailies.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Journey } from "../store/journey.js" */
/** @import { Learning } from "../store/learning.js" */
/** @import { Notes } from "../store/notes.js" */
/** @import { Persistence } from "../store/persistence.js" */
/** @import { Results } from "../store/results.js" */
/** @import { Saves } from "../store/saves.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Hud } from "../ui/hud.js" */
/** @import { Messages } from "../ui/messages.jsx" */
/** @import { Screens } from "../ui/screens.jsx" */
/** @import { Place } from "./place.js" */

/**
 * @typedef {object} Kit
 * @property {Words} t
 * @property {Language} language
 * @property {Settings} settings
 * @property {Results} results
 * @property {Saves} saves
 * @property {Journey} journey
 * @property {Learning} learning
 * @property {Dailies} dailies
 * @property {Notes} notes
 * @property {Persistence} persistence
 * @property {Attention} attention
 * @property {Stage} stage
 * @property {Hud} hud
 * @property {Messages} messages
 * @property {Screens} screens
 * @property {Sound} sound
 * @property {Ambience} ambience
 * @property {Controls} controls
 * @property {Devices} devices
 * @property {() => boolean} isOwnPage The game is a page of its own, with `embed.html` beside it.
 * @property {() => void} toggleMute
 * @property {(place: Place) => unknown} go
 * @property {() => unknown} back Goes to the place from which the player came.
 * @property {(error: unknown, plan?: Plan) => void} crash Ends the activity, and offers `plan` or the menu.
 * @property {(type: string, detail?: object) => void} emit Sends one of the element's events, by default with the game's state.
 */

export {};
