// The bar over a practice or zen game: its tools, and what the trainer and the bot have to say.

import { loadBot } from "../bot/load.js";
import { Action } from "../engine.js";
import { TEXT, keyName } from "../text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { addPanelStyle } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { Tetris } from "../../pkg/lean/fourfall.js" */
/** @import { App } from "../app.js" */
/** @import { Control } from "../input/bindings.js" */

/** @type {Partial<Record<Action, Control>>} */
const CONTROL_OF = {
  [Action.Left]: "left",
  [Action.Right]: "right",
  [Action.SoftDrop]: "softDrop",
  [Action.SonicDrop]: "softDrop",
  [Action.HardDrop]: "hardDrop",
  [Action.RotateCw]: "rotateCw",
  [Action.RotateCcw]: "rotateCcw",
  [Action.Rotate180]: "rotate180",
  [Action.Hold]: "hold",
};

export class Coach {
  #advice = h("p", { class: "advice", role: "status" });
  #outline = h("div", { class: "outline" });
  /** Changes whenever a hint that is being worked out would come too late. */
  #turn = 0;
  #app;
  #tetris;
  /** @type {Partial<Record<Control, () => unknown>>} */
  #commands;

  /**
   * @param {App} app
   * @param {Tetris} tetris
   */
  constructor(app, tetris) {
    this.#app = app;
    this.#tetris = tetris;
    addPanelStyle(app);
    this.#commands = {
      ...(app.plan.mode === "practice" && {
        undo: () => app.amend(() => tetris.undo()),
        redo: () => app.amend(() => tetris.redo()),
        edit: () => (app.pause(), app.open("editor")),
      }),
      hint: () => app.after(loadBot(), (bot) => this.#hint(bot)),
    };
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const buttons = /** @type {Control[]} */ (Object.keys(this.#commands)).map((control) =>
      button(TEXT.controls[control], () => this.obey(control), undefined, {
        tabindex: -1,
        onmousedown,
      }),
    );
    this.element = h("div", { class: "coach" }, ...buttons);
    app.hud.element.append(this.#advice);
  }

  /** Returns whether the control is one of the coach's. @param {Control} control */
  obey(control, isDown = true) {
    const command = this.#commands[control];
    if (command && isDown) {
      this.#say("");
      command();
    }
    return !!command;
  }

  onLock() {
    const keys = this.#commands.undo && this.#app.settings.trainer && this.#tetris.betterKeys();
    this.#say(keys ? WORDS.betterKeys(keys.map((key) => WORDS.finesseKeys[key])) : "");
    // Not in the midst of the frame that reports the lock.
    if (keys) queueMicrotask(() => this.#commands.undo?.());
  }

  dispose() {
    this.#say("");
    this.element.remove();
    this.#advice.remove();
  }

  /** @param {string} words */
  #say(words) {
    this.#turn += 1;
    this.#advice.textContent = words;
    this.#outline.remove();
  }

  /** @param {Awaited<ReturnType<typeof loadBot>>} bot */
  async #hint({ findHint }) {
    const turn = this.#turn;
    const hint = await findHint(this.#tetris.replay(), () => turn === this.#turn);
    if (!hint) return;
    this.#say(WORDS.hint(this.#keysFor(hint.actions)));
    const cells = hint.cells.map(([x, y]) => {
      const cell = h("i");
      cell.style.translate = `${x * 100}% ${-y * 100}%`;
      return cell;
    });
    this.#outline.replaceChildren(...cells);
    this.#app.hud.element.append(this.#outline);
  }

  /** The player's own keys, or on a touch screen the moves' names. @param {Action[]} actions */
  #keysFor(actions) {
    const { settings, root } = this.#app;
    return actions.flatMap((action, index) => {
      const control = CONTROL_OF[action];
      if (!control || action === actions[index - 1]) return [];
      const name = root.matches(".touched")
        ? TEXT.controls[control]
        : keyName(settings.keys[control][0]);
      const times = [...actions.slice(index), undefined].findIndex((other) => other !== action);
      return action === Action.SonicDrop
        ? WORDS.toFloor(name)
        : times > 1
          ? `${name} ×${times}`
          : name;
    });
  }
}
