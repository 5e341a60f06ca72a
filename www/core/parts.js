// Waiting for the parts of the game that load on demand.

import { Refusal } from "../i18n/words.js";

const PATIENCE_MS = 15_000;

/**
 * Fails in words that a player can act on, and does not wait for ever.
 * @template T
 * @param {Promise<T>} importing
 * @returns {Promise<T>}
 */
export const arrival = (importing) =>
  new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal("error.partMissing"));
    const timer = setTimeout(fail, PATIENCE_MS);
    importing.then(resolve, fail).finally(() => clearTimeout(timer));
  });
