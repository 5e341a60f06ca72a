// Waits for a chunk: a file of the game that loads on demand.

import { Refusal } from "../i18n/words.js";

const TIMEOUT_MS = 15_000;

/**
 * Turns a failed or stalled download into an error that a player can act on. A browser never starts
 * a stalled import again, so that error comes with a button that reloads.
 * @template T
 * @param {Promise<T>} importing
 * @returns {Promise<T>}
 */
export const loadChunk = (importing) =>
  new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal("error.partMissing"));
    const timer = setTimeout(fail, TIMEOUT_MS);
    importing.then(resolve, fail).finally(() => clearTimeout(timer));
  });
