// Runs long searches in a worker, or a slice a frame where the host allows no worker.

import { compiledModule } from "../core/engine.js";
import { JOBS } from "./jobs.js";
import { startWorker } from "./start.js";

/**
 * @template {keyof typeof JOBS} Name
 * @typedef {ReturnType<(typeof JOBS)[Name]> extends Generator<unknown, infer Result> ? Result : never} Answer
 */

export class Thinker {
  /** @type {{ worker: Worker, failure: Promise<never> } | undefined} */
  #thread;
  #signal;

  /** The worker starts with the first job, and ends with `signal`. @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#thread?.worker.terminate());
  }

  /**
   * @template {keyof typeof JOBS} Name
   * @param {Name} name
   * @param {string} input
   * @returns {Promise<Answer<Name> | undefined>}
   */
  async run(name, input) {
    try {
      const { worker, failure } = (this.#thread ??= startThread());
      const { port1, port2 } = new MessageChannel();
      worker.postMessage({ module: compiledModule(), name, input }, [port2]);
      const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
      return await Promise.race([reply, failure]).finally(() => port1.close());
    } catch {
      return /** @type {Answer<Name>} */ (await this.#inSlices(JOBS[name](input)));
    }
  }

  /** @param {Generator<unknown, unknown>} job */
  async #inSlices(job) {
    for (;;) {
      const { done, value } = this.#signal.aborted ? job.return(undefined) : job.next();
      if (done) return value;
      await new Promise(requestAnimationFrame);
    }
  }
}

function startThread() {
  const worker = startWorker(
    new URL(/* webpackChunkName: "worker" */ "./worker.js", import.meta.url),
  );
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = (error) => {
      error.preventDefault();
      reject(error);
    };
  });
  return { worker, failure };
}
