// The names of players and of setups, whether typed here or sent from elsewhere.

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
