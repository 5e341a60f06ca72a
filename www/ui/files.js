// Opening and saving the player's files.

import { Refusal } from "../i18n/words.js";

/** A backup is written as one string, and no browser holds a string longer than 1 GB. */
const MOST_MEGABYTES = { replay: 50, backup: 1000 };
/** A browser may read a download's address well after the click. */
const DOWNLOAD_MS = 60_000;

/**
 * The text of a file, whichever way an editor saved it. Decoding drops a byte-order mark.
 * @param {Blob} file
 * @param {keyof typeof MOST_MEGABYTES} kind
 */
export async function readText(file, kind) {
  const most = MOST_MEGABYTES[kind];
  if (file.size > most * 1e6) throw new Refusal("error.tooLarge", { most });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} download The file's name.
 * @param {string} text
 */
export function saveFile(download, text) {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
