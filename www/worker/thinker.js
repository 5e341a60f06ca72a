// Runs long searches in a worker, or a slice a frame where the host allows no worker.

import { compiledModule, loadWholeEngine } from "../core/whole-engine.js";
import { JOBS } from "./jobs.js";
import { startWorker } from "./start.js";

/**
 * @template {keyof typeof JOBS} Name
 * @typedef {ReturnType<(typeof JOBS)[Name]> extends Generator<unknown, infer Result> ? Result : never} Answer
 */
/** @typedef {(share: number) => unknown} OnProgress */

/** A worker reports after every slice. One that is silent for this long has been ended by the browser. */
const SILENCE_MS = 10_000;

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
   * Rejects if the job's input is bad. Once the signal is aborted it never settles, so that a caller
   * need not check whether it still wants the answer.
   * @template {keyof typeof JOBS} Name
   * @param {Name} name
   * @param {Parameters<(typeof JOBS)[Name]>[0]} input
   * @param {OnProgress} [onProgress]
   * @returns {Promise<Answer<Name>>}
   */
  run(name, input, onProgress = () => {}) {
    const isWanted = () => !this.#signal.aborted;
    const work = async () => {
      await loadWholeEngine();
      if (!isWanted()) return undefined;
      const job = { module: compiledModule(), name, input };
      const reply = await this.#inWorker(job, onProgress).catch(() => {});
      if (reply?.error) throw Object.assign(new Error(), reply.error);
      return reply
        ? reply.answer
        : this.#onPage(JOBS[name](/** @type {never} */ (input)), onProgress);
    };
    return new Promise((resolve, reject) =>
      work().then(
        (answer) => {
          if (isWanted()) resolve(/** @type {Answer<Name>} */ (answer));
        },
        (error) => {
          if (isWanted()) reject(error);
        },
      ),
    );
  }

  /** @type {(job: object, onProgress: OnProgress) => Promise<{ answer?: unknown, error?: unknown }>} */
  async #inWorker(job, onProgress) {
    this.#thread ??= startThread();
    const { worker, failure } = this.#thread;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(job, [port2]);
    let timer = 0;
    const reply = new Promise((resolve, reject) => {
      const watch = () => {
        clearTimeout(timer);
        timer = window.setTimeout(() => {
          // The next job gets a fresh worker, and this one is done on the page.
          worker.terminate();
          if (this.#thread?.worker === worker) this.#thread = undefined;
          reject(new Error("The worker is silent."));
        }, SILENCE_MS);
      };
      watch();
      port1.onmessage = ({ data }) => {
        watch();
        if (data.isDone) resolve(data);
        else if (!this.#signal.aborted) onProgress(data.share ?? 0);
      };
    });
    const close = () => {
      clearTimeout(timer);
      port1.close();
    };
    this.#signal.addEventListener("abort", close);
    return Promise.race([reply, failure]).finally(() => {
      this.#signal.removeEventListener("abort", close);
      close();
    });
  }

  /** @type {(job: Generator<number | undefined, unknown>, onProgress: OnProgress) => Promise<unknown>} */
  async #onPage(job, onProgress) {
    for (;;) {
      const { done, value } = this.#signal.aborted ? job.return(undefined) : job.next();
      if (done) return value;
      onProgress(value ?? 0);
      await new Promise(requestAnimationFrame);
    }
  }
}

/**
 * Does one job in a worker of its own, which ends with the job or with `signal`.
 * @template {keyof typeof JOBS} Name
 * @param {Name} name
 * @param {Parameters<(typeof JOBS)[Name]>[0]} input
 * @param {AbortSignal} [signal]
 * @param {OnProgress} [onProgress]
 */
export function thinkOnce(name, input, signal, onProgress) {
  const life = new AbortController();
  signal?.addEventListener("abort", () => life.abort(), { signal: life.signal });
  return new Thinker(life.signal).run(name, input, onProgress).finally(() => life.abort());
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
