// What stands on and around the canvas during play.

import { render } from "preact";
import { adoptStyle } from "./frame.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Frame } from "./frame.js" */

/**
 * @typedef {object} Dressing
 * @property {ComponentChildren} [over] Lies on the canvas.
 * @property {ComponentChildren} [under] Lies behind the pieces.
 * @property {ComponentChildren} [around] Stands beside the canvas, and takes room from it.
 * @property {boolean} [hidesWell]
 * @property {string} [css] The style that loads with it.
 */

export class Hud {
  #frame;

  /** @param {Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {Dressing} dressing */
  show({ over, under, around, hidesWell = false, css }) {
    if (css) adoptStyle(/** @type {ShadowRoot} */ (this.#frame.root.getRootNode()), css);
    render(over, this.#frame.hud);
    render(under, this.#frame.under);
    render(around, this.#frame.around);
    this.#frame.surface.classList.toggle("veiled", hidesWell);
  }
}
