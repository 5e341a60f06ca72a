// The drills: the engine's own, and the setups that the player has named.

import { Tetris, catalog, consume, tableOf } from "./engine.js";

/** @import { Mode, Setup } from "../../pkg/page.js" */

/** A setup with a name, which is ranked against itself. @typedef {Setup & { mode: Mode, name: string }} Drill */
/** @typedef {"four-wide" | "survival" | "thrift" | "perfect-run" | "twenty-doubles" | "invisible"} BuiltIn */

export const builtInDrills = () => /** @type {(Drill & { name: BuiltIn })[]} */ (catalog.drills);

/** The engine's own drills are named by ids, which the catalogue has words for. @param {{ mode: string, name?: string }} game */
export const builtInOf = ({ mode, name }) =>
  builtInDrills().find((it) => it.mode === mode && it.name === name)?.name;

/** It is the same for drills that differ only in name. A setup that is no drill has none. @param {Setup} setup */
export const drillIdOf = (setup) => tableOf(setup)?.setupId;

/** Whether the engine would start it as a drill. @param {Setup} setup */
export function isDrill(setup) {
  try {
    return consume(new Tetris(setup), () => drillIdOf(setup) !== undefined);
  } catch {
    return false;
  }
}
