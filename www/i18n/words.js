// Text by key. All that a player reads or hears comes from one catalogue, through `t`.

// The build leaves out of this import the words that later-words.js brings.
import english from "./en.json" with { type: "json" };

/** @import { Mode } from "../../pkg/page.js" */

/**
 * Only some modes have a variant, so the types cannot know which of those keys exist. A test does.
 * @typedef {keyof typeof english | `mode.${Mode}.${"variant" | "chosen"}`} Key
 */
/** @typedef {Record<string, string | number | undefined>} Values */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalogue */
/** @typedef {ReturnType<typeof wordsIn>} Words */

/** @type {Catalogue} */
const known = { ...english };

/** @param {Catalogue} words */
export const addEnglish = (words) => Object.assign(known, words);

/** Bad input, told by key so that it can be shown in the player's language. */
export class Refusal extends Error {
  /**
   * @param {Key} key
   * @param {Values} [values]
   */
  constructor(key, values) {
    super(wordsIn("en")(key, values));
    this.key = key;
    this.values = values;
  }
}

/**
 * What differs between languages. Formatters are cached, because making one is slow enough to delay
 * a frame.
 * @param {string} language
 * @param {Catalogue} [translation] A key that the translation lacks falls back to English.
 * @param {string} [locale] For dates, which differ between a language's regions.
 */
const tongueOf = (language, translation = {}, locale = language) => ({
  language,
  translation,
  locale,
  plurals: new Intl.PluralRules(language),
  numbers: /** @type {Intl.NumberFormat[]} */ ([]),
  dates: /** @type {Record<string, Intl.DateTimeFormat>} */ ({}),
});

/** @param {Parameters<typeof tongueOf>} first */
export function wordsIn(...first) {
  let tongue = tongueOf(...first);
  /** @type {(key: string) => Catalogue[string]} */
  const find = (key) => tongue.translation[key] ?? known[key];

  /**
   * Fills in each `{name}`. The value named `count` chooses among plural forms.
   * @param {Key} key
   * @param {Values} [values]
   */
  function t(key, values = {}) {
    const entry = find(key);
    const text =
      typeof entry === "string"
        ? entry
        : (entry[tongue.plurals.select(Number(values.count))] ?? entry.other ?? "");
    return text.replace(/{(\w+)}/g, (_, name) => {
      const value = values[name];
      return typeof value === "number" ? t.number(value) : String(value);
    });
  }

  /** Changes the language for all who hold this function. @param {Parameters<typeof tongueOf>} next */
  t.speak = (...next) => {
    tongue = tongueOf(...next);
  };

  t.language = () => tongue.language;

  /** @param {string} key @returns {key is Key} */
  t.has = (key) => !!find(key);

  /** @type {(number: number, decimals?: number) => string} */
  t.number = (number, decimals = 0) => {
    tongue.numbers[decimals] ??= new Intl.NumberFormat(tongue.language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return tongue.numbers[decimals].format(number);
  };

  /** As 1:02.480. @param {number} ms */
  t.duration = (ms) =>
    `${Math.floor(ms / 60_000)}:${t.number((ms % 60_000) / 1000, 3).padStart(6, "0")}`;

  /** As 1:02.48, or 58.91, cut short as the game's own clock is. @param {number} ms */
  t.clock = (ms) => t.duration(ms).slice(0, -1).replace(/^0:0?/, "");

  /** @type {(time: number | Date, form?: Intl.DateTimeFormatOptions) => string} */
  t.date = (time, form = { dateStyle: "medium" }) => {
    const key = JSON.stringify(form);
    tongue.dates[key] ??= new Intl.DateTimeFormat(tongue.locale, form);
    return tongue.dates[key].format(time).replaceAll(" ", "\u00a0");
  };

  /** Translates an error. One with no key comes from a bug or from the browser, and keeps its message. @param {unknown} error */
  t.error = (error) => {
    const { key, detail, values = { detail }, message = String(error) } = Object(error);
    return t.has(key) ? t(key, values) : String(message);
  };

  /** What the engine writes on the canvas. */
  t.canvas = () =>
    /** @type {Record<string, string>} */ (
      Object.fromEntries(
        Object.entries(tongue.translation).filter(([key]) => key.startsWith("canvas.")),
      )
    );

  return t;
}
