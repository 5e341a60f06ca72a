// How to play, with the keys as the player has set them.

import { CONTROLS } from "../input/bindings.js";
import { TEXT, keyName } from "../text.js";
import { h } from "../ui/dom.js";
import { facts } from "../ui/widgets.js";
import { panel } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export const helpScreen = (app) =>
  panel(app, "help", TEXT.help, [
    h("p", {}, WORDS.aim),
    facts(
      CONTROLS.map((control) => [
        TEXT.controls[control],
        app.settings.keys[control].map(keyName).join(", ") || WORDS.noKey,
      ]),
    ),
    h("p", {}, WORDS.gestures),
    ...WORDS.tips.map((tip) => h("p", {}, tip)),
  ]);
