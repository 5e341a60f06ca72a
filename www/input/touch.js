// The on-screen buttons, in two clusters: one for each thumb.

import { TEXT } from "../text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/widgets.js";

/** @import { Move } from "../player.js" */
/** @import { Send } from "./bindings.js" */

const CLUSTERS = /** @type {const} */ ({
  steer: ["left", "right", "rotate180", "softDrop"],
  act: ["rotateCcw", "rotateCw", "hold", "hardDrop"],
});

export class TouchButtons {
  /** @type {Map<Move, HTMLElement>} */
  #buttons = new Map();

  /**
   * @param {Send} send
   * @param {() => void} onPress
   */
  constructor(send, onPress) {
    const button = (/** @type {Exclude<Move, "oneRow">} */ move) => {
      const set = (/** @type {boolean} */ isDown) => (/** @type {PointerEvent} */ event) => {
        // This keeps the focus on the game.
        event.preventDefault();
        element.classList.toggle("down", isDown);
        if (isDown) element.setPointerCapture(event.pointerId);
        if (send(move, isDown, event.timeStamp) && isDown) onPress();
      };
      const listeners = {
        onpointerdown: set(true),
        onpointerup: set(false),
        onpointercancel: set(false),
      };
      /** @type {HTMLElement} */
      const element = h(
        "button",
        { class: move, "aria-label": TEXT.controls[move], tabindex: -1, ...listeners },
        icon(move),
      );
      this.#buttons.set(move, element);
      return element;
    };
    this.elements = Object.entries(CLUSTERS).map(([name, moves]) =>
      h("div", { class: `pad ${name}` }, ...moves.map(button)),
    );
  }

  /** Shows only the moves that the rules have. @param {(move: Move) => boolean} allows */
  offer(allows) {
    for (const [move, button] of this.#buttons) button.hidden = !allows(move);
  }
}
