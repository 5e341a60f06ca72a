// The parts that screens are made of.

import { h } from "preact";

/** @import { ComponentChildren } from "preact" */
/** @import { Words } from "../i18n/words.js" */

const ICONS = {
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  softDrop: "m5 9 7 7 7-7",
  hardDrop: "m7 4 5 5 5-5M7 10l5 5 5-5M6 20h12",
  rotateCw: "M19 13a7 7 0 1 1-7-7h4m-3-3 3 3-3 3",
  rotateCcw: "M5 13a7 7 0 1 0 7-7H8m3-3L8 6l3 3",
  rotate180: "M7 19v-9a5 5 0 0 1 10 0v9m-3-3 3 3 3-3",
  hold: "M5 8h14m-4-4 4 4-4 4M19 16H5m4-4-4 4 4 4",
  play: "M8 5v14l11-7z",
  versus: "M13 3 6 13h5l-1 8 8-11h-6z",
  learn: "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13",
  progress: "m4 19 5-7 4 3 7-9",
  settings: "M4 8h16M4 16h16M15 5v6M9 13v6",
  pin: "M7 4h10v16l-5-4-5 4z",
  fullScreen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  pause: "M9 6v12M15 6v12",
  leave: "m6 6 12 12M18 6 6 18",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2.5 3 0 6M19 7q4 5 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4m0-4l-4 4",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );

/**
 * @param {ComponentChildren} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {object} [attributes]
 */
export const button = (label, onClick, attributes) =>
  h("button", { onClick, ...attributes }, label);

/** A label, with the key that does the same. @type {(label: string, key: string) => ComponentChildren} */
export const withKey = (label, key) => [label, h("kbd", { "aria-hidden": true }, key)];

/**
 * The button that takes the focus when its screen opens.
 * @param {Words} t
 * @param {string} label
 * @param {() => unknown} onClick
 */
export const primary = (t, label, onClick) =>
  button([icon("play"), withKey(label, t("key.Enter"))], onClick, { class: "primary" });

/** A click on a button with these leaves the focus alone, so the keys go on working. */
export const UNFOCUSED = { onMouseDown: (/** @type {Event} */ event) => event.preventDefault() };

/**
 * @param {keyof typeof ICONS} name
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {object} [attributes]
 */
export const tool = (name, label, onClick, attributes) =>
  button(icon(name), onClick, {
    class: "tool",
    "aria-label": label,
    title: label,
    ...attributes,
  });

/**
 * Nothing, where full screen is not allowed.
 * @param {Words} t
 * @param {object} [attributes]
 */
export const fullScreenTool = (t, attributes) =>
  document.fullscreenEnabled &&
  tool("fullScreen", t("fullScreen"), toggleFullScreen, { ...UNFOCUSED, ...attributes });

/** @param {Event} event */
function toggleFullScreen({ currentTarget }) {
  const root = /** @type {Element} */ (currentTarget).closest(".root");
  (root?.matches(":fullscreen") ? document.exitFullscreen() : root?.requestFullscreen())?.catch(
    () => {},
  );
}

/** @param {ComponentChildren[]} children */
export const row = (...children) => h("div", { class: "row" }, ...children);
