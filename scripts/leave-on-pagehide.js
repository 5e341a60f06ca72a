// A webpack loader for one file of Trystero, which has no option for this.
//
// Trystero leaves its rooms at `beforeunload`. That also fires for a download or a `mailto:` link,
// after which the page is still there. `pagehide` comes only when it really goes.

/** @param {string} source */
export default function leaveOnPagehide(source) {
  const changed = source.replace('"beforeunload"', '"pagehide"');
  if (changed === source) throw new Error("Trystero no longer names beforeunload in this file.");
  return changed;
}
