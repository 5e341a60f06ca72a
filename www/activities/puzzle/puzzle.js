// A position with a goal, in the player's hands: a lesson, a puzzle, a drill or a diagram's.

import { isMove } from "../../input/bindings.js";
import { taskOf } from "../../screens/puzzle/task.jsx";
import { verdictScreen } from "../../screens/puzzle/verdict.jsx";
import { thinkOnce } from "../../worker/thinker.js";
import { Activity } from "../activity.js";
import { Cockpit } from "../play/cockpit.js";
import { nameOf, usesGestures } from "../play/presses.js";
import { Tutor } from "./tutor.js";

/** @import { GameEvent, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Control, Command } from "../../input/bindings.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * The lesson, drill or series that a puzzle belongs to.
 * @typedef {object} Course
 * @property {string} title
 * @property {string} [words]
 * @property {Control[]} [teaches] The controls to name. The default is for a player who has never seen the game.
 * @property {string} [moves] What the words say to do.
 * @property {Act} leave
 * @property {{ label: string, go: Act, isSkip?: boolean }} [next] With `isSkip`, the next puzzle is offered before the puzzle is solved.
 * @property {(replay: string) => unknown} [share]
 * @property {Act} [helped]
 * @property {{ label: string, go: Act }} [sequel] Takes the place of `next` once the puzzle is solved.
 * @property {(how: { isGuided: boolean, isFirstTry: boolean }) => { stars?: number, note?: string }} [solved]
 */
/** @typedef {ConstructorParameters<typeof Cockpit>[2] & Pick<Kit, "crash">} PuzzleKit */

/** @type {Control[]} */
const FIRST_CONTROLS = ["left", "right", "rotateCw", "softDrop", "hardDrop", "hold"];

export class PuzzleActivity extends Activity {
  /** True until the player misses, undoes or asks for help. Solving the puzzle alone resets it. */
  #isFirstTry = true;
  #verdict;
  #tetris;
  #course;
  #kit;
  #signal;
  #cockpit;
  #tutor;
  /** The turn at which the puzzle begins, and its replay there. */
  #start;

