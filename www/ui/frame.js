// The element's fixed boxes. Everything else is rendered into them.

/**
 * @param {string} className
 * @param {Node[]} children
 */
export function box(className, ...children) {
  const element = Object.assign(document.createElement("div"), { className });
  element.append(...children);
  return element;
}

export function buildFrame() {
  const canvas = Object.assign(document.createElement("canvas"), {
    role: "img",
    ariaHidden: "true",
  });
  const hud = box("hud");
  const around = box("around");
  const overlay = box("overlay");
  const toast = Object.assign(box("toast"), { role: "status" });
  const speech = Object.assign(box("narrator"), { ariaLive: "polite", ariaAtomic: "true" });
  const backdrop = Object.assign(box("backdrop"), { ariaHidden: "true" });
  const party = Object.assign(box("party"), { ariaHidden: "true" });
  const confetti = Object.assign(box("confetti"), { ariaHidden: "true" });
  const under = box("under");
  const well = box("well");
  // Words and celebrations lie under the canvas, so that they never cover a piece.
  const surface = box("stage", well, under, party, canvas, hud);
  const root = box(
    "root",
    backdrop,
    box("play", surface, around),
    overlay,
    confetti,
    toast,
    speech,
  );
  root.tabIndex = -1;
  return {
    root,
    backdrop,
    surface,
    well,
    under,
    party,
    confetti,
    canvas,
    hud,
    around,
    overlay,
    toast,
    speech,
  };
}

/** @typedef {ReturnType<typeof buildFrame>} Frame */

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * A constructed sheet, unlike a <style>, passes a strict content security policy.
 * @param {ShadowRoot} shadow
 * @param {string} css
 */
export function adoptStyle(shadow, css) {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
}
