// Connects the keyboard, touch and gamepads to the controls, and knows which is in use.

import { Notifier } from "../core/notifier.js";
import { Gamepads } from "./gamepad.js";
import { Gestures } from "./gestures.js";
import { forwardKeys } from "./keyboard.js";

/** @import { Attention } from "../core/attention.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Screens } from "../ui/screens.jsx" */
/** @import { Controls } from "./controls.js" */
/** @import { Seating } from "./seating.js" */

/** @typedef {"keys" | "touch" | "buttons"} Device */

export class Devices extends Notifier {
  /** The device that was used last. @type {Device} */
  inUse = "keys";
  gamepads;
  /** Who has which keys and pad, while two play on this device. @type {Seating | undefined} */
  seating;
  #root;
  #settings;

  /**
   * @param {{ root: HTMLElement, surface: HTMLElement }} frame
   * @param {Controls} controls
   * @param {{ attention: Attention, screens: Screens, settings: Settings, stage: Stage }} parts
   * @param {() => void} interrupt Called when a pad is unplugged or a touch is cancelled.
   * @param {AbortSignal} signal
   */
  constructor(
    { root, surface },
    controls,
    { attention, screens, settings, stage },
    interrupt,
    signal,
  ) {
    super();
    this.#root = root;
    this.#settings = settings;
    const hasScreen = () => !!screens.top;
    forwardKeys(root, controls, {
      bindings: () => this.seating?.keys ?? [settings.current.keys],
      hasScreen,
    });
    // Ignore key events that do not bubble: those are made from a gamepad's presses.
    root.addEventListener(
      "keydown",
      ({ bubbles }) => {
        if (bubbles) this.#use("keys");
      },
      true,
    );

    const cellSize = () =>
      settings.current.touch === "gestures" && !hasScreen() ? stage.cellSize : 0;
    const isOnHold = stage.isOnHold.bind(stage);
    new Gestures(surface, { cellSize, isOnHold }, (move, time) => controls.tap(move, time));
    if (matchMedia("(pointer: coarse)").matches) this.#use("touch");
    root.addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "touch") this.#use("touch");
      else if (this.inUse === "buttons") this.#use("keys");
    });
    root.addEventListener("pointercancel", () => {
      if (!hasScreen()) interrupt();
    });
    root.addEventListener("contextmenu", (event) => {
      if (!hasScreen()) event.preventDefault();
    });
    // Cancelling touchstart is the only way to stop iOS from showing its magnifier under a held finger.
    root.addEventListener("touchstart", (event) => {
      const target = /** @type {Element} */ (event.target);
      if (!hasScreen() && (target.closest(".pad") || !target.closest("button")))
        event.preventDefault();
    });

    this.gamepads = new Gamepads(controls, screens, {
      bindings: () => settings.current.buttons,
      seating: () => this.seating,
      onUse: () => this.#use("buttons"),
    });
    // A gamepad belongs to the whole page, so it is read only while this game has the focus.
    const poll = () => this.gamepads.poll(attention.isAttended && !signal.aborted);
    const onPlug = () => {
      poll();
      this.notify();
    };
    addEventListener("gamepadconnected", onPlug, { signal });
    addEventListener(
      "gamepaddisconnected",
      () => {
        interrupt();
        onPlug();
      },
      { signal },
    );
    signal.addEventListener("abort", poll);
    attention.watch(() => {
      // A screen that replaces its focused button loses the focus for an instant. If the reading
      // began afresh then, a button that is still down would count again.
      queueMicrotask(poll);
      if (!attention.isAttended) controls.releaseAll();
    }, signal);
  }

  /** The screen has been touched, even if another device was used since. */
  get hasTouch() {
    return this.#root.classList.contains("touched");
  }

  /** @param {number} ms */
  buzz(ms) {
    if (this.#settings.current.haptics) navigator.vibrate?.(ms);
  }

  /** @param {Device} device */
  #use(device) {
    if (device === this.inUse) return;
    this.inUse = device;
    this.#root.dataset.device = device;
    // The touch layout stays once it has shown, so that a key does not move the well.
    if (device === "touch") this.#root.classList.add("touched");
    this.notify();
  }
}
