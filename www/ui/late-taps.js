// A finger that is still tapping for the last piece must not press what appears under it.

/** Taps belong to one run while each is this soon after the last, and this near to it. */
const RUN = { ms: 600, pixels: 40 };

/** @type {(last: PointerEvent, next: PointerEvent) => boolean} */
const follows = (last, next) =>
  next.timeStamp - last.timeStamp < RUN.ms &&
  Math.hypot(next.x - last.x, next.y - last.y) < RUN.pixels;

/**
 * Drops the clicks of a run of taps that began while a screen was arriving.
 * @param {HTMLElement} root
 * @param {() => boolean} isArriving
 */
export function dropLateTaps(root, isArriving) {
  /** @type {PointerEvent | undefined} */
  let late;
  const note = (/** @type {PointerEvent} */ tap) => {
    const isLate = tap.pointerType === "touch" && (isArriving() || (late && follows(late, tap)));
    late = isLate ? tap : undefined;
  };
  const drop = (/** @type {MouseEvent} */ click) => {
    // The click of a key or of a gamepad has no detail.
    if (late && click.detail) click.stopPropagation();
  };
  root.addEventListener("pointerdown", note, true);
  root.addEventListener("click", drop, true);
}
