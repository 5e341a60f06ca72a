// The parts that screens are made of.

import { TEXT } from "../text.js";
import { h, svg } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

const ICONS = {
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  softDrop: "M12 5v14m-6-6 6 6 6-6",
  hardDrop: "M12 3v12m-5-5 5 5 5-5M5 20h14",
  rotateCw: "M19 13a7 7 0 1 1-7-7h4m-3-3 3 3-3 3",
  rotateCcw: "M5 13a7 7 0 1 0 7-7H8m3-3L8 6l3 3",
  rotate180: "M7 19v-9a5 5 0 0 1 10 0v9m-3-3 3 3 3-3",
  hold: "M5 8h14m-4-4 4 4-4 4M19 16H5m4-4-4 4 4 4",
  play: "M8 5v14l11-7z",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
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
 * A click on it leaves the focus alone, so the keys go on working.
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h(
    "button",
    { class: "tool", "aria-label": label, title: label, onclick, onmousedown },
    icon(name),
  );
}

/** Nothing, where full screen is not allowed. @param {HTMLElement} root */
export function fullScreenTool(root) {
  const toggle = () =>
    root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen();
  return (
    document.fullscreenEnabled &&
    tool("fullScreen", TEXT.fullScreen, () => toggle().catch(() => {}))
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
