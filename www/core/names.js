// Players' names, whether typed here or sent from elsewhere.

export const NAME_LETTERS = 16;

/** White space, control characters, and marks that could reverse the direction of nearby text. */
const UNPRINTED = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu;

/** A name as it is shown: one short line. @param {string} text */
export function cleanName(text) {
  const letters = [...text.replace(UNPRINTED, " ").trim()];
  return letters.slice(0, NAME_LETTERS).join("").trim();
}
