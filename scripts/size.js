// The size of all that the page fetches before the first move.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** A loose guard against accidents, such as a large library imported by mistake. */
export const SIZE_LIMIT = 300_000;

/**
 * Gzipped bytes, by file.
 * @param {string[]} files Paths within dist/.
 */
export function gzippedSizes(files) {
  const size = (/** @type {string} */ file) => gzipSync(readFileSync(`dist/${file}`), { level: 9 });
  return Object.fromEntries(files.map((file) => [file, size(file).length]));
}
