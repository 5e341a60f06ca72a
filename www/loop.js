// The requestAnimationFrame loop. It asks for a frame only when there is something new to paint.

/** Waking later than this is a stall, which must not cost the player a piece. */
const STALL_MS = 1000;
/** A shorter wait goes straight to the next frame. */
const FRAME_MS = 17;

/**
 * @typedef {object} Subject
 * @property {(ms: number) => void} advance
 * @property {() => number} msUntilChange
 * @property {() => void} paint
 * @property {() => void} stall
 * @property {(error: unknown) => void} crash
 */

export class Loop {
  running = false;
  #subject;
  /** Elapsed time that is not yet a whole millisecond of the game's. */
  #dropCounter = 0;
  #lastTime = 0;
  #wakeTime = 0;
  #frame = 0;
  #timer = 0;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
  }

  /** @param {() => void} [work] Done before any time passes. */
  start(work) {
    this.running = true;
    this.#lastTime = this.#wakeTime = performance.now();
    this.run(this.#lastTime, work);
  }

  stop() {
    this.running = false;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
  }

  /**
   * Brings the game up to `time`, does `work` there, and paints in the next frame. So input
   * counts from its own timestamp, and the refresh rate has no say in play.
   * @param {number} time
   * @param {() => void} [work]
   */
  run(time, work) {
    this.#at(time, () => {
      work?.();
      this.#wakeTime = this.#lastTime;
      this.#schedule(0);
    });
  }

  /** @param {number} time */
  #onFrame = (time) => {
    this.#frame = 0;
    if (time < this.#wakeTime && this.#wakeTime > this.#lastTime) return this.#schedule(0);
    this.#at(time, () => {
      this.#subject.paint();
      const wait = this.#subject.msUntilChange() - this.#dropCounter;
      this.#wakeTime = this.#lastTime + wait;
      this.#schedule(wait);
    });
  };

  /**
   * @param {number} time
   * @param {() => void} work
   */
  #at(time, work) {
    if (!this.running) return;
    try {
      if (time - this.#wakeTime > STALL_MS) {
        // The lost time is never played, not even by the pause that follows.
        this.#lastTime = this.#wakeTime = performance.now();
        return this.#subject.stall();
      }
      this.#dropCounter += Math.max(0, time - this.#lastTime);
      this.#lastTime = Math.max(time, this.#lastTime);
      const whole = Math.floor(this.#dropCounter);
      this.#dropCounter -= whole;
      this.#subject.advance(whole);
      work();
    } catch (error) {
      this.stop();
      this.#subject.crash(error);
    }
  }

  /** @param {number} wait */
  #schedule(wait) {
    clearTimeout(this.#timer);
    if (!this.running || wait === Infinity) return;
    if (wait < FRAME_MS) this.#frame ||= requestAnimationFrame(this.#onFrame);
    else this.#timer = window.setTimeout(() => this.#schedule(0), wait);
  }
}
