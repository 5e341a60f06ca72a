// The count before a timed game, and what the player presses during it.

/** @import { Move } from "./player.js" */

const BEATS = 3;
const BEAT_MS = 500;

export class Countdown {
  /** When each move that will apply to the first piece was pressed. @type {Map<Move, number>} */
  #pressed = new Map();
  #timer = 0;

  /**
   * @param {(beat: number) => void} show Beat 0 is the start.
   * @param {(pressed: [Move, number][]) => void} go
   */
  constructor(show, go) {
    const count = (/** @type {number} */ beat) => {
      show(beat);
      if (beat) this.#timer = window.setTimeout(() => count(beat - 1), BEAT_MS);
      // The hold goes first, so that a turn applies to the piece that it brings.
      else go([...this.#pressed].sort(([a], [b]) => Number(b === "hold") - Number(a === "hold")));
    };
    count(BEATS);
  }

  /**
   * @param {Move} move
   * @param {boolean} isDown
   * @param {number} time
   */
  input(move, isDown, time) {
    const isTurn = move.startsWith("rotate");
    if (isDown && isTurn) {
      for (const other of this.#pressed.keys())
        if (other.startsWith("rotate")) this.#pressed.delete(other);
    }
    if (isDown && move !== "hardDrop") this.#pressed.set(move, time);
    else if (!isTurn && move !== "hold") this.#pressed.delete(move);
  }

  cancel() {
    clearTimeout(this.#timer);
  }
}
