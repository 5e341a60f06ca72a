// The fields of one player's handling.

import { catalog } from "../../core/engine.js";
import { Field, Toggle } from "../../ui/forms.jsx";
import { numberField } from "./number-field.jsx";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Settings } from "../../store/settings.js" */

/** @typedef {Settings["handling"]} Handling */

const FRAME_MS = 1000 / 60;

/**
 * @param {Words} t
 * @param {Handling} handling
 * @param {{ change(changes: Partial<Handling>): unknown, tell(message: string): unknown }} actions
 */
export function handlingFields(t, handling, { change, tell }) {
  const { softDropFactor, keepCharge } = handling;
  /** @type {(option: keyof Handling, value: number, aside?: string) => import("preact").ComponentChild} */
  const number = (option, value, aside) =>
    numberField(
      t,
      { label: t(`setting.${option}`), option, value, aside },
      { tell, change: (value) => change({ [option]: value }) },
    );
  const time = (/** @type {"das" | "arr" | "dasCut" | "hardDropGuard"} */ key) =>
    number(
      key,
      handling[key],
      t("settings.frames", { frames: t.number(handling[key] / FRAME_MS, 1) }),
    );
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
