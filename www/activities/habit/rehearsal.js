// One move at a time in a practice game, each judged as it locks. What to deal and how to judge is for a drill to say.

import { isMove } from "../../input/bindings.js";
import { taskOf } from "../../screens/puzzle/task.jsx";
import { Activity } from "../activity.js";
import { Cockpit } from "../play/cockpit.js";

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { Command } from "../../input/bindings.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { View } from "../../ui/screens.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Advice } from "../play/coach.js" */
/** @import { PuzzleKit } from "../puzzle/puzzle.js" */

/**
 * @typedef {object} Drill
 * @property {string} title
 * @property {string} words
 * @property {Advice} advice
 * @property {(retry: Act, signal: AbortSignal) => Promise<View | undefined>} judge Called after each lock. With no screen to show, it has set up the next move.
 * @property {Act} leave
 * @property {Act} [hint]
 * @property {Act} [skip]
 */

export class Rehearsal extends Activity {
  /** No second piece may be played while the first is being judged. */
  #isJudging = false;
  #tetris;
  #drill;
  #kit;
  #signal;
  #cockpit;

  /**
   * @param {Tetris} tetris
   * @param {Drill} drill
   * @param {PuzzleKit} kit
   * @param {AbortSignal} signal
   */
  constructor(tetris, drill, kit, signal) {
    super();
    this.#tetris = tetris;
    this.#drill = drill;
    this.#kit = kit;
    this.#signal = signal;
    /** @type {ConstructorParameters<typeof Cockpit>[1]} */
    const owner = {
      exit: drill.leave,
      stall: () => this.#cockpit.loop.start(),
      crash: kit.crash,
      hear: (events) => {
        if (events.some(({ type }) => type === "lock")) this.#judge().catch(kit.crash);
      },
      describe: () => ({ extra: this.#describe(), exit: "close" }),
    };
    this.#cockpit = new Cockpit(tetris, owner, kit, signal);
    tetris.setHandling(kit.settings.handling);
    this.#cockpit.start(false);
  }

  #retry = () => {
    if (this.#isJudging) return;
    if (this.isPlaying) this.#tetris.restartPiece();
    else this.#tetris.undo();
    this.#cockpit.start(false);
  };

  /** @type {Partial<Record<Command, Act>>} */
  #commands = {
    pause: () => this.#drill.leave(),
    retry: this.#retry,
    hint: () => {
      this.#drill.hint?.();
      this.#retry();
    },
    heights: () => this.#cockpit.feedback.readHeights(),
  };

  /** @type {Send} */
  input = (control, isDown, time) => {
    if (this.#isJudging && isDown && control !== "pause") return true;
    if (isMove(control)) return this.isPlaying && this.#cockpit.move(control, isDown, time);
    if (isDown) this.#commands[control]?.();
    return control in this.#commands;
  };

  get isPlaying() {
    return !this.#kit.screens.top;
  }

  /** There is no gravity, so a pause only releases the held keys. */
  pause() {
    this.#cockpit.loop.run(performance.now(), () => this.#tetris.releaseAll());
  }

  state() {
    return this.#tetris.state();
  }

  replay() {
    return this.#tetris.replay();
  }

  async #judge() {
    this.#isJudging = true;
    // Not in the midst of the frame that reports the lock.
    await Promise.resolve();
    if (this.#signal.aborted) return;
    const verdict = await this.#drill.judge(this.#retry, this.#signal);
    this.#isJudging = false;
    if (verdict) this.#kit.screens.show(verdict);
    this.#cockpit.loop.paint();
    this.#cockpit.dress();
  }

  #describe() {
    const { title, words, advice, hint, skip } = this.#drill;
    return taskOf(
      { t: this.#kit.t, title, words, advice, controls: [], verdict: null, board: [] },
      { retry: this.#retry, hint: hint && this.#commands.hint, skip },
    );
  }
}
