// The door to the wasm module that the page starts with: the engine without its bot.

import init, { catalog as readCatalog } from "../pkg/lean/fourfall.js";

export { Action, Tetris } from "../pkg/lean/fourfall.js";

/** @import { Catalog, RuleSet } from "../pkg/lean/fourfall.js" */

/** The engine's choices and ranges, once it has loaded. @type {Catalog} */
export let catalog;

/** Every game on a page shares one load. A failed one is tried afresh. */
export async function loadEngine() {
  await init();
  catalog ??= readCatalog();
}

/** @param {RuleSet} rules */
export const ruleSet = (rules) =>
  catalog.ruleSets.find(({ name }) => name === rules) ?? catalog.ruleSets[0];

/** @param {string} option */
export const limitOf = (option) =>
  /** @type {{ min: number, max: number }} */ (catalog.limits.find(({ name }) => name === option));

/** @param {{ min: number, max: number }} limit */
export const wholeNumbers = ({ min, max }) =>
  Array.from({ length: max - min + 1 }, (_, n) => min + n);

/** Whether the level rises in this mode. @param {string} mode */
export const speedsUp = (mode) => catalog.speedingUp.some((name) => name === mode);
