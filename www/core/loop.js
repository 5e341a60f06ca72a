// The frame loop: a drop counter feeds the game its time, moves go to `step`, and then it is drawn.
// It asks for a frame only when there is something new to paint.

/** @import { Action, Tetris } from "../../pkg/page.js" */
/** @import { Stage } from "./stage.js" */

/** Waking later than this is a stall, which must not cost the player a piece. */
const STALL_MS = 1000;
/** A shorter wait goes straight to the next frame. */
const FRAME_MS = 17;

/**
 * @typedef {object} Driver
 * @property {() => void} [stall] Called after a stall. If there is no such handler, the game plays the lost time.
 * @property {(error: unknown) => void} crash
 * @property {() => void} [changed] Called after every move and every frame.
 * @property {Pick<Tetris, "advance" | "msUntilChange">} [clock] Receives the elapsed time instead of the game, as the viewer does.
 */

export class Loop {
  isRunning = false;
  /** Elapsed time that is not yet a whole millisecond of the game's. */
  #dropCounter = 0;
  #lastTime = 0;
  #wakeTime = 0;
  #frame = 0;
  #timer = 0;
  #tetris;
  #stage;
  #driver;

  /**
   * @param {Tetris} tetris
   * @param {Stage} stage
   * @param {Driver} driver
   * @param {AbortSignal} signal
   */
  constructor(tetris, stage, driver, signal) {
    this.#tetris = tetris;
    this.#stage = stage;
    this.#driver = { clock: tetris, ...driver };
    stage.show(tetris, () => tetris.draw(stage.context), signal);
    signal.addEventListener("abort", () => this.stop());
  }

  start() {
    this.isRunning = true;
    this.#lastTime = performance.now();
    this.#wakeTime = this.#lastTime;
    this.#schedule(0);
  }

  stop() {
    this.isRunning = false;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
  }

  /**
   * A move counts from its own timestamp, so the refresh rate has no say in play.
   * @param {Action} action
   * @param {number} time
   */
  step(action, time) {
    this.run(time, () => this.#tetris.step(action));
  }

  /** As `step`, for an action that cannot change the picture. @type {Loop["step"]} */
  stepUnseen(action, time) {
    if (this.#frame || time >= this.#wakeTime) return this.step(action, time);
    this.#at(time, () => {
      this.#tetris.step(action);
      return this.#msUntilChange;
    });
  }

  /** Paints whatever has changed since the last `draw`. */
  paint() {
    this.#tetris.redraw(this.#stage.context);
    this.#stage.showScore(this.#tetris.score());
  }

  /**
   * Brings the game up to `time`, and does `work` there. Unless a frame is due anyway, it paints at
   * once, so that a key which changes nothing costs no frame.
   * @param {number} time
   * @param {() => unknown} [work]
   */
  run(time, work) {
    this.#at(time, () => {
      work?.();
      return this.#frame || this.#msUntilChange < FRAME_MS ? 0 : this.#paintAndWait();
    });
  }

  /** @param {number} time */
  #onFrame = (time) => {
    this.#frame = 0;
    if (time < this.#wakeTime && this.#wakeTime > this.#lastTime) return this.#schedule(0);
    this.#at(time, () => this.#paintAndWait());
  };

  get #msUntilChange() {
    return this.#driver.clock.msUntilChange() - this.#dropCounter;
  }

  #paintAndWait() {
    this.paint();
    return this.#msUntilChange;
  }

  /**
   * @param {number} time
   * @param {() => number} work Returns how long the loop may then sleep.
   */
  #at(time, work) {
    if (!this.isRunning) return;
    try {
      if (this.#driver.stall && time - this.#wakeTime > STALL_MS) {
        // Drop the lost time, or the pause that follows would play it.
        this.#lastTime = performance.now();
        this.#wakeTime = this.#lastTime;
        return this.#driver.stall();
      }
      this.#dropCounter += Math.max(0, time - this.#lastTime);
      this.#lastTime = Math.max(time, this.#lastTime);
      const whole = Math.floor(this.#dropCounter);
      this.#dropCounter -= whole;
      this.#driver.clock.advance(whole);
      const wait = work();
      this.#wakeTime = this.#lastTime + wait;
      this.#schedule(wait);
      this.#driver.changed?.();
    } catch (error) {
      this.stop();
      this.#driver.crash(error);
    }
  }

  /** @param {number} wait */
  #schedule(wait) {
    clearTimeout(this.#timer);
    if (!this.isRunning || wait === Infinity) return;
    if (wait < FRAME_MS) this.#frame ||= requestAnimationFrame(this.#onFrame);
    else this.#timer = window.setTimeout(() => this.#schedule(0), wait);
  }
}
