// The parts that screens are made of.

import { h, svg } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

const ICONS = {
  pause: "M9 6v12M15 6v12",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 7q4 5 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4l-4 4",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ICONS[name] }),
  );

export const logo = () =>
  svg(
    "svg",
    { class: "logo", viewBox: "0 0 47 31", "aria-hidden": "true" },
    ...[
      [16, 0],
      [0, 16],
      [16, 16],
      [32, 16],
    ].map(([x, y]) => svg("rect", { x, y, width: 15, height: 15, rx: 3 })),
  );

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [key] A key that does the same.
 * @param {Attributes} [attributes]
 */
export const button = (label, onclick, key, attributes) =>
  h("button", { onclick, ...attributes }, label, key && h("kbd", { "aria-hidden": "true" }, key));

/**
 * The button that takes the focus when its screen opens.
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const primary = (label, onclick) => button(label, onclick, "Enter", { class: "primary" });

/**
 * A button for use during play. It leaves the focus alone, and so the keys go on working.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "button",
    { "aria-label": label, title: label, tabindex: -1, onclick, onmousedown },
    icon(name),
  );
}

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {[name: string, value: Child][]} entries */
export const facts = (entries) =>
  h(
    "dl",
    {},
    ...entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
