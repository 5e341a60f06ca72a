// What lies over the canvas during play: a few buttons, and the countdown.

import { TEXT } from "../text.js";
import { h } from "./dom.js";
import { fullScreenTool, icon, tool } from "./widgets.js";

/** @import { App } from "../app.js" */
/** @import { Settings } from "../store/settings.js" */

export class Hud {
  #count = h("div", { class: "count", role: "timer" });
  #mute;

  /** @param {App} app */
  constructor(app) {
    this.#mute = tool("sound", TEXT.controls.mute, () => app.toggleMute());
    const pause = tool("pause", TEXT.controls.pause, () => app.pause());
    const tools = h("div", { class: "tools" }, pause, this.#mute, fullScreenTool(app.root));
    // Tab must leave the game, and each of these has a key or a place in the pause screen.
    for (const button of tools.querySelectorAll("button")) button.tabIndex = -1;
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
