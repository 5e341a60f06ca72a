// The one stream that every device sends its controls to. It knows which of them are held.

/** @import { Command } from "./bindings.js" */

/** A control, and the seat of the player who works it. @typedef {{ control: Command, seat: number }} Signal */

/**
 * Returns whether the control meant anything just now.
 * @typedef {(control: Command, isDown: boolean, time: number, seat?: number) => boolean} Send
 */

/** iOS can stamp an event with 0. @param {Event} event */
export const timeOf = (event) => event.timeStamp || performance.now();

export class Controls {
  /** Called whenever what is held changes. @type {(() => unknown) | undefined} */
  onHold;
  /** By the key, button or finger that holds each. @type {Map<string, Signal>} */
  #held = new Map();
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** In the order in which they were pressed. */
  get held() {
    return [...this.#held.values()];
  }

  /** @param {Signal} signal */
  isHeld({ control, seat }) {
    return this.held.some((held) => held.control === control && held.seat === seat);
  }

  /**
   * @param {string} source
   * @param {Command} control
   * @param {number} time
   */
  press(source, control, time, seat = 0) {
    this.note(source, control, seat);
    return this.#send(control, true, time, seat);
  }

  /**
   * A press that a screen has used still counts as held, for the game that follows.
   * @param {string} source
   * @param {Command} control
   */
  note(source, control, seat = 0) {
    this.#held.set(source, { control, seat });
    this.onHold?.();
  }

  /**
   * Of two sources of one control, the last released lets it go.
   * @param {string} source
   * @param {number} time
   */
  release(source, time) {
    const signal = this.#held.get(source);
    this.#held.delete(source);
    this.onHold?.();
    if (signal && !this.isHeld(signal)) this.#send(signal.control, false, time, signal.seat);
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source, performance.now());
  }

  /**
   * @param {Command} control
   * @param {number} time
   */
  tap(control, time) {
    const isTaken = this.#send(control, true, time);
    this.#send(control, false, time);
    return isTaken;
  }
}
