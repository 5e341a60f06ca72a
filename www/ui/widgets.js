// The parts that screens are made of.

import { h, svg } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

const ICONS = {
  pause: "M9 6v12M15 6v12",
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

/** @param {Child[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {[name: string, value: Child][]} entries */
export const facts = (entries) =>
  h(
    "dl",
    {},
    ...entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
