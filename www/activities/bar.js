// Joins the bar at the head of the menu and the main screens to the places that it leads to.

import { MENU } from "./place.js";

/** @import { BarActions } from "../screens/common/bar.jsx" */
/** @import { Kit } from "./kit.js" */

/** @type {(kit: Pick<Kit, "go" | "toggleMute">) => BarActions} */
export const barActions = ({ go, toggleMute }) => ({
  visit: (name) => go(name === "play" ? MENU : { name }),
  toggleMute,
});
