// The one stream that every device sends its controls to. It knows which of them are held.

/** @import { Command } from "./bindings.js" */

/** A control, and the seat of the player who works it. @typedef {{ control: Command, seat: number }} Signal */

/**
 * Delivers a control, and returns whether it was used.
 * @typedef {(control: Command, isDown: boolean, time: number, seat?: number) => boolean} Send
 */

/** The time of an event. iOS can stamp one with 0, and then the present time is used. @param {Event} event */
export const timeOf = (event) => event.timeStamp || performance.now();

export class Controls {
  /** Called whenever what is held changes. @type {(() => unknown) | undefined} */
  onHold;
  /** The held controls, by the key, button or finger that holds each. @type {Map<string, Signal>} */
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
   * Marks a control as held without sending it, so that a key held on a screen carries into the game.
   * @param {string} source
   * @param {Command} control
   */
  note(source, control, seat = 0) {
    this.#held.set(source, { control, seat });
    this.onHold?.();
  }

  /**
   * If two keys hold the same control, it is released only with the second.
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
