// What the panels are made of, beyond the parts that the first screens use.

import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import forms from "./panels.css";
import practice from "./practice.css";
import { WORDS } from "./text.js";

/** @import { App } from "../app.js" */
/** @import { Child } from "../ui/dom.js" */

/** @param {App} app */
export const addPanelStyle = (app) => app.screens.addStyle(forms + practice);

/**
 * @param {App} app
 * @param {string} name
 * @param {string} title
 * @param {Child[]} content
 */
export function panel(app, name, title, content) {
  addPanelStyle(app);
  const back = () => app.goBack();
  return {
    name,
    title,
    back,
    content: [button(WORDS.back, back, "Esc", { class: "back" }), ...content],
  };
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export const group = (title, ...content) => h("fieldset", {}, h("legend", {}, title), ...content);

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function toggle(checked, change) {
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange: () => change(box.checked) });
  return box;
}

/**
 * @param {"number" | "range"} type
 * @param {{ min: number, max: number, step?: number }} limit
 * @param {number} value
 * @param {(value: number) => unknown} change
 */
export function numberInput(type, { min, max, step }, value, change) {
  const oninput = () => {
    input.setCustomValidity("");
    if (!input.validity.valid) return input.setCustomValidity(WORDS.outOfRange(min, max));
    change((value = input.valueAsNumber));
  };
  const onchange = () => input.reportValidity();
  // A value that was never taken must not look as if it had been.
  const onblur = () => Object.assign(input, { value }).setCustomValidity("");
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type,
    min,
    max,
    step,
    value,
    required: type === "number",
    oninput,
    onchange,
    onblur,
  });
  return input;
}
