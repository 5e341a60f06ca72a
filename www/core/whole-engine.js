// The build of the engine that also has the long searches and the rooms. It loads on demand.

import init from "../../pkg/fourfall.js";
import { loadChunk } from "./chunks.js";
import { loadWasm } from "./engine.js";

export { Room, compiledModule } from "../../pkg/fourfall.js";

/** @type {Promise<void> | undefined} */
let loading;

/** The page compiles it once, for itself and every worker. A failed load is tried afresh. */
export function loadWholeEngine() {
  loading ??= loadChunk(loadWasm(init, new URL("../../pkg/fourfall_bg.wasm", import.meta.url)));
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
