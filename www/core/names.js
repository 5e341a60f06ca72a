// Players' names, whether typed here or sent from elsewhere.

export const NAME_LETTERS = 16;

/** Line breaks, and marks that would turn the text around a name. */
const UNPRINTED = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu;

/** A name as it is shown: one short line. @param {string} text */
export function cleanName(text) {
  const letters = [...text.replace(UNPRINTED, " ").trim()];
  return letters.slice(0, NAME_LETTERS).join("").trim();
}
