// Form controls. Each reports a change at once; there is no submit.

import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {string} label
 * @param {Child[]} controls
 */
export const field = (label, ...controls) =>
  h("label", { class: "field" }, h("span", {}, label), ...controls);

/**
 * @template T
 * @param {readonly T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} nameOf
 * @param {(value: T) => unknown} change
 * @param {Attributes} [attributes]
 */
export function select(values, chosen, nameOf, change, attributes) {
  const all = values.includes(chosen) ? values : [...values, chosen];
  const options = all.map((value) => h("option", { selected: value === chosen }, nameOf(value)));
  const onchange = () => change(all[list.selectedIndex]);
  /** @type {HTMLSelectElement} */
  const list = h("select", { onchange, ...attributes }, ...options);
  return list;
}
