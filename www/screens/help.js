// How to play: the controls of the device in use, and what holds under the rules in force.

import { h } from "preact";
import { NAME_OF } from "../input/names.js";
import { facts } from "../ui/widgets.js";
import { panel } from "./panel.js";

/** @import { Custom } from "../../pkg/fourfall.js" */
/** @import { Key, Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */
/** @import { Device } from "../input/devices.js" */
/** @import { Values } from "../store/settings.js" */

/**
 * @param {{ t: Words, settings: Values, device: Device, controls: Control[], rules: Custom }} data
 * @param {{ back(): unknown }} actions
 */
export function helpScreen({ t, settings, device, controls, rules }, { back }) {
  /** @param {(Key | false)[]} keys */
  const paragraph = (...keys) =>
    keys.some(Boolean) && h("p", {}, keys.flatMap((key) => (key ? t(key) : [])).join(" "));
  const bindings = (/** @type {"keys" | "buttons"} */ kind) =>
    facts(
      controls.map((control) => [
        t(`control.${control}`),
        settings[kind][control].map((code) => NAME_OF[kind](t, code)).join(", ") || t("key.none"),
      ]),
    );
  const touch =
    settings.touch === "buttons"
      ? paragraph("help.buttons")
      : paragraph(
          "help.gestures",
          controls.includes("hardDrop") && "help.flickDown",
          rules.hold && "help.flickUp",
        );
  return panel(t, "help", back, [
    paragraph("help.aim"),
    device === "touch" ? touch : bindings(device),
    paragraph(rules.ghost && settings.ghost && "help.ghost", rules.hold && "help.hold"),
    paragraph(
      rules.scoring !== "lines" && "help.fourLines",
      rules.scoring === "modern" && "help.spins",
    ),
  ]);
}
