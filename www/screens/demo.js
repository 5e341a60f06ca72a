// The buttons under the demo.

import { button, primary, row } from "../ui/widgets.js";
import dockCss from "./dock.css";

/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @param {{ t: Words }} data
 * @param {{ play: Act, menu: Act }} actions
 */
export const demoScreen = ({ t }, { play, menu }) => ({
  name: "demo",
  kind: "dock",
  title: t("name"),
  back: menu,
  css: [dockCss],
  content: [row(primary(t, t("play"), play), button(t("menu"), menu))],
});
