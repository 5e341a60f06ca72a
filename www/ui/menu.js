import { CONTROLS, DEFAULT_KEYS } from "../input/bindings.js";
import { TEXT, keyName } from "../text.js";
import { facts, logo, primary } from "./widgets.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export const menuScreen = (app) => ({
  name: "menu",
  title: TEXT.name,
  emblem: logo(),
  content: [
    primary(TEXT.play, () => app.start()),
    facts(
      CONTROLS.map((control) => [
        TEXT.controls[control],
        DEFAULT_KEYS[control].map(keyName).join(" · "),
      ]),
    ),
  ],
});
