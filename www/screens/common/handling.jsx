// The fields of one player's handling.

import { catalog, limitOf } from "../../core/engine.js";
import { Field, NumberInput, Toggle } from "../../ui/forms.jsx";
import { numberField, tellOfAdjusting } from "./number-field.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Settings } from "../../store/settings.js" */

/** @typedef {Settings["handling"]} Handling */

const FRAME_MS = 1000 / 60;

const framesIn = (/** @type {number} */ ms) => Number((ms / FRAME_MS).toFixed(1));

/**
 * @param {Words} t
 * @param {Handling} handling
 * @param {{ change(changes: Partial<Handling>): unknown, tell(message: string): unknown }} actions
 */
export function handlingFields(t, handling, { change, tell }) {
  const { softDropFactor, keepCharge } = handling;
  /** @type {(option: keyof Handling, value: number) => ComponentChild} */
  const number = (option, value) =>
    numberField(
      t,
      { label: t(`setting.${option}`), option, value },
      { tell, change: (value) => change({ [option]: value }) },
    );
  /** A time can be typed in milliseconds or in frames. @param {"das" | "arr" | "dasCut" | "hardDropGuard"} option */
  function time(option) {
    const { min, max } = limitOf(option);
    const inFrames = (
      <label class="field frames">
        <small>{t("settings.frames")}</small>
        <NumberInput
          min={framesIn(min)}
          max={framesIn(max)}
          decimals={1}
          label={t(`frames.${option}`)}
          value={framesIn(handling[option])}
          onChange={(frames, isAdjusted) => {
            const value = Math.min(max, Math.round(frames * FRAME_MS));
            change({ [option]: value });
            const field = t(`setting.${option}`);
            tellOfAdjusting(t, { field, min, max, value, isAdjusted }, tell);
          }}
        />
      </label>
    );
    return (
      <>
        {number(option, handling[option])}
        {inFrames}
      </>
    );
  }
  const setInstant = (/** @type {boolean} */ isOn) =>
    change({ softDropFactor: isOn ? "instant" : catalog.handling.softDropFactor });
  return (
    <>
      {time("das")}
      {time("arr")}
      <Field label={t("setting.instantDrop")}>
        <Toggle checked={softDropFactor === "instant"} onChange={setInstant} />
      </Field>
      {softDropFactor !== "instant" && number("softDropFactor", softDropFactor)}
      {time("dasCut")}
      {time("hardDropGuard")}
      <Field label={t("setting.keepCharge")}>
        <Toggle checked={keepCharge} onChange={(keepCharge) => change({ keepCharge })} />
      </Field>
      <small>{t("settings.handlingNote")}</small>
    </>
  );
}
