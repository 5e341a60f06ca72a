// Measures a page's own header, where it stays in place and would cover the game.

/** Anything taller is a backdrop or a side bar. */
const TALLEST_SHARE = 1 / 3;

/** The pixels at the top of the window that something else covers. @param {HTMLElement} root */
export function coveredAbove(root) {
  const { left, width } = root.getBoundingClientRect();
  const bottoms = document
    .elementsFromPoint(left + width / 2, 1)
    .filter((element) => /sticky|fixed/.test(getComputedStyle(element).position))
    .map((element) => element.getBoundingClientRect().bottom)
    .filter((bottom) => bottom < innerHeight * TALLEST_SHARE);
  return Math.max(0, ...bottoms);
}
