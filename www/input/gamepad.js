// Gamepads, in play and in menus. They send no events, so they are read once a frame.

import { controlOf } from "./bindings.js";
import { connectedPads } from "./devices.js";
import { PAD, codesDown } from "./pad-codes.js";

/** @import { Screens } from "../ui/screens.js" */
/** @import { Bindings } from "./bindings.js" */
/** @import { Controls } from "./controls.js" */

/** A hard drop this soon after the last one was released is a contact bouncing. */
const BOUNCE_MS = 55;
const MENU_REPEAT = { delay: 350, interval: 90 };
/** While a button is being chosen, B cancels unless it is held for this long. */
const CHOOSE_B_MS = 600;

/** In a menu, these stand for the keys of the same names. @type {Record<string, string | undefined>} */
const ARROWS = {
  [PAD.up]: "ArrowUp",
  [PAD.down]: "ArrowDown",
  [PAD.left]: "ArrowLeft",
  [PAD.right]: "ArrowRight",
  StickUp: "ArrowUp",
  StickDown: "ArrowDown",
  StickLeft: "ArrowLeft",
  StickRight: "ArrowRight",
};

export class Gamepads {
  /** Takes the next press instead of the game, or nothing if that is cancelled. @type {((code?: string) => void) | undefined} */
  capture;
  /** The codes that are down, each with the time at which it acts again. @type {Map<string, number>} */
  #due = new Map();
  #hardDropReleased = -Infinity;
  #frame = 0;
  #controls;
  #screens;
  #bindings;
  #onUse;

  /**
   * @param {Controls} controls
   * @param {Screens} screens
   * @param {() => Bindings} bindings
   * @param {() => void} onUse
   */
  constructor(controls, screens, bindings, onUse) {
    this.#controls = controls;
    this.#screens = screens;
    this.#bindings = bindings;
    this.#onUse = onUse;
  }

  get isConnected() {
    return connectedPads().length > 0;
  }

  /** @param {boolean} isWanted */
  poll(isWanted) {
    const isNeeded = isWanted && this.isConnected;
    if (isNeeded === !!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = isNeeded ? requestAnimationFrame(this.#read) : 0;
    for (const code of this.#due.keys()) this.#release(code, performance.now());
  }

  /** @param {number} time */
  #read = (time) => {
    this.#frame = requestAnimationFrame(this.#read);
    const down = new Set(connectedPads().flatMap((pad) => codesDown(pad, this.#due)));
    for (const [code, due] of this.#due) {
      if (!down.has(code)) this.#release(code, time);
      else if (time >= due) this.#repeat(code, time);
    }
    for (const code of down) if (!this.#due.has(code)) this.#press(code, down, time);
  };

  /**
   * @param {string} code
   * @param {Set<string>} down
   * @param {number} time
   */
  #press(code, down, time) {
    this.#onUse();
    this.#due.set(code, Infinity);
    if (this.capture && code === PAD.b) return void this.#due.set(code, time + CHOOSE_B_MS);
    if (this.capture) return this.capture(code);
    const control = controlOf(this.#bindings(), code);
    if (this.#screens.top && ARROWS[code]) {
      this.#due.set(code, time + MENU_REPEAT.delay);
      if (control) this.#controls.note(`pad ${code}`, control);
    }
    if (this.#screens.top && this.#workMenu(code)) return;
    // A thumb on left or right easily brushes up.
    const isBrush = code === PAD.up && (down.has(PAD.left) || down.has(PAD.right));
    if (control === "hardDrop" && (isBrush || time - this.#hardDropReleased < BOUNCE_MS)) return;
    const isTaken = control && this.#controls.press(`pad ${code}`, control, time);
    if (!isTaken && code === PAD.start && this.#screens.top) this.#screens.confirmMain();
  }

  /**
   * @param {string} code
   * @param {number} time
   */
  #repeat(code, time) {
    const arrow = this.#screens.top && ARROWS[code];
    this.#due.set(code, arrow ? time + MENU_REPEAT.interval : Infinity);
    if (arrow) this.#workMenu(code);
    else this.capture?.(code);
  }

  /**
   * @param {string} code
   * @param {number} time
   */
  #release(code, time) {
    if (code === PAD.b && this.#due.get(code) !== Infinity) this.capture?.();
    this.#due.delete(code);
    if (controlOf(this.#bindings(), code) === "hardDrop") this.#hardDropReleased = time;
    this.#controls.release(`pad ${code}`, time);
  }

  /** @param {string} code */
  #workMenu(code) {
    const screens = this.#screens;
    const arrow = ARROWS[code];
    if (arrow) screens.offerKey(arrow) || screens.move(arrow);
    else if (code === PAD.lb || code === PAD.rb) screens.leap(code === PAD.lb ? -1 : 1);
    // The buttons that turn a piece must not dismiss the results in the heat of the last move.
    else if (screens.isArriving) return code === PAD.a || code === PAD.b;
    else if (code === PAD.a) screens.offerKey("Enter") || screens.confirm();
    else if (code === PAD.b) screens.offerKey("Escape") || screens.back();
    else return false;
    return true;
  }
}
