// The bar over a practice game: undo, redo, the editor, and what the finesse trainer has to say.

import { TEXT } from "../text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { addPanelStyle } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { GameEvent } from "../../pkg/fourfall.js" */
/** @import { App } from "../app.js" */
/** @import { Control } from "../input/bindings.js" */

export class Coach {
  #advice = h("p", { role: "status" });
  #app;
  /** @type {Partial<Record<Control, () => unknown>>} */
  #commands;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    addPanelStyle(app);
    this.#commands = {
      undo: () => app.amend((tetris) => tetris.undo()),
      redo: () => app.amend((tetris) => tetris.redo()),
      edit: () => (app.pause(), app.open("editor")),
    };
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const buttons = /** @type {Control[]} */ (Object.keys(this.#commands)).map((control) =>
      button(TEXT.controls[control], () => this.obey(control), undefined, {
        tabindex: -1,
        onmousedown,
      }),
    );
    this.element = h("div", { class: "coach" }, ...buttons, this.#advice);
  }

  /** Returns whether the control is one of the coach's. @param {Control} control */
  obey(control, isDown = true) {
    const command = this.#commands[control];
    if (command && isDown) {
      this.#advice.textContent = "";
      command();
    }
    return !!command;
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    if (!events.some(({ type }) => type === "lock")) return;
    const keys = this.#app.settings.trainer && this.#app.player?.tetris.betterKeys();
    this.#advice.textContent = keys
      ? WORDS.betterKeys(keys.map((key) => WORDS.finesseKeys[key]))
      : "";
    // Not in the midst of the frame that reports the lock.
    if (keys) queueMicrotask(() => this.#app.amend((tetris) => tetris.undo()));
  }
}
