// Does jobs off the main thread, on the module that the page has compiled.

import { initSync } from "../../pkg/fourfall.js";
import { JOBS } from "./jobs.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, name: keyof typeof JOBS, input: string }>} message */
onmessage = ({ data: { module, name, input }, ports: [reply] }) => {
  initSync({ module });
  const job = JOBS[name](input);
  let slice = job.next();
  while (!slice.done) slice = job.next();
  reply.postMessage(slice.value);
};
