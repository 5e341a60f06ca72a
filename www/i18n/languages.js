// The languages that the game speaks. Each catalogue but the English one loads on demand.

/** Each language has its own name for itself, so that its readers can find it. These tags are stored. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  "pt-BR": "Português",
  ja: "日本語",
  ko: "한국어",
  "zh-Hans": "简体中文",
};

/** @typedef {keyof typeof LANGUAGES} Tag */

export const TAGS = /** @type {Tag[]} */ (Object.keys(LANGUAGES));

/** @param {string} tag */
const familyOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** A reader of pt-PT is better served by pt-BR than by English, so regions do not count. @type {(one: string) => (other: string) => boolean} */
export const akinTo = (one) => (other) => familyOf(one) === familyOf(other);

/** @type {(tag: Tag) => Promise<import("./words.js").Catalogue | undefined>} */
export async function loadCatalogue(tag) {
  if (tag === "en") return undefined;
  const file = await import(
    /* webpackChunkName: "words-[request]", webpackExclude: /en\.json/ */ `./${tag}.json`
  );
  return file.default;
}
