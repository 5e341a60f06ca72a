// The one stream that every device sends its controls to. It knows which of them are held.

/** @import { Signal } from "./bindings.js" */

/**
 * Returns whether the control meant anything just now.
 * @typedef {(control: Signal, isDown: boolean, time: number) => boolean} Send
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

  /**
   * @param {string} source
   * @param {Signal} control
   * @param {number} time
   */
  press(source, control, time) {
    this.note(source, control);
    return this.#send(control, true, time);
  }

  /**
   * A press that a screen has used still counts as held, for the game that follows.
   * @param {string} source
   * @param {Signal} control
   */
  note(source, control) {
    this.#held.set(source, control);
    this.onHold?.();
  }

  /**
   * Of two sources of one control, the last released lets it go.
   * @param {string} source
   * @param {number} time
   */
  release(source, time) {
    const control = this.#held.get(source);
    this.#held.delete(source);
    this.onHold?.();
    if (control && !this.held.includes(control)) this.#send(control, false, time);
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source, performance.now());
  }

  /**
   * @param {Signal} control
   * @param {number} time
   */
  tap(control, time) {
    const isTaken = this.#send(control, true, time);
    this.#send(control, false, time);
    return isTaken;
  }
}
