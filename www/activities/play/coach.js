// The help that practice and zen offer: hints, undo and redo, the finesse trainer, and the editor.

import { Action, modeOf } from "../../core/engine.js";
import { arrival } from "../../core/parts.js";
import "../../i18n/rest.js";
import { coachingOf } from "../../screens/coaching.js";

/** @import { Cell, GameEvent, Kind, Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../../app/routes.js" */
/** @import { Control, Signal } from "../../input/bindings.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Hints } from "./hints.js" */

/**
 * What the coach may do with the game.
 * @typedef {object} Coached
 * @property {Tetris} tetris
 * @property {Keeper} keeper
 * @property {(change: () => unknown, deed?: "undo" | "redo" | "edit") => void} amend
 * @property {() => void} pause
 * @property {() => void} goOn
 * @property {() => void} settle Shows the pause or the results, whichever is true now.
 * @property {() => void} redraw
 */

/** @typedef {{ words?: string, cells?: Cell[], isHint?: boolean }} Advice */
/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "load">} CoachKit */

export class Coach {
  /** Replaced whenever a hint that is being worked out would come too late. @type {Advice} */
  #advice = {};
  /** @type {Editor | undefined} */
  #editor;
  /** @type {Hints | undefined} */
  #hints;
  /** @type {Partial<Record<Signal, () => unknown>>} */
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
    this.canEdit = modeOf(game.keeper.plan.mode).isEditable;
    const { tetris, amend, goOn } = game;
    const tools = {
      undo: () => (amend(() => this.#undo(), "undo"), goOn()),
      redo: () => (amend(() => tetris.redo(), "redo"), goOn()),
      edit: () => this.#edit(),
    };
    this.#commands = { ...(this.canEdit && tools), hint: () => this.#hint() };
  }

  describe() {
    const tools = /** @type {Control[]} */ (Object.keys(this.#commands));
    return coachingOf({ t: this.#kit.t, tools, ...this.#advice }, (it) => this.obey(it, true));
  }

  /** Returns whether the control is one of the coach's. @type {(control: Signal, isDown: boolean) => boolean} */
  obey(control, isDown) {
    const command = this.#commands[control];
    if (command && isDown) {
      this.#advise({});
      command();
    }
    return !!command;
  }

  /** The player may be leaving, so what is in the editor goes into the game. */
  commit() {
    this.#editor?.commit();
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    const lock = events.findLast((event) => event.type === "lock");
    const isNewPiece = events.some(({ type }) => type === "hold" || type === "spawn");
    if (lock) this.#judge(lock.kind);
    else if (this.#advice.isHint && isNewPiece) this.#hint();
  }

  /** @param {Advice} advice */
  #advise(advice) {
    this.#advice = advice;
    this.#game.redraw();
  }

  /** A position that was opened from a link is as far back as it goes. */
  #undo() {
    const { tetris, keeper } = this.#game;
    return tetris.turns() > (keeper.plan.floor ?? 0) && tetris.undo();
  }

  /** The trainer gives back a piece that took too many keys. @param {Kind} kind */
  #judge(kind) {
    const { t, settings } = this.#kit;
    const { tetris, amend, goOn } = this.#game;
    const keys = this.canEdit && settings.current.trainer && tetris.betterKeys();
    if (!keys) return void (Object.keys(this.#advice).length && this.#advise({}));
    this.#advise({
      words: t("coach.fewerKeys", { keys: keys.map((key) => t(`finesse.${key}`)).join(", ") }),
    });
    const giveBack = () => {
      this.#undo();
      // The undo has taken back any hold too, and the advice is for the piece that came of it.
      if (tetris.state().piece?.kind !== kind) tetris.step(Action.Hold);
    };
    // Not in the midst of the frame that reports the lock.
    queueMicrotask(() => this.#signal.aborted || (amend(giveBack, "undo"), goOn()));
  }

  async #hint() {
    this.#advise({ isHint: true });
    const asked = this.#advice;
    try {
      const { Hints } = await arrival(import(/* webpackChunkName: "hints" */ "./hints.js"));
      if (this.#signal.aborted) return;
      this.#hints ??= new Hints(this.#kit, this.#signal);
      const hint = await this.#hints.find(this.#game.tetris.replay());
      if (hint && asked === this.#advice && !this.#signal.aborted)
        this.#advise({ ...hint, isHint: true });
    } catch (error) {
      if (!this.#signal.aborted) this.#advise({ words: this.#kit.t.error(error) });
    }
  }

  #edit() {
    this.#game.pause();
    this.#kit.load(import(/* webpackChunkName: "editor" */ "./editor.js"), ({ Editor }) => {
      this.#editor = new Editor(this.#game, this.#kit);
    });
  }
}