  /**
   * @param {Tetris} tetris
   * @param {Course} course
   * @param {PuzzleKit} kit
   * @param {AbortSignal} signal
   */
  constructor(tetris, course, kit, signal) {
    super();
    this.#tetris = tetris;
    this.#course = course;
    this.#kit = kit;
    this.#signal = signal;
    this.#start = { turn: tetris.turns(), replay: tetris.replay() };
    this.#verdict = tetris.verdict();
    /** @type {ConstructorParameters<typeof Cockpit>[1]} */
    const owner = {
      exit: course.leave,
      stall: () => this.#cockpit.loop.start(),
      crash: kit.crash,
      hear: (events) => this.#hear(events),
      describe: () => ({ extra: this.#describe(), exit: "close" }),
    };
    this.#cockpit = new Cockpit(tetris, owner, kit, signal);
    this.#tutor = new Tutor(
      { tetris, cockpit: this.#cockpit, retry: () => this.#goTo(), moves: course.moves },
      kit,
      signal,
    );
    for (const part of [kit.settings, kit.devices]) part.watch(() => this.#cockpit.dress(), signal);
    this.#goTo();
  }

  /** @type {Partial<Record<Command, Act>>} */
  #commands = {
    pause: () => this.#course.leave(),
    retry: () => this.#goTo(),
    undo: () => this.#goTo(this.#tetris.turns() - 1),
    hint: () =>
      this.#help(this.#isOver ? undefined : this.#tetris.turns(), () => this.#tutor.guide()),
    heights: () => this.#cockpit.feedback.readHeights(),
  };

  /** @type {Send} */
  input = (control, isDown, time) => {
    if (!isMove(control)) {
      if (isDown) this.#commands[control]?.();
      return control in this.#commands;
    }
    if (!this.#tutor.isShowing) return this.isPlaying && this.#cockpit.move(control, isDown, time);
    if (isDown) this.#goTo();
    return true;
  };

  get isPlaying() {
    return !this.#isOver;
  }

  /** A puzzle has no gravity, so a pause only releases the held keys. */
  pause() {
    this.#cockpit.loop.run(performance.now(), () => this.#tetris.releaseAll());
  }

  state() {
    return this.#tetris.state();
  }

  replay() {
    return this.#tetris.replay();
  }

  get #isOver() {
    return !!this.#kit.screens.top;
  }

  /** Goes back to the start of a piece, or of the puzzle. */
  #goTo(turn = this.#start.turn) {
    const tetris = this.#tetris;
    const back = Math.max(turn, this.#start.turn) - this.#tetris.turns();
    const isSolved = this.#isOver && this.#verdict?.status === "won";
    const isAfresh = isSolved && turn === this.#start.turn;
    this.#isFirstTry = isAfresh ? !this.#tutor.isGuiding : this.#isFirstTry && back === 0;
    tetris.seekPieces(back);
    tetris.releaseAll();
    tetris.setHandling(this.#kit.settings.handling);
    this.#verdict = tetris.verdict();
    this.#tutor.follow(turn === this.#start.turn);
    this.#cockpit.start(false);
  }

  /** @type {(from: number | undefined, help: Act) => void} */
  #help(from, help) {
    if (!this.#verdict) return;
    const where = () => String(this.state().piece?.cells);
    const before = where();
    this.#goTo(from);
    if (from !== undefined && before !== where())
      this.#kit.messages.flash(this.#kit.t("puzzle.fromTop"));
    this.#isFirstTry = false;
    this.#course.helped?.();
    help();
  }

  /** @param {GameEvent[]} events */
  #hear(events) {
    if (!events.some(({ type }) => ["hold", "lock", "end"].includes(type))) return;
    this.#verdict = this.#tetris.verdict();
    const status = this.#verdict?.status ?? this.#tetris.state().status;
    if (status !== "playing" && !this.#tutor.isShowing) this.#end(status === "won");
    else if (!this.#tutor.isShowing) this.#tutor.follow();
    this.#cockpit.dress();
  }

  /** @param {boolean} isSolved */
  #end(isSolved) {
    const { t, screens } = this.#kit;
    const { title, leave, next, sequel, share, solved } = this.#course;
    const skip = next?.isSkip ? next : undefined;
    const how = { isGuided: this.#tutor.isGuiding, isFirstTry: this.#isFirstTry };
    const { lastLock, pieces } = this.state();
    const data = {
      t,
      title,
      isSolved,
      // With more than one piece, the last may not be the one that went wrong.
      last: pieces === 1 ? lastLock : null,
      goal: this.#verdict?.goal,
      ...(isSolved && solved?.(how)),
    };
    const actions = {
      ...this.#tools,
      leave,
      next: isSolved ? (sequel ?? next) : skip,
      share: share && (() => share(this.#start.replay)),
    };
    if (isSolved) this.#cockpit.feedback.cheer();
    /** @type {{ last?: typeof lastLock, mistake?: { piece: number, kind?: string } }} */
    let blame = {};
    screens.show(() => verdictScreen({ ...data, ...blame }, actions));
    if (isSolved || pieces === 1 || !this.#verdict) return;
    thinkOnce("firstMistake", this.replay(), this.#signal).then(
      (mistake) => {
        blame = mistake && mistake.piece < pieces ? { mistake } : { last: mistake && lastLock };
        screens.refresh();
      },
      () => {},
    );
  }

  get #tools() {
    const { retry, undo, hint } = /** @type {Record<"retry" | "undo" | "hint", Act>} */ (
      this.#commands
    );
    const showMe = () => this.#help(undefined, () => this.#tutor.show());
    return { retry, undo, ...(this.#verdict && { hint, showMe }) };
  }

  #describe() {
    const { title, words, teaches = FIRST_CONTROLS, next } = this.#course;
    const { t } = this.#kit;
    const controls = teaches.map((it) => ({
      move: t(`control.${it}`),
      // Name no side for the tap, because the piece may be on the side that turns it the other way.
      way: it === "rotateCw" && usesGestures(this.#kit) ? t("puzzle.tap") : nameOf(this.#kit, it),
    }));
    const data = { t, title, words, controls, verdict: this.#verdict, board: this.state().board };
    const hasPad = this.#kit.devices.inUse === "buttons";
    return taskOf(
      {
        ...data,
        advice: this.#tutor.advice,
        onPad: hasPad ? (tool) => nameOf(this.#kit, tool) : undefined,
      },
      { ...this.#tools, skip: next?.isSkip ? next.go : undefined },
    );
  }
}
