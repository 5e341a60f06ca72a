// What keys and gamepad buttons are called.

/** @import { Words } from "../i18n/words.js" */

/** What is printed on each key. @type {Record<string, string>} */
const PRINTED = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
const PRINTED_ON_PAD = "A B X Y LB RB LT RT".split(" ");

/** Asks the browser what is printed on the player's keys. Not every browser will say. */
export async function learnLayout() {
  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((letter, code) => {
    PRINTED[code] = letter.toUpperCase();
  });
}

/** The name to show for a key's code, and for a gamepad button's. @type {Record<"keys" | "buttons", (t: Words, code?: string) => string>} */
export const NAME_OF = {
  keys(t, code = "none") {
    const key = `key.${code}`;
    const sided = /^(.+)(Left|Right)$/.exec(code);
    if (t.has(key)) return t(key);
    if (Object.hasOwn(PRINTED, code)) return PRINTED[code];
    if (!sided) return code.replace(/^(Key|Digit)/, "");
    return t(sided[2] === "Left" ? "key.left" : "key.right", { key: sided[1] });
  },
  buttons(t, code) {
    const key = `button.${code}`;
    if (t.has(key)) return t(key);
    if (code?.startsWith("Axis")) return t("button.axis", { name: code.slice(4) });
    return PRINTED_ON_PAD[Number(code)] ?? code ?? t("key.none");
  },
};
