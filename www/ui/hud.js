// What lies over the canvas during play: a few buttons, and the countdown.

import { TEXT } from "../text.js";
import { h } from "./dom.js";
import { icon, tool } from "./widgets.js";

/** @import { App } from "../app.js" */
/** @import { Settings } from "../store/settings.js" */

export class Hud {
  #count = h("div", { class: "count", role: "timer" });
  #mute;

  /** @param {App} app */
  constructor(app) {
    this.#mute = tool("sound", TEXT.mute, () => app.toggleMute());
    const tools = h(
      "div",
      { class: "tools" },
      tool("pause", TEXT.pause, () => app.pause()),
      this.#mute,
    );
    this.element = h("div", { class: "hud" }, this.#count, tools);
  }

  /** @param {Settings} settings */
  show({ muted }) {
    this.#mute.ariaPressed = String(muted);
    this.#mute.replaceChildren(icon(muted ? "muted" : "sound"));
  }

  /** @param {number} beat */
  count(beat) {
    this.#count.textContent = beat ? String(beat) : "";
  }
}
