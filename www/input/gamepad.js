// Gamepads in the standard mapping. They send no events, so they are read once a frame.

import { controlOf } from "./bindings.js";

/** @import { App } from "../app.js" */
/** @import { Control, Send } from "./bindings.js" */

/** A stick has to come well back before it counts as released, so it cannot flutter. */
const STICK = { press: 0.6, release: 0.35 };
/** A hard drop this soon after the last one was released is a contact bouncing. */
const BOUNCE_MS = 55;

const [CONFIRM, BACK, UP, DOWN, LEFT, RIGHT] = ["0", "1", "12", "13", "14", "15"];

/** @type {Record<string, [number, number] | undefined>} */
const MENU_MOVES = { [UP]: [0, -1], [DOWN]: [0, 1], [LEFT]: [-1, 0], [RIGHT]: [1, 0] };
/** @type {Record<string, string | undefined>} */
const AS_DPAD = { StickUp: UP, StickDown: DOWN, StickLeft: LEFT, StickRight: RIGHT };

export class Gamepads {
  /** Takes the next press instead of the game, for rebinding. @type {((code: string) => void) | undefined} */
  capture;
  /** The codes that are down, each with the control that it took. @type {Map<string, Control | undefined>} */
  #held = new Map();
  #hardDropReleased = -Infinity;
  #frame = 0;
  #app;
  #send;

  /**
   * @param {App} app
   * @param {Send} send
   */
  constructor(app, send) {
    this.#app = app;
    this.#send = send;
  }

  /** @param {boolean} isWanted */
  poll(isWanted) {
    if (isWanted === !!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    this.#frame = isWanted ? requestAnimationFrame(this.#read) : 0;
    this.#held.clear();
  }

  /** @param {number} time */
  #read = (time) => {
    this.#frame = requestAnimationFrame(this.#read);
    const down = new Set(
      navigator.getGamepads().flatMap((pad) => (pad ? this.#codesDown(pad) : [])),
    );
    for (const [code, control] of this.#held) {
      if (down.has(code)) continue;
      this.#held.delete(code);
      if (control === "hardDrop") this.#hardDropReleased = time;
      if (control && ![...this.#held.values()].includes(control)) this.#send(control, false, time);
    }
    for (const code of down) {
      if (!this.#held.has(code)) this.#held.set(code, this.#press(code, down, time));
    }
  };

  /** @param {Gamepad} pad */
  #codesDown({ buttons, axes: [x = 0, y = 0] }) {
    const leans = { StickLeft: -x, StickRight: x, StickUp: -y, StickDown: y };
    const stick = Object.entries(leans).filter(
      ([code, lean]) => lean > STICK[this.#held.has(code) ? "release" : "press"],
    );
    return [
      ...buttons.flatMap(({ pressed }, index) => (pressed ? String(index) : [])),
      ...stick.map(([code]) => code),
    ];
  }

  /**
   * Returns the control that the press took.
   * @param {string} code
   * @param {Set<string>} down
   * @param {number} time
   */
  #press(code, down, time) {
    if (this.capture) return void this.capture(code);
    if (this.#app.screens.current && this.#workMenu(AS_DPAD[code] ?? code)) return undefined;
    const control = controlOf(this.#app.settings.buttons, code);
    if (control === "hardDrop") {
      const isBounce = time - this.#hardDropReleased < BOUNCE_MS;
      // A thumb on left or right easily brushes up.
      if (isBounce || (code === UP && (down.has(LEFT) || down.has(RIGHT)))) return control;
    }
    return control && this.#send(control, true, time) ? control : undefined;
  }

  /** @param {string} code */
  #workMenu(code) {
    const { screens } = this.#app;
    const move = MENU_MOVES[code];
    if (move) screens.move(...move);
    // The buttons that turn a piece must not dismiss the results in the heat of the last move.
    else if (screens.isArriving) return code === CONFIRM || code === BACK;
    else if (code === CONFIRM) screens.confirm();
    else if (code === BACK) screens.current?.back?.();
    else return false;
    return true;
  }
}
