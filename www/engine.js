// The one door to the wasm module.

export { default as loadEngine, Action, Tetris } from "../pkg/fourfall.js";
