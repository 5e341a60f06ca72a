// The help that practice and zen offer: hints, undo and redo, perfect clears, the finesse trainer, and the editor.

import { Action, dealPattern, freshSeed, modeOf } from "../../core/engine.js";
import { snapshotOf } from "../../core/games.js";
import { fewestKeys } from "../../screens/common/figures.js";
import { coachingOf } from "../../screens/game/coaching.jsx";
import { Clears } from "./clears.js";
import { Hints } from "./hints.js";

/** @import { Cell, GameEvent, Kind, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Control, Command } from "../../input/bindings.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Editor } from "./editor.js" */

/**
 * What the coach may do with the game.
 * @typedef {object} Coached
 * @property {Tetris} tetris
 * @property {Keeper} keeper
 * @property {() => void} save
 * @property {(change: () => unknown, deed?: "undo" | "redo" | "edit") => void} amend
 * @property {() => void} goOn
 * @property {() => void} settle Shows the pause or the results, whichever is true now.
 * @property {() => void} redraw
 */

/** @typedef {{ words?: string, cells?: Cell[], from?: "bot" | "solver" }} Advice */
/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "go">} CoachKit */

export class Coach {
  /** Replaced whenever a hint that is being worked out would come too late. @type {Advice} */
  #advice = {};
  /** What the review said of the position that is being tried again. @type {Advice | undefined} */
  retrial;
  /** @type {Editor | undefined} */
  #editor;
  #hints;
  #clears;
  /** @type {Partial<Record<Command, () => unknown>>} */
  #commands;
  #game;
  #kit;
  #signal;

