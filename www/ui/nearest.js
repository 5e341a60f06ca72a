// Finds the control that an arrow points to, by where the controls are on the screen.

/** A field's label is its whole row, so a narrow checkbox lines up with what is above it. @param {Element} control */
const boxOf = (control) => (control.closest("label") ?? control).getBoundingClientRect();

/**
 * @param {HTMLElement} from
 * @param {HTMLElement[]} controls
 * @param {number} across
 * @param {number} down
 */
export function nearest(from, controls, across, down) {
  const a = boxOf(from);
  const card = from.parentElement?.closest(".card");
  /** Up and down pass by what stands beside a card, and a tab never leads to a button that removes something. @param {HTMLElement} control */
  function isOutOfTheWay(control) {
    if (across) return !!from.closest(".tabs") && control.matches(".removes");
    if (!card || card.contains(control)) return false;
    const own = card.getBoundingClientRect();
    const other = boxOf(control);
    return other.top < own.bottom && other.bottom > own.top;
  }
  /** @param {HTMLElement} control */
  function distanceTo(control) {
    const b = boxOf(control);
    const right = b.left - a.right;
    const left = a.left - b.right;
    const below = b.top - a.bottom;
    const above = a.top - b.bottom;
    const ahead = across ? (across > 0 ? right : left) : down > 0 ? below : above;
    const aside = across ? Math.max(below, above) : Math.max(right, left);
    if (control === from || ahead < -2 || isOutOfTheWay(control)) return Infinity;
    // A control in line with the arrow beats a nearer one that is off to the side.
    const offLine = aside < 0 ? 0 : across ? 1000 + aside * 9 : 20 + aside / 8;
    return ahead + offLine + Math.abs(across ? b.top - a.top : b.left - a.left) / 50;
  }
  const distances = controls.map(distanceTo);
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : undefined;
}
