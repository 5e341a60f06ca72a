// The short screens: loading, pause and failure.

import { TEXT } from "../text.js";
import { h } from "./dom.js";
import { button, fullScreenTool, logo, primary, row } from "./widgets.js";

/** @import { App } from "../app.js" */

export const loadingScreen = () => ({
  name: "loading",
  title: TEXT.name,
  emblem: logo(),
  content: [h("p", { role: "status" }, TEXT.loading)],
});

/** @param {App} app */
export const pauseScreen = (app) => ({
  name: "pause",
  title: app.player?.hasBegun ? TEXT.paused : TEXT.ready,
  back: () => app.resume(),
  content: [
    primary(app.player?.hasBegun ? TEXT.resume : TEXT.play, () => app.resume()),
    row(
      button(TEXT.settings, () => app.open("settings")),
      button(TEXT.help, () => app.open("help")),
    ),
    row(
      button(TEXT.retry, () => app.retry()),
      button(TEXT.menu, () => app.showMenu()),
      fullScreenTool(app.root),
    ),
  ],
});

/**
 * @param {string} title
 * @param {string} message
 * @param {() => unknown} retry
 */
export const failureScreen = (title, message, retry) => ({
  name: "failure",
  title,
  content: [h("p", { role: "alert" }, message), primary(TEXT.tryAgain, retry)],
});
