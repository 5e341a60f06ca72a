// Helps with a puzzle: it points to each next move, or plays the whole solution.

import { Action } from "../../core/engine.js";
import { Hints } from "../play/hints.js";
import { controlFor, namesOf } from "../play/presses.js";
import { nextOn, stepsOf } from "./moves.js";

/** @import { Step, Tetris } from "../../../pkg/page.js" */
/** @import { Advice } from "../play/coach.js" */
/** @import { Cockpit } from "../play/cockpit.js" */
/** @import { Speaker } from "../play/presses.js" */

/** How long each move is announced before it is made, and how long the end stays in view. */
const PACE_MS = { shift: 220, move: 750, end: 1400 };

export class Tutor {
  /** The advice that shows. Replacing this object cancels any search or demonstration under way. @type {Advice} */
  advice = {};
  isGuiding = false;
  isShowing = false;
  #game;
  #kit;
  #signal;
  #hints;
  #route;

  /**
   * @param {{ tetris: Tetris, cockpit: Cockpit, retry(): void, moves?: string }} game `moves` are a lesson's own, which go with its words.
   * @param {Speaker} kit
   * @param {AbortSignal} signal
   */
  constructor(game, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    this.#signal = signal;
    this.#hints = new Hints(kit, signal);
    this.#route = game.moves ? stepsOf(game.tetris, game.moves) : undefined;
  }

  /** Call when the board has changed. A new try also ends the guiding. */
  follow(isNewTry = false) {
    this.advice = {};
    this.isShowing = false;
    this.isGuiding &&= !isNewTry;
    if (this.isGuiding) this.guide();
  }

  /** Points to the next move, and goes on so until the try is over. */
  async guide() {
    this.isGuiding = true;
    const next = nextOn(this.#route ?? [], this.#game.tetris) ?? (await this.#solve())?.at(0);
    if (next) this.#advise(this.#hints.advise(next));
  }

  async show() {
    this.isShowing = true;
    const steps = this.#route ?? (await this.#solve());
    for (const { cells, actions } of steps ?? []) {
      for (const [place, action] of actions.entries()) {
        const isShift = action === Action.Left || action === Action.Right;
        const isRepeat = action === actions[place - 1];
        const advice = { words: this.#caption(action), cells };
        if (!(await this.#linger(advice, isShift && isRepeat ? PACE_MS.shift : PACE_MS.move)))
          return;
        this.#game.cockpit.loop.step(action, performance.now());
      }
    }
    if (!this.#game.tetris.state().pieces || !this.isShowing) return;
    if (!(await this.#linger({}, PACE_MS.end))) return;
    this.#game.retry();
    this.#advise({ words: this.#kit.t("puzzle.yourTurn") });
  }

  /** @param {Action} action */
  #caption(action) {
    const move = this.#kit.t(`control.${controlFor(action)}`);
    const way = namesOf(this.#kit, [{ action, isHeld: false }]);
    return way.startsWith(move) ? way : this.#kit.t("puzzle.control", { move, way });
  }

  /** Waits for `ms`, and returns whether `advice` is still the present one. @type {(advice: Advice, ms: number) => Promise<boolean>} */
  async #linger(advice, ms) {
    this.#advise(advice);
    await new Promise((resolve) => setTimeout(resolve, ms));
    return advice === this.advice && !this.#signal.aborted;
  }

  /** Finds a solution. Gives undefined if the game has moved on, or if there is none, which it tells the player. @returns {Promise<Step[] | undefined>} */
  async #solve() {
    const { t } = this.#kit;
    const noWay = this.#game.tetris.state().pieces ? "puzzle.noWay" : "editor.unsolvable";
    const asked = this.#advise({ words: t("puzzle.thinking") });
    const found = await this.#hints.solve(this.#game.tetris.replay()).then(
      ({ steps, isCertain }) => steps ?? t(isCertain ? noWay : "puzzle.noWayFound"),
      (error) => t.error(error),
    );
    if (asked !== this.advice) return undefined;
    if (typeof found !== "string") return found;
    this.isShowing = false;
    this.#advise({ words: found });
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.advice = advice;
    this.#game.cockpit.dress();
    return advice;
  }
}
