// The fields with which two players set up a match.

import { MATCH_RULES } from "../../core/choices.js";
import { NAME_LETTERS } from "../../core/names.js";
import { NAME_OF } from "../../input/names.js";
import { Chips, Field, Select } from "../../ui/forms.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { FAMILIES } from "../../core/choices.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings } from "../../input/bindings.js" */

const LENGTHS = [1, 3, 5];
export const SHARES = [100, 75, 50, 25];
const MOVES = /** @type {const} */ (["softDrop", "hardDrop", "rotateCw", "hold"]);

/** @type {(t: Words, firstTo: number, change: (firstTo: number) => unknown) => ComponentChild} */
export const lengthChips = (t, firstTo, change) => (
  <Chips
    label={t("match.length")}
    values={LENGTHS}
    chosen={firstTo}
    nameOf={(count) => t("match.firstTo", { count })}
    onChange={change}
  />
);

/**
 * Other rules, which are chosen in Options, show here while they hold.
 * @template {(typeof FAMILIES)[number]} Family
 * @param {Words} t
 * @param {Family} chosen
 * @param {(family: NoInfer<Family> | (typeof MATCH_RULES)[number]) => unknown} change
 */
export const rulesChips = (t, chosen, change) => (
  <Chips
    label={t("options.rules")}
    values={[...new Set([...MATCH_RULES, chosen])]}
    chosen={chosen}
    nameOf={(/** @type {(typeof FAMILIES)[number]} */ it) => t(`rules.${it}`)}
    onChange={change}
  />
);

/** @type {(t: Words, share: number) => string} */
export const shareName = (t, share) =>
  share === 100 ? t("match.noHandicap") : t("match.share", { share });

/** @type {(t: Words, share: number, change: (share: number) => unknown) => ComponentChild} */
export const handicapField = (t, share, change) => (
  <Field label={t("match.handicap")}>
    <Select values={SHARES} chosen={share} nameOf={(it) => shareName(t, it)} onChange={change} />
  </Field>
);

/**
 * What is typed stays as it is, although the name that is kept is cleaned.
 * @type {(t: Words, name: string, placeholder: string, change: (name: string) => unknown) => ComponentChild}
 */
export const nameField = (t, name, placeholder, change) => (
  <Field label={t("match.name")}>
    <input
      type="text"
      maxLength={NAME_LETTERS}
      defaultValue={name}
      placeholder={placeholder}
      onInput={(/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
        change(event.currentTarget.value)
      }
    />
  </Field>
);

/** The main controls, in a line. @type {(t: Words, device: "keys" | "buttons", bindings: Partial<Bindings>) => ComponentChild} */
export function legend(t, device, bindings) {
  /** @type {(words: string, ...codes: (string | undefined)[]) => ComponentChild} */
  const entry = (words, ...codes) => (
    <span>
      {codes.map((code) => (
        <kbd>{NAME_OF[device](t, code)}</kbd>
      ))}
      {words}
    </span>
  );
  const turnBack = bindings.rotateCcw?.slice(0, 1) ?? [];
  return (
    <p class="legend">
      {entry(t("home.move"), bindings.left?.[0], bindings.right?.[0])}
      {MOVES.map((move) =>
        entry(t(`home.${move}`), ...(move === "rotateCw" ? turnBack : []), bindings[move]?.[0]),
      )}
    </p>
  );
}
