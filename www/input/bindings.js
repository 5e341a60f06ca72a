// Which keys work which controls. Keys go by physical position, so every layout plays alike.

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
};

/** @typedef {keyof typeof DEFAULT_KEYS} Control */
/** @typedef {Record<Control, string[]>} Bindings */

/**
 * Where every device sends its input. Returns whether the control meant anything just now.
 * @typedef {(control: Control, isDown: boolean, time: number) => boolean} Send
 */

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
};

export const CONTROLS = /** @type {Control[]} */ (Object.keys(DEFAULT_KEYS));

/**
 * @param {Bindings} bindings
 * @param {string} code
 */
export const controlOf = (bindings, code) =>
  CONTROLS.find((control) => bindings[control].includes(code));
