// Finds where a file or a pasted text leads: a replay of ours, a link, or another game's file.

import "../i18n/later-words.js";
import { readText } from "../ui/files.js";
import { thinkOnce } from "../worker/thinker.js";
import { placeOfLink } from "./linked-places.js";

/** @import { Place } from "../activities/place.js" */

/** Rejects with the cause if it leads nowhere. @type {(text: string) => Promise<Place>} */
export const placeOfText = async (text) =>
  text.trimStart().startsWith("{")
    ? { name: "imported", ...(await thinkOnce("importFile", text)) }
    : placeOfLink(text);

/** @param {File} file */
export const placeOfFile = async (file) => placeOfText(await readText(file, "replay"));
