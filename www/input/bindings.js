// Which keys work which controls, and what those do.
// Keys go by physical position, so every layout plays alike.

import { Action } from "../core/engine.js";

/** What a move sends to `step` when it is pressed and, if it can be held, when it is released. */
export const ACTIONS = {
  left: [Action.PressLeft, Action.ReleaseLeft],
  right: [Action.PressRight, Action.ReleaseRight],
  softDrop: [Action.PressDown, Action.ReleaseDown],
  hardDrop: [Action.HardDrop],
  rotateCw: [Action.RotateCw],
  rotateCcw: [Action.RotateCcw],
  rotate180: [Action.Rotate180],
  hold: [Action.Hold],
  oneRow: [Action.SoftDrop],
};

/** @typedef {keyof typeof ACTIONS} Move */

/** @param {string} control @returns {control is Move} */
export const isMove = (control) => control in ACTIONS;

/** What a device can send. @typedef {Control | Move} Command */

export const DEFAULT_KEYS = {
  left: ["ArrowLeft"],
  right: ["ArrowRight"],
  softDrop: ["ArrowDown"],
  hardDrop: ["Space"],
  rotateCw: ["ArrowUp", "KeyX"],
  rotateCcw: ["KeyZ"],
  rotate180: ["KeyA"],
  hold: ["KeyC", "ShiftLeft", "ShiftRight"],
  pause: ["Escape", "KeyP"],
  retry: ["KeyR"],
  mute: ["KeyM"],
  heights: ["KeyL"],
  undo: ["KeyU", "Backspace"],
  redo: ["KeyY"],
  edit: ["KeyE"],
  hint: ["KeyH"],
  target: ["KeyT"],
};

/** @typedef {keyof typeof DEFAULT_KEYS} Control */
/** @typedef {Record<Control, string[]>} Bindings */

/** A gamepad's buttons go by their numbers in the standard mapping. @type {Bindings} */
export const DEFAULT_BUTTONS = {
  left: ["14", "StickLeft"],
  right: ["15", "StickRight"],
  softDrop: ["13", "StickDown"],
  hardDrop: ["12"],
  rotateCw: ["1"],
  rotateCcw: ["0"],
  rotate180: ["3"],
  hold: ["2", "4", "5"],
  pause: ["9"],
  retry: ["8"],
  mute: [],
  heights: [],
  undo: ["6"],
  redo: ["7"],
  edit: [],
  hint: ["11"],
  target: ["10"],
};

/** The default keys of two players who share a keyboard. @type {Partial<Bindings>[]} */
export const SIDES = [
  {
    left: ["KeyA"],
    right: ["KeyD"],
    softDrop: ["KeyS"],
    hardDrop: ["KeyW"],
    rotateCw: ["KeyB"],
    rotateCcw: ["KeyV"],
    rotate180: [],
    hold: ["KeyC"],
  },
  {
    left: ["ArrowLeft"],
    right: ["ArrowRight"],
    softDrop: ["ArrowDown"],
    hardDrop: ["ArrowUp"],
    rotateCw: ["Slash"],
    rotateCcw: ["Period"],
    rotate180: [],
    hold: ["Comma"],
  },
];

export const CONTROLS = /** @type {Control[]} */ (Object.keys(DEFAULT_KEYS));

/**
 * @template {Command} Bound
 * @param {Partial<Record<Bound, string[]>>} bindings
 * @param {string} code
 */
export const controlOf = (bindings, code) =>
  /** @type {Bound[]} */ (Object.keys(bindings)).find((it) => bindings[it]?.includes(code));

/** Some systems give the right Shift no code. @param {KeyboardEvent} event */
export const codeOf = ({ code, key }) => code || (key === "Shift" ? "ShiftRight" : "");

/** The controls that mean something under a game's rules. @param {{ allows(action: Action): boolean }} tetris */
export const controlsIn = (tetris) =>
  CONTROLS.filter((control) => !isMove(control) || tetris.allows(ACTIONS[control][0]));
