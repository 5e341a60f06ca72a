// Starts animations in a way that leaves them to the compositor.

/** @type {WeakMap<Element, Animation>} */
const latest = new WeakMap();

/**
 * Animates an element in place of its last animation. Two at once would both run on the main thread.
 * @param {Element} element
 * @param {Parameters<Element["animate"]>} animation
 */
export function restart(element, ...animation) {
  latest.get(element)?.cancel();
  const started = element.animate(...animation);
  latest.set(element, started);
  return started;
}
