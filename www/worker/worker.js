// Does jobs off the main thread, on the wasm module that the page has compiled.

import { initSync } from "../../pkg/fourfall.js";
import { JOBS } from "./jobs.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, name: keyof typeof JOBS, input: never }>} message */
onmessage = ({ data: { module, name, input }, ports: [reply] }) => {
  try {
    initSync({ module });
    const job = JOBS[name](input);
    let slice = job.next();
    for (; !slice.done; slice = job.next()) reply.postMessage({ share: slice.value });
    reply.postMessage({ isDone: true, answer: slice.value });
  } catch (error) {
    // Send a plain object, because postMessage drops an Error's `code` and `key`.
    reply.postMessage({
      isDone: true,
      error: { ...Object(error), message: Object(error).message },
    });
  }
};
