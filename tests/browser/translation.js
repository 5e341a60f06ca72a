// Lets a test that is written in English find the same words in another language.

import { readFileSync } from "node:fs";

export const catalogue = (tag) => JSON.parse(readFileSync(`www/i18n/${tag}.json`, "utf8"));

const formsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const patternOf = (text) =>
  text
    .replace(/[.*+?^$()|[\]\\/]/g, "\\$&")
    .replace(/\s/g, "\\s")
    .replace(/{\w+}/g, ".+");

/** Returns a function from English words, or a pattern of them, to a pattern of their translations. */
export function translator(tag) {
  const english = catalogue("en");
  const other = catalogue(tag);
  const keysWhere = (holds) =>
    Object.keys(english).filter((key) => formsOf(english[key]).some(holds));
  return (words, { isWhole = true } = {}) => {
    const says = (text) => (words instanceof RegExp ? words.test(text) : text === words);
    const fits = (text) => /^[A-Z]/.test(text) && new RegExp(`^${patternOf(text)}$`).test(words);
    const keys = keysWhere(keysWhere(says).length ? says : fits);
    if (!keys.length) throw new Error(`No key says ${words}.`);
    const any = keys.flatMap((key) => formsOf(other[key]).map(patternOf)).join("|");
    return new RegExp(isWhole ? `^(${any})$` : any);
  };
}
