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
  /** @param {HTMLElement} control */
  function distanceTo(control) {
    const b = boxOf(control);
    const [right, left] = [b.left - a.right, a.left - b.right];
    const [below, above] = [b.top - a.bottom, a.top - b.bottom];
    const ahead = across ? (across > 0 ? right : left) : down > 0 ? below : above;
    const aside = across ? Math.max(below, above) : Math.max(right, left);
    if (control === from || ahead < -2) return Infinity;
    // One that is in line comes before a nearer one that is not, and ties go to the first in line.
    const offLine = aside < 0 ? 0 : across ? 1000 + aside * 9 : 20 + aside / 8;
    return ahead + offLine + Math.abs(across ? b.top - a.top : b.left - a.left) / 50;
  }
  const distances = controls.map(distanceTo);
  const least = Math.min(...distances);
  return least < Infinity ? controls[distances.indexOf(least)] : undefined;
}
