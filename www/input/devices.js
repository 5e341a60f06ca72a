// Connects the keyboard, touch and gamepads to one stream of controls.

import { Gestures } from "./gestures.js";
import { Keyboard } from "./keyboard.js";
import { TouchButtons } from "./touch.js";

/** @import { App } from "../app.js" */
/** @import { Stage } from "../stage.js" */
/** @import { Send } from "./bindings.js" */
/** @import { Gamepads } from "./gamepad.js" */

export class Devices {
  /** Loaded when the first one is plugged in. @type {Promise<Gamepads> | undefined} */
  gamepads;
  #isAttended = false;
  #app;
  #send;

  /**
   * @param {App} app
   * @param {Stage} stage
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(app, stage, send, signal) {
    this.#app = app;
    this.#send = send;
    const { root } = app;
    new Keyboard(root, () => app.settings.keys, send);

    this.touchButtons = new TouchButtons(send, () => this.buzz(6));
    const cellSize = () =>
      app.settings.touch === "gestures" && app.player?.isPlaying ? stage.cellSize : 0;
    new Gestures(stage.element, cellSize, (move, time) => {
      for (const isDown of [true, false]) app.player?.input(move, isDown, time);
    });
    root.classList.toggle("touched", matchMedia("(pointer: coarse)").matches);
    root.addEventListener(
      "pointerdown",
      ({ pointerType }) => pointerType === "touch" && root.classList.add("touched"),
    );
    root.addEventListener("pointercancel", () => app.pause());
    root.addEventListener(
      "contextmenu",
      (event) => app.player?.isPlaying && event.preventDefault(),
    );

    addEventListener("gamepadconnected", () => this.#pollIfNeeded(), { signal });
    const onUnplug = () => {
      app.pause();
      this.#pollIfNeeded();
    };
    addEventListener("gamepaddisconnected", onUnplug, { signal });
    signal.addEventListener("abort", () => this.attend(false));
  }

  /** A gamepad belongs to the whole page, so it is read only while this game has the focus. @param {boolean} isAttended */
  attend(isAttended) {
    this.#isAttended = isAttended;
    this.#pollIfNeeded();
  }

  /** @param {number} ms */
  buzz(ms) {
    if (this.#app.settings.haptics) navigator.vibrate?.(ms);
  }

  async #pollIfNeeded() {
    const isNeeded = () => this.#isAttended && hasGamepad();
    if (isNeeded()) {
      const loading = import(/* webpackChunkName: "gamepad" */ "./gamepad.js");
      this.gamepads ??= loading.then(({ Gamepads }) => new Gamepads(this.#app, this.#send));
    }
    (await this.gamepads)?.poll(isNeeded());
  }
}

export function hasGamepad() {
  try {
    return navigator.getGamepads().some(Boolean);
  } catch {
    // An insecure page, or an iframe without leave, has none.
    return false;
  }
}
