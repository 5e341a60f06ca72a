// The list in which the keys of each control are added and removed.

import { CONTROLS } from "../input/bindings.js";
import { TEXT, keyName } from "../text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { WORDS } from "./text.js";

/** @import { Gamepads } from "../input/gamepad.js" */
/** @import { Bindings, Control } from "../input/bindings.js" */

/**
 * @typedef {object} Device
 * @property {(code: string) => string} nameOf
 * @property {(adder: HTMLElement, take: (code: string) => void) => void} listen Waits for a press
 *   for as long as `adder` has the focus.
 * @property {(control: string) => string} addLabel
 * @property {string} prompt
 */

/** @type {Device} */
export const KEYBOARD = {
  nameOf: keyName,
  addLabel: WORDS.addKey,
  prompt: WORDS.pressKey,
  listen(adder, take) {
    adder.onkeydown = (event) => {
      // Tab must always be a way out, so it cannot be bound.
      if (event.code === "Tab" || !event.code) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) take(event.code);
    };
    adder.addEventListener("blur", () => (adder.onkeydown = null), { once: true });
  },
};

/**
 * @param {Promise<Gamepads> | undefined} gamepads
 * @returns {Device}
 */
export const gamepadDevice = (gamepads) => ({
  nameOf: (code) => WORDS.buttonNames[Number(code)] ?? code.replace("Stick", "Stick "),
  addLabel: WORDS.addButton,
  prompt: WORDS.pressButton,
  async listen(adder, take) {
    const pads = await gamepads;
    if (!pads) return;
    pads.capture = take;
    adder.addEventListener("blur", () => (pads.capture = undefined), { once: true });
  },
});

/**
 * @param {Device} device
 * @param {Bindings} bindings
 * @param {(control: Control, codes: string[]) => void} change
 */
export const bindingRows = (device, bindings, change) =>
  CONTROLS.map((control) => {
    const name = TEXT.controls[control];
    const codes = bindings[control];
    const chips = codes.map((code) =>
      button(
        device.nameOf(code),
        () =>
          change(
            control,
            codes.filter((other) => other !== code),
          ),
        "×",
        {
          "aria-label": WORDS.removeKey(device.nameOf(code), name),
        },
      ),
    );
    const listen = () => {
      adder.focus();
      adder.textContent = device.prompt;
      device.listen(adder, (code) => change(control, [...new Set([...codes, code])]));
    };
    /** @type {HTMLButtonElement} */
    const adder = button("+", listen, undefined, {
      "aria-label": device.addLabel(name),
      onblur: () => (adder.textContent = "+"),
    });
    const conflicts = codes.flatMap((code) =>
      CONTROLS.filter((other) => other !== control && bindings[other].includes(code)).map((other) =>
        h(
          "small",
          { class: "conflict", role: "alert" },
          WORDS.conflict(device.nameOf(code), TEXT.controls[other]),
        ),
      ),
    );
    return h("div", { class: "field binding" }, h("span", {}, name), ...chips, adder, ...conflicts);
  });
