// One player's gamepads, in play and in menus.

import { controlOf } from "./bindings.js";
import { PAD, codesDown } from "./pad-codes.js";

/** @import { Screens } from "../ui/screens.jsx" */
/** @import { Bindings } from "./bindings.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Gamepads } from "./gamepad.js" */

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

export class PadReader {
  /** The codes that are down, each with the time at which it acts again. @type {Map<string, number>} */
  #due = new Map();
  #hardDropReleased = -Infinity;
  #controls;
  #screens;
  #hooks;
  #seat;

  /**
   * @param {Controls} controls
   * @param {Screens} screens
   * @param {Pick<Gamepads, "capture">} hooks
   * @param {{ place: number, bindings(): Bindings, onUse(): void }} seat
   */
  constructor(controls, screens, hooks, seat) {
    this.#controls = controls;
    this.#screens = screens;
    this.#hooks = hooks;
    this.#seat = seat;
  }

  /**
   * @param {Gamepad[]} pads
   * @param {number} time
   */
  read(pads, time) {
    const padOf = new Map(
      pads.flatMap((pad) => codesDown(pad, this.#due).map((code) => [code, pad])),
    );
    for (const [code, due] of this.#due) {
      if (!padOf.has(code)) this.#release(code, time);
      else if (time >= due) this.#repeat(code, time);
    }
    for (const [code, pad] of padOf) {
      if (this.#due.has(code)) continue;
      this.#seat.onUse();
      this.#due.set(code, Infinity);
      if (!this.#screens.offerButton(pad.index, code)) this.#press(code, padOf, time);
    }
  }

  /**
   * @param {string} code
   * @param {Map<string, Gamepad>} down
   * @param {number} time
   */
  #press(code, down, time) {
    const { place } = this.#seat;
    if (this.#hooks.capture && code === PAD.b) {
      this.#due.set(code, time + CHOOSE_B_MS);
      return;
    }
    if (this.#hooks.capture) return this.#hooks.capture(code);
    const control = controlOf(this.#seat.bindings(), code);
    if (this.#screens.top && ARROWS[code]) {
      this.#due.set(code, time + MENU_REPEAT.delay);
      if (control) this.#controls.note(this.#sourceOf(code), control, place);
    }
    if (this.#screens.top && this.#workMenu(code)) return;
    // Ignore up while left or right is down, because a thumb easily brushes it and causes a hard drop.
    const isBrush = code === PAD.up && (down.has(PAD.left) || down.has(PAD.right));
    if (control === "hardDrop" && (isBrush || time - this.#hardDropReleased < BOUNCE_MS)) return;
    const isTaken = control && this.#controls.press(this.#sourceOf(code), control, time, place);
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
    else this.#hooks.capture?.(code);
  }

  /**
   * @param {string} code
   * @param {number} time
   */
  #release(code, time) {
    if (code === PAD.b && this.#due.get(code) !== Infinity) this.#hooks.capture?.();
    this.#due.delete(code);
    if (controlOf(this.#seat.bindings(), code) === "hardDrop") this.#hardDropReleased = time;
    this.#controls.release(this.#sourceOf(code), time);
  }

  /** @param {string} code */
  #sourceOf(code) {
    return `pad ${this.#seat.place} ${code}`;
  }

  /** @param {string} code */
  #workMenu(code) {
    const screens = this.#screens;
    const arrow = ARROWS[code];
    if (arrow) {
      if (!screens.offerKey(arrow)) screens.move(arrow);
    } else if (code === PAD.lb || code === PAD.rb) screens.leap(code === PAD.lb ? -1 : 1);
    // A and B also turn a piece, so a late press must not dismiss results that have just appeared.
    else if (screens.isArriving) return code === PAD.a || code === PAD.b;
    else if (code === PAD.a) {
      if (!screens.offerKey("Enter")) screens.confirm();
    } else if (code === PAD.b) {
      if (!screens.offerKey("Escape")) screens.back();
    } else return false;
    return true;
  }
}
