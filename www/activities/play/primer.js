// Teaches the gestures on the first piece of a first game. The clock waits until it is done.

import { controlsIn } from "../../input/bindings.js";

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Move } from "../../input/bindings.js" */

/** The drop comes last, so that a ranked game gains no more than its first piece. @satisfies {Record<string, Move[]>} */
const MOVES = {
  drag: ["left", "right"],
  tap: ["rotateCw", "rotateCcw"],
  flickUp: ["hold"],
  flickDown: ["hardDrop"],
  dragDown: ["oneRow"],
};

/** @typedef {keyof typeof MOVES} Gesture */

/** @type {(gesture: Gesture, move: Move) => boolean} */
const makes = (gesture, move) => MOVES[gesture].some((own) => own === move);

export class Primer {
  /** Those that the rules have. @type {Gesture[]} */
  #gestures = [];
  #done = 0;
  #kit;

  /**
   * @param {Tetris} tetris
   * @param {Pick<Kit, "settings" | "devices">} kit
   */
  constructor(tetris, kit) {
    this.#kit = kit;
    const controls = controlsIn(tetris);
    const { timeMs, pieces } = tetris.state();
    /** @type {Gesture[]} */
    const gestures = [
      "drag",
      "tap",
      ...(controls.includes("hold") ? /** @type {const} */ (["flickUp"]) : []),
      controls.includes("hardDrop") ? "flickDown" : "dragDown",
    ];
    const isNews = gestures.some((gesture) => !kit.settings.current.taught.includes(gesture));
    if (isNews && !timeMs && !pieces) this.#gestures = gestures;
  }

  /** The step that is waiting, if any. */
  get step() {
    const gesture = this.#gestures.at(this.#done);
    return gesture && { gesture, place: this.#done + 1, count: this.#gestures.length };
  }

  /** A player who takes up keys or buttons is not asked again in this game. */
  followSettings() {
    const { settings, devices } = this.#kit;
    if (devices.inUse !== "touch" || settings.current.touch !== "gestures") this.#gestures = [];
  }

  /** A move that has not been taught yet does nothing. @param {Move} move */
  allows(move) {
    return !this.step || this.#gestures.slice(0, this.#done + 1).some((it) => makes(it, move));
  }

  /** Returns whether the move was the one that was waited for. @param {Move} move */
  hear(move) {
    if (!this.step || !makes(this.step.gesture, move)) return false;
    this.#done += 1;
    if (!this.step) this.finish();
    return true;
  }

  finish() {
    const { settings } = this.#kit;
    this.#done = this.#gestures.length;
    settings.change({ taught: [...new Set([...settings.current.taught, ...this.#gestures])] });
  }
}
