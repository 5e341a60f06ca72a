// Asks the bot for a hint, and puts it in the player's own keys.

import { Action } from "../../core/engine.js";
import { NAME_OF } from "../../input/names.js";
import { Thinker } from "../../worker/thinker.js";

/** @import { Press } from "../../../pkg/fourfall.js" */
/** @import { Control } from "../../input/bindings.js" */
/** @import { CoachKit } from "./coach.js" */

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

export class Hints {
  #kit;
  #thinker;

  /**
   * @param {Pick<CoachKit, "t" | "settings" | "devices">} kit
   * @param {AbortSignal} signal
   */
  constructor(kit, signal) {
    this.#kit = kit;
    this.#thinker = new Thinker(signal);
  }

  /** There is none between pieces. @param {string} replay */
  async find(replay) {
    const hint = await this.#thinker.run("hint", replay);
    const keys = hint ? this.#namesOf(hint.presses).join(", ") : "";
    return hint && { words: this.#kit.t("coach.hint", { keys }), cells: hint.cells };
  }

  /** The player's own keys or buttons, or on a touch screen the moves' names. @param {Press[]} presses */
  #namesOf(presses) {
    const { t, settings, devices } = this.#kit;
    const device = devices.inUse;
    // Beside the names of moves, "hold" would mean two things.
    const held = device === "touch" ? "coach.heldButton" : "coach.held";
    const names = presses.map(({ action, isHeld }) => {
      const control = CONTROL_OF[action] ?? "softDrop";
      const key =
        device === "touch"
          ? t(`control.${control}`)
          : NAME_OF[device](t, settings.current[device][control][0]);
      return isHeld || action === Action.SonicDrop ? t(held, { key }) : key;
    });
    return names.flatMap((key, place) => {
      if (key === names[place - 1]) return [];
      const times = [...names.slice(place), ""].findIndex((other) => other !== key);
      return times > 1 ? t("coach.times", { key, times }) : key;
    });
  }
}
