// A field for one of the engine's numbers, which says so when it has had to adjust what was typed.

import { limitOf } from "../../core/engine.js";
import { Field, NumberInput } from "../../ui/forms.jsx";

/** @import { Words } from "../../i18n/words.js" */

/**
 * @param {Words} t
 * @param {{ label: string, option: string, value: number }} data
 * @param {{ change(value: number): unknown, tell(message: string): unknown }} actions
 */
export function numberField(t, { label, option, value }, { change, tell }) {
  const { min, max } = limitOf(option);
  const input = (
    <NumberInput
      min={min}
      max={max}
      label={label}
      value={value}
      onChange={(value, isAdjusted) => {
        change(value);
        tellOfAdjusting(t, { field: label, min, max, value, isAdjusted }, tell);
      }}
    />
  );
  return <Field label={label}>{input}</Field>;
}

/**
 * Waits for a click to end before the notice shows, or it could push the control from under the pointer.
 * @param {Words} t
 * @param {{ field: string, min: number, max: number, value: number, isAdjusted: boolean }} change
 * @param {(message: string) => unknown} tell
 */
export function tellOfAdjusting(t, { isAdjusted, ...values }, tell) {
  const say = () => tell(isAdjusted ? t("settings.adjusted", values) : "");
  if (!document.querySelector(":active")) return say();
  const onRelease = () => {
    if (isAdjusted) holdBackMainButton();
    say();
  };
  return addEventListener("mouseup", onRelease, { once: true });
}

/** The click that follows would leave the screen, and the player would never read what was changed. */
function holdBackMainButton() {
  /** @param {Event} event */
  const hold = (event) => {
    const isMain = event
      .composedPath()
      .some((it) => it instanceof Element && it.matches(".primary"));
    if (isMain) event.stopPropagation();
  };
  addEventListener("click", hold, { capture: true, signal: AbortSignal.timeout(0) });
}
