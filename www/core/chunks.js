// Waits for a chunk: a file of the game that loads on demand.

import { Refusal } from "../i18n/words.js";

const TIMEOUT_MS = 15_000;

const missing = () => new Refusal("error.partMissing");

/** Rejects if a download takes too long. @type {<T>(loading: Promise<T>) => Promise<T>} */
export const unlessStalled = (loading) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(missing()), TIMEOUT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/**
 * Turns a failed or stalled download into an error that a player can act on. A browser never starts
 * a stalled import again, so that error comes with a button that reloads.
 * @type {<T>(importing: Promise<T>) => Promise<T>}
 */
export const loadChunk = (importing) =>
  unlessStalled(importing.catch(() => Promise.reject(missing())));
