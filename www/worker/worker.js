// Does jobs off the main thread, on the modules that the page has compiled.

import { attach, initSync } from "../../pkg/fourfall.js";
import { JOBS } from "./jobs.js";

/** @type {Promise<void> | undefined} */
let starting;

/** @param {MessageEvent<{ modules: WebAssembly.Module[], name: keyof typeof JOBS, input: never }>} message */
onmessage = async ({ data: { modules, name, input }, ports: [reply] }) => {
  try {
    initSync({ module: modules[0] });
    await (starting ??= attach(modules[1]));
    const job = JOBS[name](input);
    let slice = job.next();
    for (; !slice.done; slice = job.next()) reply.postMessage({ share: slice.value });
    reply.postMessage({ isDone: true, answer: slice.value });
  } catch (error) {
    // An Error would cross without its code and its key.
    reply.postMessage({
      isDone: true,
      error: { ...Object(error), message: Object(error).message },
    });
  }
};