  /**
   * @param {Coached} game
   * @param {CoachKit} kit
   * @param {AbortSignal} signal
   */
  constructor(game, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    this.#signal = signal;
    this.canEdit = modeOf(game.keeper.plan.setup.mode).isEditable;
    const { tetris, amend, goOn } = game;
    const tools = {
      undo: () => {
        amend(() => this.#undo(), "undo");
        goOn();
      },
      redo: () => {
        amend(() => this.#revise(() => tetris.redo()), "redo");
        goOn();
      },
      edit: () => kit.go({ name: "editor" }),
    };
    this.#commands = { ...(this.canEdit && tools), hint: () => this.#askForHint("bot") };
    this.#hints = new Hints(kit, signal);
    const { pattern, turns, trainer } = game.keeper.plan;
    if (this.canEdit && !trainer) this.#clears = new Clears(tetris, this.#hints, game.redraw);
    if (trainer && !tetris.turns()) this.#advice = { words: kit.t("coach.trainer") };
    // The game is amended once its activity has been made.
    if (pattern) queueMicrotask(() => this.#dealAfresh(pattern, turns));
  }

  /** A retry begins on another of the pattern's queues. @type {(pattern: string, turns?: number) => void} */
  #dealAfresh(pattern, turns) {
    const { tetris, keeper, amend } = this.#game;
    if (this.#signal.aborted || tetris.turns() !== turns) return;
    amend(() => {
      const { board, hold } = tetris.state();
      const position = { board, hold: hold ?? undefined, queue: dealPattern(pattern, freshSeed()) };
      tetris.undo();
      tetris.edit(position);
      keeper.retryFromHere(snapshotOf(tetris), pattern);
    });
  }

  describe() {
    const tools = /** @type {Control[]} */ (Object.keys(this.#commands));
    this.#clears?.follow();
    const prospect = this.#clears?.prospect;
    const { tetris, keeper } = this.#game;
    const isAtStart = tetris.turns() === keeper.plan.floor && !Object.keys(this.#advice).length;
    return coachingOf(
      { t: this.#kit.t, tools, prospect, ...(isAtStart ? this.retrial : this.#advice) },
      {
        obey: (tool) => this.obey(tool, true),
        showClear: () => typeof prospect === "number" && this.#askForHint("solver"),
      },
    );
  }

  /** Returns whether the control is one of the coach's. @type {(control: Command, isDown: boolean) => boolean} */
  obey(control, isDown) {
    const command = this.#commands[control];
    if (command && isDown) {
      this.advise({});
      command();
    }
    return !!command;
  }

  /** While the editor is open, undo and redo are its own. @type {(control: Command, isDown: boolean) => boolean} */
  obeyInEditor(control, isDown) {
    const isOpen = this.#kit.screens.top === this.#editor?.view;
    if (!isOpen || (control !== "undo" && control !== "redo")) return false;
    if (isDown) this.#editor?.retrace(control);
    return true;
  }

  /** The player may be leaving, so what is in the editor goes into the game. */
  commit() {
    this.#editor?.commit();
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    const lock = events.findLast((event) => event.type === "lock");
    const isNewPiece = events.some(({ type }) => type === "hold" || type === "spawn");
    const { from } = this.#advice;
    if (lock) this.#judge(lock.kind);
    // The way to a perfect clear is shown piece after piece, until it is made or lost.
    if (from && isNewPiece && (!lock || (from === "solver" && !lock.clear.perfect)))
      this.#hint(from);
    else if (this.#clears && isNewPiece) this.#game.redraw();
  }

  /** @param {Advice} advice */
  advise(advice) {
    this.#advice = advice;
    this.#game.redraw();
  }

  /** A position that was opened from a link is as far back as it goes. */
  #undo() {
    const { tetris, keeper } = this.#game;
    return tetris.turns() > (keeper.plan.floor ?? 0) && this.#revise(() => tetris.undo());
  }

  /** @param {() => boolean} change */
  #revise(change) {
    const { tetris, keeper } = this.#game;
    const isChanged = change();
    if (isChanged) keeper.followUndo(snapshotOf(tetris));
    return isChanged;
  }

  get #isTraining() {
    const { keeper, tetris } = this.#game;
    return (
      this.canEdit &&
      tetris.judgesFinesse() &&
      (keeper.plan.trainer ?? this.#kit.settings.current.trainer)
    );
  }

  /** The trainer gives back a piece that took too many keys. @param {Kind} kind */
  #judge(kind) {
    const { t } = this.#kit;
    const { tetris, amend, goOn } = this.#game;
    const keys = this.#isTraining && tetris.betterKeys();
    if (!keys) {
      if (Object.keys(this.#advice).length) this.advise({});
      return;
    }
    this.advise({ words: fewestKeys(t, keys) });
    const giveBack = () => {
      this.#undo();
      // The undo has taken back any hold too, and the advice is for the piece that came of it.
      if (tetris.state().piece?.kind !== kind) tetris.step(Action.Hold);
    };
    // Not in the midst of the frame that reports the lock.
    queueMicrotask(() => {
      if (this.#signal.aborted) return;
      amend(giveBack, "undo");
      goOn();
    });
  }

  /** The trainer counts the keys that are pressed already, so there a hint starts the piece afresh. @param {"bot" | "solver"} from */
  #askForHint(from) {
    const { tetris, amend } = this.#game;
    if (this.#isTraining) {
      const before = String(tetris.state().piece?.cells);
      amend(() => tetris.restartPiece());
      if (before !== String(tetris.state().piece?.cells))
        this.#kit.messages.flash(this.#kit.t("puzzle.fromTop"));
    }
    this.#hint(from);
  }

  /** @param {"bot" | "solver"} from */
  async #hint(from) {
    this.advise({ from });
    const asked = this.#advice;
    const hints = this.#hints;
    const replay = this.#game.tetris.replay();
    const nextOfClear = async () => {
      const step = (await hints.solve(replay)).steps?.at(0);
      return step ? { ...hints.advise(step), from } : {};
    };
    try {
      const advice = await (from === "bot" ? hints.find(replay) : nextOfClear());
      if (advice && asked === this.#advice)
        this.advise(from === "bot" ? { ...advice, from } : advice);
    } catch (error) {
      if (!this.#signal.aborted) this.advise({ words: this.#kit.t.error(error) });
    }
  }

  async editorView() {
    const { Editor } = await import(/* webpackChunkName: "editor" */ "./editor.js");
    this.#editor = new Editor(this.#game, this.#kit, this.#signal);
    return this.#editor.view;
  }
}
