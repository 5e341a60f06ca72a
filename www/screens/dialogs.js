// The short screens: loading, pause, failure, and the buttons under the demo.

import { h } from "preact";
import { button, fullScreenTool, logo, primary, row } from "../ui/widgets.js";

/** @import { Words } from "../i18n/words.js" */

/** @typedef {() => unknown} Act */

/** @param {{ t: Words }} data */
export const loadingScreen = ({ t }) => ({
  name: "loading",
  title: t("name"),
  emblem: logo(),
  content: [h("p", { role: "status" }, t("message.loading"))],
});

/**
 * @param {{ t: Words, hasBegun: boolean }} data
 * @param {{ resume: Act, retry: Act, menu: Act, edit?: Act, open(place: "settings" | "help"): unknown }} actions
 */
export const pauseScreen = ({ t, hasBegun }, { resume, retry, menu, edit, open }) => ({
  name: "pause",
  title: t(hasBegun ? "pause.title" : "pause.ready"),
  back: resume,
  content: [
    primary(t, t(hasBegun ? "pause.resume" : "play"), resume),
    row(
      button(t("settings.title"), () => open("settings")),
      button(t("help.title"), () => open("help")),
    ),
    row(
      edit && button(t("control.edit"), edit),
      hasBegun && button(t("control.retry"), retry),
      button(t("menu"), menu),
      fullScreenTool(t),
    ),
  ],
});

/**
 * @param {{ t: Words, title: string, message: string, canRetry: boolean }} data
 * @param {{ goOn: Act }} actions
 */
export const failureScreen = ({ t, title, message, canRetry }, { goOn }) => ({
  name: canRetry ? "halted" : "failure",
  title,
  back: canRetry ? undefined : goOn,
  content: [
    h("p", { role: "alert" }, message),
    primary(t, t(canRetry ? "failure.retry" : "back"), goOn),
  ],
});

/**
 * @param {{ t: Words }} data
 * @param {{ play: Act, menu: Act }} actions
 */
export const demoScreen = ({ t }, { play, menu }) => ({
  name: "demo",
  title: t("name"),
  back: menu,
  content: [row(primary(t, t("play"), play), button(t("menu"), menu))],
});
