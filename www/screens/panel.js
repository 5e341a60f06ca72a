// The frame of a screen that is opened from another, and leads back to it.

import { h } from "preact";
import { formsCss } from "../ui/forms.js";
import { button, withKey } from "../ui/widgets.js";
import css from "./panel.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Screen } from "../ui/screens.js" */

/**
 * @param {Words} t
 * @param {"custom" | "editor" | "help" | "lobby" | "local" | "options" | "races" | "review" | "seat" | "settings"} name
 * @param {() => unknown} back
 * @param {{ content: ComponentChildren[], foot?: ComponentChildren, css?: string, title?: string }} parts
 * @returns {Screen}
 */
export const panel = (t, name, back, { content, foot, css: own, title = t(`${name}.title`) }) => ({
  name,
  kind: "panel",
  title,
  back,
  css: [formsCss, css, ...(own ? [own] : [])],
  head: [h("h1", {}, title), button(withKey(t("back"), t("key.Escape")), back, { class: "back" })],
  content,
  foot,
});
