// What the element can be doing. One activity runs at a time, and overrides the members it needs.
//
// Each is given an AbortSignal, and ties all that it starts to it: its game, its loop, its
// listeners. The signal is aborted when the next activity begins, so nothing is left behind.

/** @import { State } from "../../pkg/page.js" */
/** @import { Send } from "../input/controls.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { ScreenPlace } from "./place.js" */

export class Activity {
  /** @type {Send} */
  input = () => false;

  /** A game is running, and takes the keys. */
  get isPlaying() {
    return false;
  }

  /** A game is waiting to go on. */
  get isPaused() {
    return false;
  }

  pause() {}

  resume() {}

  /** The browser's Back was pressed. Returns true if play was stopped, in which case the player stays here. */
  interrupt() {
    return false;
  }

  /** The view of a screen that only this activity can show. @type {(place: ScreenPlace) => Promise<View> | undefined} */
  viewOf = () => undefined;

  /** Called before a new game replaces this one, which is filed as given up. Returns the id of its result. @type {(next: Plan) => string | undefined} */
  giveUpFor = () => undefined;

  /** @returns {State | null} */
  state() {
    return null;
  }

  /** @returns {string | null} */
  replay() {
    return null;
  }
}
