// Boards and queues as people type them. The engine reads them, and this puts its faults in words.

import { Refusal } from "../i18n/words.js";
import { limitOf, readBoard, readQueue } from "./engine.js";

/** A plain queue, or a pattern that stands for several. Throws if it is neither. @param {string} typed */
export function queueIn(typed) {
  const read = readQueue(typed);
  switch (read.is) {
    case "stray-letter":
      throw new Refusal("error.queueLetter", { found: read.found });
    case "open-bracket":
      throw new Refusal("error.openBracket");
    case "bad-count":
      throw new Refusal("error.drawCount", { most: read.most });
    case "no-pieces":
      throw new Refusal("error.queuePattern");
    case "too-long":
      throw new Refusal("error.queueTooLong", { most: limitOf("queue").max });
    default:
      return read;
  }
}

/** The rows of a board ten wide. Throws if one is wrong. @param {string} typed */
export function boardIn(typed) {
  const read = readBoard(typed);
  if (read.is === "bad-row") throw new Refusal("error.boardRow", { found: read.found });
  return read.rows;
}
