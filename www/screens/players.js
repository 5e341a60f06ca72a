// The fields with which two players set up a match.

import { h } from "preact";
import { NAME_LETTERS } from "../core/names.js";
import { NAME_OF } from "../input/names.js";
import { chips, field, select } from "../ui/forms.js";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Bindings } from "../input/bindings.js" */

const LENGTHS = [1, 3, 5];
const SHARES = [100, 75, 50, 25];
const MOVES = /** @type {const} */ (["softDrop", "hardDrop", "rotateCw", "hold"]);

/** @type {(t: Words, firstTo: number, change: (firstTo: number) => unknown) => ComponentChild} */
export const lengthChips = (t, firstTo, change) =>
  chips(t("match.length"), LENGTHS, firstTo, (count) => t("match.firstTo", { count }), change);

/** @type {(t: Words, share: number) => string} */
export const shareName = (t, share) =>
  share === 100 ? t("match.noHandicap") : t("match.share", { share });

/** @type {(t: Words, share: number, change: (share: number) => unknown) => ComponentChild} */
export const handicapField = (t, share, change) =>
  field(
    t("match.handicap"),
    select(SHARES, share, (it) => shareName(t, it), change),
  );

/**
 * What is typed stays as it is, although the name that is kept is cleaned.
 * @type {(t: Words, name: string, placeholder: string, change: (name: string) => unknown) => ComponentChild}
 */
export const nameField = (t, name, placeholder, change) =>
  field(
    t("match.name"),
    h("input", {
      type: "text",
      maxLength: NAME_LETTERS,
      defaultValue: name,
      placeholder,
      onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
        change(event.currentTarget.value),
    }),
  );

/** The main controls, in a line. @type {(t: Words, device: "keys" | "buttons", bindings: Partial<Bindings>) => ComponentChild} */
export function legend(t, device, bindings) {
  /** @type {(words: string, ...codes: (string | undefined)[]) => ComponentChild} */
  const entry = (words, ...codes) =>
    h("span", {}, ...codes.map((code) => h("kbd", {}, NAME_OF[device](t, code))), words);
  const turnBack = bindings.rotateCcw?.slice(0, 1) ?? [];
  return h(
    "p",
    { class: "legend" },
    entry(t("home.move"), bindings.left?.[0], bindings.right?.[0]),
    MOVES.map((move) =>
      entry(t(`home.${move}`), ...(move === "rotateCw" ? turnBack : []), bindings[move]?.[0]),
    ),
  );
}
