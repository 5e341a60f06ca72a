// Starts both builds of the engine, as a page and its worker do.

import { readFileSync } from "node:fs";
import { initSync } from "../../pkg/page.js";
import { loadEngine } from "../../www/core/engine.js";
import init from "../../www/node.js";

await init();
initSync({ module: readFileSync("pkg/page_bg.wasm") });
await loadEngine();

/** Runs one of the worker's jobs to its end. */
export function finish(job) {
  let slice = job.next();
  while (!slice.done) slice = job.next();
  return slice.value;
}
