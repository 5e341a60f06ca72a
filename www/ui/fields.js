// The form controls of the first screens. Each reports a change at once; there is no submit.

import { h } from "preact";

/** @import { ComponentChildren } from "preact" */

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
