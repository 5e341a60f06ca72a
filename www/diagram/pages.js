// What a diagram's attributes ask it to show.

import { dealPattern, freshSeed, loadEngine } from "../core/engine.js";
import { readPages } from "../core/fumen.js";
import { boardIn, queueIn } from "../core/typed.js";
import { Refusal } from "../i18n/words.js";

/** @import { Kind } from "../../pkg/page.js" */
/** @import { FumenPage } from "../core/fumen.js" */

const MOST_ROWS = 25;

/**
 * Rejects with an Error that names a bad value. A fumen alone needs no engine to be read.
 * @param {HTMLElement} host
 */
export async function readDiagram(host) {
  const text = (/** @type {string} */ name) => host.getAttribute(name)?.trim() ?? "";
  if (!text("fumen") || text("queue") || text("hold")) await loadEngine();
  const pages = text("fumen") ? readPages(text("fumen")) : [pageOf(text("board"))];
  const queue = text("queue") ? queueIn(text("queue")) : undefined;
  const pattern = queue?.is === "pattern" ? queue.text : undefined;
  const hold = text("hold") ? pieceIn(text("hold")) : undefined;
  const first = Number(text("page") || 1) - 1;
  if (!pages[first]) throw new Refusal("error.page", { most: pages.length, found: text("page") });
  for (const { position } of pages) {
    position.queue = pattern ? dealPattern(pattern, freshSeed()) : (queue?.text ?? position.queue);
    position.hold = hold ?? position.hold;
  }
  return { pages, first, pattern, goal: text("goal") };
}

/** @param {string} typed */
function pieceIn(typed) {
  const { is, text } = queueIn(typed);
  if (is !== "queue" || text.length !== 1)
    throw new Refusal("error.hold", { found: typed.slice(0, 40) });
  return /** @type {Kind} */ (text);
}

/** @type {(text: string) => FumenPage} */
function pageOf(text) {
  const board = boardIn(text);
  if (board.length > MOST_ROWS) throw new Refusal("error.boardRows", { most: MOST_ROWS });
  return { position: { board }, comment: "" };
}
