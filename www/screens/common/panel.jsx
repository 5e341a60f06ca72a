// The frame of a screen that is opened from another, and leads back to it.

import { formsCss } from "../../ui/forms.jsx";
import { WithKey } from "../../ui/widgets.jsx";
import css from "./panel.css";

/** @import { ComponentChildren } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Screen } from "../../ui/screens.jsx" */

/**
 * @param {Words} t
 * @param {"challenge" | "challenges" | "newChallenge" | "classic" | "custom" | "drills" | "editor" | "help" | "imported" | "lobby" | "local" | "newDrill" | "options" | "review" | "seat" | "settings"} name
 * @param {(() => unknown) | undefined} back
 * @param {{ content: ComponentChildren, foot?: ComponentChildren, css?: string, title?: string }} contents
 * @returns {Screen}
 */
export const panel = (t, name, back, { content, foot, css: own, title = t(`${name}.title`) }) => ({
  name,
  kind: "panel",
  title,
  back,
  css: [formsCss, css, ...(own ? [own] : [])],
  head: (
    <>
      <h1>{title}</h1>
      {back && (
        <button class="back" onClick={back}>
          <WithKey name={t("key.Escape")}>{t("back")}</WithKey>
        </button>
      )}
    </>
  ),
  content,
  foot,
});
