// What a diagram's attributes ask it to show.

import { readPages } from "../core/fumen.js";
import { Refusal } from "../i18n/words.js";

/** @import { Kind } from "../../pkg/fourfall.js" */
/** @import { FumenPage } from "../core/fumen.js" */

const ROW = /^[.XIJLOSTZ]{10}$/;
const MOST_ROWS = 25;

/**
 * Throws an Error that names a bad value.
 * @param {HTMLElement} host
 */
export function readDiagram(host) {
  const text = (/** @type {string} */ name) => host.getAttribute(name)?.trim() ?? "";
  const pages = text("fumen") ? readPages(text("fumen")) : [pageOf(text("board"))];
  const [queue, hold] = [text("queue"), text("hold")].map((it) =>
    it.toUpperCase().replace(/[\s,]/g, ""),
  );
  const found = /[^IJLOSTZ]/u.exec(queue + hold)?.[0];
  if (found) throw new Refusal("error.queueLetter", { found });
  const first = Number(text("page") || 1) - 1;
  if (!pages[first]) throw new Refusal("error.page", { most: pages.length, found: text("page") });
  for (const { position } of pages) {
    position.queue = queue || position.queue;
    position.hold = /** @type {Kind} */ (hold) || position.hold;
  }
  return { pages, first, goal: text("goal") };
}

/** Fumen writes an empty cell as `_`, so that is taken too. @type {(text: string) => FumenPage} */
function pageOf(text) {
  const board = text
    .toUpperCase()
    .replaceAll("_", ".")
    .split(/[\s/]+/)
    .filter(Boolean);
  const found = board.find((row) => !ROW.test(row));
  if (found) throw new Refusal("error.boardRow", { found: found.slice(0, 40) });
  if (board.length > MOST_ROWS) throw new Refusal("error.boardRows", { most: MOST_ROWS });
  return { position: { board }, comment: "" };
}
