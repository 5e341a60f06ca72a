// The form controls of the screens that load on demand.

import { h } from "preact";
// Every screen that loads on demand imports this file, and so brings its words with it.
import { button } from "./widgets.js";

export { default as formsCss } from "./forms.css";

/** @import { ComponentChildren } from "preact" */

/** @typedef {{ currentTarget: HTMLInputElement }} InputEvent */

/**
 * @param {string} label
 * @param {ComponentChildren[]} controls
 */
export const field = (label, ...controls) =>
  h("label", { class: "field" }, h("span", {}, label), ...controls);

/**
 * @template T
 * @param {readonly T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => unknown} change
 * @param {string} [label] For one that stands in no field.
 */
export function select(values, chosen, nameOf, change, label) {
  const all = values.includes(chosen) ? values : [...values, chosen];
  const onChange = (/** @type {{ currentTarget: HTMLSelectElement }} */ { currentTarget }) =>
    change(all[currentTarget.selectedIndex]);
  const options = all.map((value) => h("option", { value: nameOf(value) }, nameOf(value)));
  return h("select", { value: nameOf(chosen), onChange, "aria-label": label }, options);
}

/**
 * @param {string} title
 * @param {ComponentChildren[]} content
 */
export const group = (title, ...content) => h("fieldset", {}, h("legend", {}, title), ...content);

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export const toggle = (checked, change) =>
  h("input", {
    type: "checkbox",
    checked,
    onChange: (/** @type {InputEvent} */ { currentTarget }) => change(currentTarget.checked),
  });

/**
 * A scroll that starts on a slider moves it, and is then cancelled. That puts it back.
 * @param {{ min: number, max: number, step: number }} limit
 * @param {number} value
 * @param {(value: number) => unknown} change
 */
export const slider = (limit, value, change) =>
  h("input", {
    type: "range",
    ...limit,
    value,
    onInput: (/** @type {InputEvent} */ { currentTarget }) => change(currentTarget.valueAsNumber),
    onPointerDown: (/** @type {InputEvent} */ { currentTarget }) =>
      (currentTarget.dataset.before = String(value)),
    onPointerCancel: (/** @type {InputEvent} */ { currentTarget }) =>
      change(Number(currentTarget.dataset.before)),
  });

/**
 * A few choices, all in view.
 * @template T
 * @param {string} label
 * @param {readonly T[]} values
 * @param {T} chosen
 * @param {(value: T) => ComponentChildren} nameOf
 * @param {(value: T) => unknown} change
 */
export const chips = (label, values, chosen, nameOf, change) =>
  h(
    "div",
    { class: "chips", role: "group", "aria-label": label },
    values.map((value) =>
      button(nameOf(value), () => change(value), { "aria-pressed": value === chosen }),
    ),
  );

/**
 * The sections of a screen, of which one shows at a time.
 * @template T
 * @param {readonly T[]} sections
 * @param {T} shown
 * @param {(section: T) => string} nameOf
 * @param {(section: T) => unknown} show
 */
export const tabs = (sections, shown, nameOf, show) =>
  h(
    "div",
    { class: "tabs" },
    sections.map((section) =>
      button(nameOf(section), () => show(section), { "aria-current": section === shown }),
    ),
  );

/**
 * A whole number, taken when the typing is done. One that does not fit becomes the nearest that does.
 * @param {{ min: number, max: number, label: string }} field
 * @param {number} value
 * @param {(value: number, isAdjusted: boolean) => unknown} change
 */
export function numberInput({ min, max, label }, value, change) {
  /** @param {InputEvent} event */
  function commit({ currentTarget: input }) {
    const typed = input.valueAsNumber;
    const nearest = Number.isNaN(typed) ? value : Math.max(min, Math.min(max, Math.round(typed)));
    input.valueAsNumber = nearest;
    change(nearest, nearest !== typed);
  }
  /** Half a number must outlast a new render, but not a new value. @param {HTMLInputElement | null} input */
  function ref(input) {
    if (input && input.dataset.value !== String(value))
      input.value = input.dataset.value = String(value);
  }
  return h("input", { type: "number", min, max, "aria-label": label, ref, onChange: commit });
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} open
 */
export function fileButton(label, open) {
  /** @type {{ current: HTMLInputElement | null }} */
  const ref = { current: null };
  /** @param {InputEvent} event */
  function onChange({ currentTarget: input }) {
    if (input.files?.[0]) open(input.files[0]);
    input.value = "";
  }
  return [
    button(label, () => ref.current?.click()),
    h("input", { type: "file", hidden: true, ref, onChange }),
  ];
}

/**
 * A box to paste into, and a function that sends its text, as Enter does.
 * @param {string} label
 * @param {(text: string) => unknown} take
 */
export function pasteBox(label, take) {
  /** @type {{ current: HTMLTextAreaElement | null }} */
  const ref = { current: null };
  const send = () => take(ref.current?.value ?? "");
  const box = h("textarea", {
    rows: 2,
    "aria-label": label,
    placeholder: label,
    ref,
    onKeyDown: onEnter(send),
  });
  return /** @type {const} */ ([box, send]);
}

/** @param {() => unknown} act */
export const onEnter = (act) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  act();
};

/** Stands in for the main button while there is nothing to do but wait, and keeps the focus. @param {string} label */
export const idle = (label) => h("button", { class: "primary", "aria-disabled": true }, label);

/** The second click of a double click is no second wish. @param {() => unknown} act */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/** @param {[name: string, value: string][]} entries */
export const facts = (entries) =>
  h(
    "dl",
    {},
    entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
