import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { isLater } from "../../scripts/first-words.js";
import { catalog } from "../../www/core/engine.js";
import english from "../../www/i18n/en.json" with { type: "json" };
import { TAGS } from "../../www/i18n/languages.js";
import { Refusal, wordsIn } from "../../www/i18n/words.js";
import { DEFAULT_KEYS } from "../../www/input/bindings.js";
import { LESSONS } from "../../www/learn/lessons.js";
import { Tetris, importReplay } from "../../www/node.js";
import "./engine.js";
import { spellings } from "./spellings.js";

test("every mode has its words", () => {
  const keys = catalog.menu.flatMap(({ name, variant }) =>
    ["", ".note", ...(variant === null ? [] : [".variant", ".chosen"])].map(
      (part) => `mode.${name}${part}`,
    ),
  );
  assert.deepEqual(
    keys.toSorted(),
    Object.keys(english)
      .filter((key) => key.startsWith("mode."))
      .sort(),
  );
});

test("every mode is explained in the help", () => {
  assert.deepEqual(
    catalog.menu.filter(({ name }) => !english[`help.mode.${name}`]),
    [],
  );
});

/** The 17 buttons of a standard gamepad, and the ways in which its stick leans. */
const PAD_CODES = [...Array(17).keys(), "StickLeft", "StickRight", "StickUp", "StickDown"];

const RUST = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".rs"))
  .map((file) => readFileSync(`src/${file}`, "utf8"))
  .join();

/** build.rs turns `canvas.yourBest` into `Word::YourBest`, and `refusal.cut` into `Refusal::Cut`. */
function isUsedInRust(key) {
  const [group, name = ""] = key.split(".");
  const type = { canvas: "Word", refusal: "Refusal" }[group];
  const variant = name.charAt(0).toUpperCase() + name.slice(1);
  return !!type && new RegExp(`\\b${type}::${variant}\\b`).test(RUST);
}

test("every key of the catalogue is used", () => {
  const used = new Set([
    ...spellings(),
    // These keys are built from plain strings, of which the types know nothing.
    ...LESSONS.flatMap(({ id }) => [`lesson.${id}`, `lesson.${id}.title`]),
    ...Object.values(DEFAULT_KEYS)
      .flat()
      .map((code) => `key.${code}`),
    ...PAD_CODES.map((code) => `button.${code}`),
  ]);
  const isUsed = (key) => used.has(key) || isUsedInRust(key);
  assert.deepEqual(
    Object.keys(english).filter((key) => !isUsed(key)),
    [],
  );
});

/** The files that can run before later-words.js has: the page's, and the chunks' that do not import it. */
function firstFiles(file = resolve("www/main.js"), found = new Set()) {
  if (found.has(file) || !/\.jsx?$/.test(file)) return found;
  const source = readFileSync(file, "utf8");
  if (source.includes('/later-words.js"')) return found;
  found.add(file);
  for (const [, path] of source.matchAll(
    /(?:from|^import|ChunkName: "\w+" \*\/) "(\.[^"]+)"[;)]/gm,
  ))
    firstFiles(resolve(dirname(file), path), found);
  return found;
}

test("the first download has every word that it can ask for", () => {
  const keys = [...spellings(firstFiles())].filter((text) => text in english);
  assert.ok(keys.includes("home.play"));
  assert.deepEqual(keys.filter(isLater), []);
});

const formsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const placeholdersOf = (text) => [...new Set(text.match(/{\w+}/g))].sort();

test("every catalogue is a language's", () => {
  const files = readdirSync("www/i18n").filter((file) => file.endsWith(".json"));
  assert.deepEqual(files.sort(), TAGS.map((tag) => `${tag}.json`).sort());
});

for (const tag of TAGS) {
  test(`${tag} has every key, with the same placeholders`, () => {
    const words = JSON.parse(readFileSync(`www/i18n/${tag}.json`, "utf8"));
    assert.deepEqual(Object.keys(words).sort(), Object.keys(english).sort());
    const { pluralCategories } = new Intl.PluralRules(tag).resolvedOptions();
    for (const [key, entry] of Object.entries(words)) {
      const wanted = placeholdersOf(english[key].other ?? english[key]);
      assert.deepEqual(placeholdersOf(entry.other ?? entry), wanted, key);
      // The form for one may spell its number out.
      const butCount = (names) => names.filter((name) => name !== "{count}");
      for (const text of formsOf(entry)) {
        assert.notEqual(text, "", key);
        assert.deepEqual(butCount(placeholdersOf(text)), butCount(wanted), key);
      }
      for (const form of entry.other ? Object.keys(entry) : [])
        assert(pluralCategories.includes(form), key);
    }
  });
}

test("a translation brings its own plurals and numbers, and English fills its gaps", () => {
  const t = wordsIn("fr", { "speech.cleared": { one: "{count} ligne", other: "{count} lignes" } });
  assert.deepEqual(
    [0, 2].map((count) => t("speech.cleared", { count })),
    ["0 ligne", "2 lignes"],
  );
  assert.deepEqual([t.duration(62_480), t("back")], ["1:02,480", "Back"]);
});

test("errors are translated by their keys, the engine's too", () => {
  const t = wordsIn("de", { "refusal.cut": "Abgeschnitten.", "error.tooLarge": "Über {most} MB." });
  assert.equal(t.error(new Refusal("error.tooLarge", { most: 50 })), "Über 50 MB.");
  assert.throws(
    () => Tetris.fromReplay("FF"),
    (error) => t.error(error) === "Abgeschnitten.",
  );
  assert.throws(
    () => importReplay('{"version": 7, "replay": {}}'),
    (error) => wordsIn("de", { "refusal.importVersion": "V{detail}" }).error(error) === "V7",
  );
  assert.equal(t.error(new Error("As it is.")), "As it is.");
});

test("a value is never read as a placeholder", () => {
  const said = wordsIn("en")("settings.notImported", { file: "{cause}$&", cause: "No." });
  assert.equal(said, "{cause}$&: No. Nothing was changed.");
});
