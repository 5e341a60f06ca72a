// One game in real time: its loop, and the controls that are held.

import { Countdown } from "./countdown.js";
import { Action } from "./engine.js";
import { Loop } from "./loop.js";

/** @import { GameEvent, Tetris } from "../pkg/lean/fourfall.js" */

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
  oneRow: [Action.SoftDrop],
};

/** @typedef {keyof typeof ACTIONS} Move */

/**
 * @typedef {object} Observer
 * @property {() => void} paint
 * @property {(events: GameEvent[]) => void} hear
 * @property {(beat: number) => void} count
 * @property {() => void} stall
 * @property {(error: unknown) => void} crash
 */

/**
 * @param {string} control
 * @returns {control is Move}
 */
export const isMove = (control) => control in ACTIONS;

export class Player {
  hasBegun = false;
  isOver = false;
  /** @type {Countdown | undefined} */
  #countdown;
  #isDisposed = false;
  #needsCountdown;
  #loop;
  #observer;

  /**
   * @param {Tetris} tetris
   * @param {boolean} needsCountdown
   * @param {Observer} observer
   */
  constructor(tetris, needsCountdown, observer) {
    this.#needsCountdown = needsCountdown;
    this.tetris = tetris;
    this.#observer = observer;
    // A game from a replay may come with buttons held.
    this.#releaseAll();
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
    return !!this.#countdown || (this.#loop.running && !this.isOver);
  }

  /** @param {Move} move */
  allows(move) {
    return this.tetris.allows(ACTIONS[move][0]);
  }

  resume() {
    this.hasBegun = true;
    if (!this.#needsCountdown) return this.#loop.start();
    this.#countdown = new Countdown(this.#observer.count, (pressed) => {
      this.#countdown = undefined;
      this.#needsCountdown = false;
      this.#loop.start(() => {
        for (const [move, since] of pressed) {
          this.tetris.step(ACTIONS[move][0]);
          const heldMs = Math.max(0, Math.floor(performance.now() - since));
          if (move === "left" || move === "right") this.tetris.charge(heldMs);
        }
      });
    });
  }

  pause() {
    this.#loop.run(performance.now());
    // It may have crashed in those last milliseconds.
    if (this.#isDisposed) return;
    this.#stop();
    this.#releaseAll();
    this.#report();
  }

  /**
   * @param {Move} move
   * @param {boolean} isDown
   * @param {number} time
   */
  input(move, isDown, time) {
    this.#countdown?.input(move, isDown, time);
    const action = ACTIONS[move][isDown ? 0 : 1];
    if (action === undefined) return;
    this.#loop.run(time, () => {
      this.tetris.step(action);
      // Its sound need not wait for the next frame.
      this.#report();
    });
  }

  /** Changes the game other than by a move, as an undo does. @param {(tetris: Tetris) => unknown} change */
  amend(change) {
    this.#loop.run(performance.now());
    const wasOver = this.isOver;
    change(this.tetris);
    // An undo or a redo jumps, and reports nothing of where it lands.
    const { status } = this.tetris.state();
    this.isOver = status !== "playing";
    if (!this.isOver) return;
    this.tetris.takeEvents();
    if (!wasOver) this.#report([{ type: "end", won: status === "won" }]);
  }

  dispose() {
    this.#isDisposed = true;
    this.#stop();
    try {
      this.tetris.free();
    } catch {
      // A game that panicked is still borrowed, and cannot be freed.
    }
  }

  #stop() {
    this.#loop.stop();
    this.#countdown?.cancel();
    this.#countdown = undefined;
  }

  #releaseAll() {
    for (const [, release] of Object.values(ACTIONS)) if (release) this.tetris.step(release);
  }

  #report(events = this.tetris.takeEvents()) {
    this.isOver ||= events.some(({ type }) => type === "end");
    if (events.length) this.#observer.hear(events);
  }
}
