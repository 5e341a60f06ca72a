// One game in real time: its loop, and the controls that are held.

import { Action } from "./engine.js";
import { Loop } from "./loop.js";

/** @import { GameEvent, Tetris } from "../pkg/fourfall.js" */

/** What a control sends when it is pressed and, if it can be held, when it is released. */
const ACTIONS = {
  left: [Action.PressLeft, Action.ReleaseLeft],
  right: [Action.PressRight, Action.ReleaseRight],
  softDrop: [Action.PressDown, Action.ReleaseDown],
  hardDrop: [Action.HardDrop],
  rotateCw: [Action.RotateCw],
  rotateCcw: [Action.RotateCcw],
  rotate180: [Action.Rotate180],
  hold: [Action.Hold],
};

/** @typedef {keyof typeof ACTIONS} Move */

/**
 * @typedef {object} Observer
 * @property {() => void} paint
 * @property {(event: GameEvent) => void} hear
 * @property {() => void} stall
 * @property {(error: unknown) => void} crash
 */

/**
 * @param {string} control
 * @returns {control is Move}
 */
export const isMove = (control) => control in ACTIONS;

export class Player {
  isOver = false;
  #loop;
  #observer;

  /**
   * @param {Tetris} tetris
   * @param {Observer} observer
   */
  constructor(tetris, observer) {
    this.tetris = tetris;
    this.#observer = observer;
    this.#loop = new Loop({
      ...observer,
      advance: (ms) => tetris.advance(ms),
      msUntilChange: () => tetris.msUntilChange(),
      paint: () => {
        observer.paint();
        this.#report();
      },
    });
  }

  get isPlaying() {
    return this.#loop.running && !this.isOver;
  }

  resume() {
    this.#loop.start();
  }

  pause() {
    this.#loop.run(performance.now());
    this.#loop.stop();
    for (const [, release] of Object.values(ACTIONS)) if (release) this.tetris.step(release);
    this.#report();
  }

  /**
   * @param {Move} move
   * @param {boolean} isDown
   * @param {number} time
   */
  input(move, isDown, time) {
    const action = ACTIONS[move][isDown ? 0 : 1];
    if (action !== undefined) this.#loop.run(time, () => this.tetris.step(action));
  }

  dispose() {
    this.#loop.stop();
    try {
      this.tetris.free();
    } catch {
      // A game that panicked is still borrowed, and cannot be freed.
    }
  }

  #report() {
    for (const event of this.tetris.takeEvents()) {
      this.isOver ||= event.type === "end";
      this.#observer.hear(event);
    }
  }
}
