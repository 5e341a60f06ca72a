// What a tab knows of its room after a reload, and what it tells the other tabs of its browser.

import { readNote, writeNote } from "../core/tab-notes.js";

/**
 * @typedef {object} Memory
 * @property {string} secret
 * @property {boolean} isHost This tab made the link.
 * @property {number} id The player's in the room, by which they keep their seat and their standing.
 * @property {boolean} [watches]
 * @property {number} [decidedSeed] That of the last match whose result has been shown.
 * @property {boolean} [isAnswered] Somebody has come.
 */

/** @returns {Memory | undefined} */
export const recall = () => readNote("room");

/** @param {Memory} memory */
export const remember = (memory) => writeNote("room", memory);

/** @param {string} secret */
const lockOf = (secret) => `fourfall/room/${secret}`;

/** Tells other tabs that this one hosts a room, by a Web Lock. A browser that refuses storage refuses that too. @type {(secret: string, signal: AbortSignal) => void} */
export function markHosted(secret, signal) {
  const left = new Promise((resolve) => signal.addEventListener("abort", resolve));
  navigator.locks.request(lockOf(secret), () => left).catch(() => {});
}

/** @param {string} secret */
export const isHostedHere = (secret) =>
  navigator.locks.query().then(
    ({ held }) => !!held?.some(({ name }) => name === lockOf(secret)),
    () => false,
  );
