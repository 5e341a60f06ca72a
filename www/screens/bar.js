// The head of the main places: the name, the way to each place, and a few tools.

import { h } from "preact";
import { logo } from "../ui/art.js";
import { UNFOCUSED, button, fullScreenTool, icon, tool } from "../ui/widgets.js";

/** @import { Words } from "../i18n/words.js" */

const PLACES = /** @type {const} */ (["play", "versus", "learn", "progress"]);

/** @typedef {{ visit(place: (typeof PLACES)[number] | "settings"): unknown, toggleMute(): unknown }} BarActions */

/**
 * @param {{ t: Words, muted: boolean }} data
 * @param {(typeof PLACES)[number]} here
 * @param {BarActions} actions
 */
export const bar = ({ t, muted }, here, { visit, toggleMute }) => [
  h("h1", {}, logo(), t("name")),
  h(
    "div",
    { class: "places" },
    PLACES.map((place) =>
      button([icon(place), t(`place.${place}`)], () => visit(place), {
        "aria-current": place === here,
      }),
    ),
  ),
  h(
    "div",
    { class: "corner" },
    muteTool({ t, muted }, toggleMute),
    tool("settings", t("settings.title"), () => visit("settings")),
    fullScreenTool(t),
  ),
];

/** @type {(data: { t: Words, muted: boolean }, toggle: () => unknown, attributes?: object) => import("preact").ComponentChild} */
export const muteTool = ({ t, muted }, toggle, attributes) =>
  tool(muted ? "muted" : "sound", t("control.mute"), toggle, {
    "aria-pressed": muted,
    ...UNFOCUSED,
    ...attributes,
  });
