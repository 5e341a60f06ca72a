// Moves, named as the player makes them: by key, by button or by gesture.

import { Action } from "../../core/engine.js";
import { NAME_OF } from "../../input/names.js";

/** @import { Press } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Control } from "../../input/bindings.js" */

/** @typedef {Pick<Kit, "t" | "settings" | "devices">} Speaker */

/** @type {Partial<Record<Action, Control>>} */
const CONTROL_OF = {
  [Action.Left]: "left",
  [Action.Right]: "right",
  [Action.SoftDrop]: "softDrop",
  [Action.SonicDrop]: "softDrop",
  [Action.HardDrop]: "hardDrop",
  [Action.RotateCw]: "rotateCw",
  [Action.RotateCcw]: "rotateCcw",
  [Action.Rotate180]: "rotate180",
  [Action.Hold]: "hold",
};

/** @param {Action} action */
export const controlFor = (action) => CONTROL_OF[action] ?? "softDrop";

/** @param {Speaker} speaker */
export const usesGestures = ({ settings, devices }) =>
  devices.inUse === "touch" && settings.current.touch === "gestures";

/** A touch button has only a picture, so it goes by its move. @type {(speaker: Speaker, control: Control) => string} */
export function nameOf(speaker, control) {
  const {
    t,
    settings,
    devices: { inUse },
  } = speaker;
  if (inUse !== "touch") return NAME_OF[inUse](t, settings.current[inUse][control][0]);
  const gesture = `help.gestures.${control}`;
  return t(usesGestures(speaker) && t.has(gesture) ? gesture : `control.${control}`);
}

/** A run of one press is named once, with its count. @type {(speaker: Speaker, presses: Press[]) => string} */
export function namesOf(speaker, presses) {
  const { t, settings, devices } = speaker;
  // Beside the names of moves, "hold" would mean two things.
  const way = devices.inUse === "touch" ? settings.current.touch : "keys";
  const names = presses.map(({ action, isHeld }) => {
    const key = nameOf(speaker, controlFor(action));
    return isHeld || action === Action.SonicDrop ? t(`coach.held.${way}`, { key }) : key;
  });
  const runs = names.flatMap((key, place) => {
    if (key === names[place - 1]) return [];
    const times = [...names.slice(place), ""].findIndex((other) => other !== key);
    return times > 1 ? t("coach.times", { key, times }) : key;
  });
  return runs.join(t("comma"));
}
