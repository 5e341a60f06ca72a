// A field for one of the engine's numbers, which says so when it has had to adjust what was typed.

import { h } from "preact";
import { limitOf } from "../core/engine.js";
import { field, numberInput } from "../ui/forms.js";

/** @import { Words } from "../i18n/words.js" */

/**
 * @param {Words} t
 * @param {{ label: string, option: string, value: number, aside?: string }} data `aside` says the same in another unit.
 * @param {{ change(value: number): unknown, tell(message: string): unknown }} actions
 */
export function numberField(t, { label, option, value, aside }, { change, tell }) {
  const { min, max } = limitOf(option);
  const input = numberInput({ min, max, label }, value, (value, isAdjusted) => {
    change(value);
    const say = () => isAdjusted && tell(t("settings.adjusted", { field: label, min, max, value }));
    // A notice takes room, which could move a control from under the click that has left this field.
    if (document.querySelector(":active")) addEventListener("mouseup", say, { once: true });
    else say();
  });
  return field(label, aside && h("small", {}, aside), input);
}
