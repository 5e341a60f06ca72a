// The frame of a screen that is opened from another, and leads back to it.

import { button, withKey } from "../ui/widgets.js";
import css from "./panel.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Words } from "../i18n/words.js" */

/**
 * @param {Words} t
 * @param {"custom" | "editor" | "help" | "records" | "replays" | "settings"} name
 * @param {() => unknown} back
 * @param {ComponentChildren[]} content
 */
export const panel = (t, name, back, content) => ({
  name,
  title: t(`${name}.title`),
  back,
  css,
  content: [button(withKey(t("back"), t("key.Escape")), back, { class: "back" }), ...content],
});
