// Moves the friend's seat by what they send, and sends them this side's moves.

/** @import { Flow, Forfeit } from "../../../pkg/fourfall.js" */
/** @import { Meeting } from "../../net/meeting.js" */
/** @import { Driven } from "../play/referee.js" */

const TELL_MS = 50;

export class RemoteSeat {
  /** The time there and back, as it was last measured. @type {number | undefined} */
  pingMs;
  /** It runs for as long as a round does. */
  #timer = 0;
  #game;
  #meeting;

  /**
   * @param {Driven} game
   * @param {Meeting} meeting
   * @param {AbortSignal} signal
   */
  constructor(game, meeting, signal) {
    this.#game = game;
    this.#meeting = meeting;
    signal.addEventListener("abort", () => this.#stopTelling());
  }

  /** @param {Flow[]} flow */
  follow(flow) {
    for (const { type } of flow) {
      // A hidden page gets no frames, but its timers go on.
      if (type === "beat") this.#timer ||= window.setInterval(() => this.#catchUp(), TELL_MS);
      else this.#endRound();
      if (type === "match-over")
        this.#meeting.finish(this.#game.tetris.scoreboard()?.forfeit ?? null);
    }
  }

  /** @param {Uint8Array} tape */
  hear(tape) {
    this.#game.run(() => this.#game.tetris.hear(tape));
  }

  /** @param {Forfeit} forfeit */
  stop({ by, cause }) {
    this.#game.run(() => this.#game.tetris.forfeit(by, cause));
  }

  async measurePing() {
    if (!this.#timer) return;
    this.pingMs = await this.#meeting.ping();
    if (this.#timer) this.#game.redraw();
  }

  #catchUp() {
    this.#game.run();
    if (this.#timer) this.#tell();
  }

  #endRound() {
    if (this.#timer) this.#tell();
    this.#stopTelling();
  }

  #stopTelling() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #tell() {
    this.#meeting.tell(this.#game.tetris.tell());
  }
}
