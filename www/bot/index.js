// All that needs the bot. It comes with the whole engine, as a second wasm module, on demand.

import init, { Tetris } from "../../pkg/fourfall.js";

export { Demo } from "./demo.js";
export { findHint } from "./hint.js";
export { init };

/** @import { Plan } from "../plan.js" */

/**
 * @param {Plan} plan
 * @param {{ replay: string, opponent?: string }} [saved]
 */
export function versusGame({ options, skill = 1 }, saved) {
  const tetris = saved ? Tetris.fromReplay(saved.replay) : new Tetris(options);
  tetris.challenge(skill, saved?.opponent);
  return tetris;
}
