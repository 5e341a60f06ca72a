// Opening and saving the player's files.

import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { WORDS } from "./text.js";

const MOST_MEGABYTES = 50;

/**
 * The text of a file, whichever way an editor saved it. Decoding drops a byte-order mark.
 * @param {Blob} file
 */
export async function readText(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(WORDS.tooLarge(MOST_MEGABYTES));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  const onchange = () => {
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  };
  /** @type {HTMLInputElement} */
  const input = h("input", { type: "file", hidden: true, onchange });
  return [button(label, () => input.click()), input];
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
