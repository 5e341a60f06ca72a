// Gamepads send no events, so they are read once a frame. Each seat has its own reader.

import { PadReader } from "./pad-reader.js";

/** @import { Screens } from "../ui/screens.jsx" */
/** @import { Bindings } from "./bindings.js" */
/** @import { Controls } from "./controls.js" */
/** @import { Seating } from "./seating.js" */

export class Gamepads {
  /** While a button is being bound, this gets the next press, or undefined on a cancel. @type {((code?: string) => void) | undefined} */
  capture;
  #frame = 0;
  /** The seat that each pad had when none of its buttons was down. @type {Map<number, number>} */
  #seats = new Map();
  #readers;
  #context;

  /**
   * @param {Controls} controls
   * @param {Screens} screens
   * @param {{ bindings(): Bindings, seating(): Seating | undefined, onUse(): void }} context
   */
  constructor(controls, screens, context) {
    this.#context = context;
    this.#readers = [0, 1].map(
      (seat) =>
        new PadReader(controls, screens, this, {
          place: seat,
          bindings: () => context.seating()?.buttons[seat] ?? context.bindings(),
          onUse: context.onUse,
        }),
    );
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
    for (const reader of this.#readers) reader.read([], performance.now());
  }

  /** A lone player's pads are read as one, since a system may show a single pad twice. @param {number} time */
  #read = (time) => {
    this.#frame = requestAnimationFrame(this.#read);
    /** @type {Gamepad[][]} */
    const bySeat = [[], []];
    const pads = connectedPads();
    const seated = this.#context.seating()?.padsOf(pads);
    for (const pad of pads) {
      const seat = seated?.indexOf(pad) ?? 0;
      if (seat < 0) continue;
      if (!pad.buttons.some(({ pressed }) => pressed)) this.#seats.set(pad.index, seat);
      // Skip a pad that changed seats with a button down, or the new seat would take that as a press.
      if ((this.#seats.get(pad.index) ?? seat) === seat) bySeat[seat].push(pad);
    }
    this.#readers.forEach((reader, seat) => reader.read(bySeat[seat], time));
  };
}

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    // getGamepads fails on an insecure page, and in an iframe without permission.
    return [];
  }
}
