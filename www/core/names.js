// The names of players and of setups, whether typed here or sent from elsewhere.

/** @import { Words } from "../i18n/words.js" */

export const NAME_LETTERS = 16;
/** At four bytes a letter, this is still within the engine's limit. */
export const SETUP_NAME_LETTERS = 24;

/** White space, control characters, and marks that could reverse the direction of nearby text. */
const UNPRINTED = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu;

/** A name as it is shown: one short line. @param {string} text */
export function cleanName(text, most = NAME_LETTERS) {
  const letters = [...text.replace(UNPRINTED, " ").trim()];
  return letters.slice(0, most).join("").trim();
}

/** Tells the bots of a group apart, by a letter. @type {(t: Words, place: number) => string} */
export const botName = (t, place) => `${t("match.bot")} ${String.fromCharCode(65 + place)}`;
