// What a site asks for through the element's attributes.

import { Tetris } from "./engine.js";
import { THEMES } from "./store/formats.js";
import { TEXT } from "./text.js";

/** @import { Options } from "../pkg/lean/fourfall.js" */
/** @import { Changes } from "./store/settings.js" */

export const ATTRIBUTES = [
  "rules",
  "mode",
  "seed",
  "level",
  "theme",
  "muted",
  "watch",
  "fumen",
  "storage-key",
];

/**
 * The options for every game, and the settings that stand in for the player's until they choose
 * their own. Throws an Error that names a bad value.
 * @param {HTMLElement} host
 */
export function readAttributes(host) {
  const text = (/** @type {string} */ name) => host.getAttribute(name)?.trim();
  // What is not a number goes on as text, for the engine to name in its error.
  const number = (/** @type {string} */ name) =>
    /^\d+$/.test(text(name) ?? "") ? Number(text(name)) : text(name);
  const given = {
    rules: text("rules"),
    mode: text("mode"),
    seed: number("seed"),
    level: number("level"),
  };
  /** @type {Options} */
  const options = Object.fromEntries(
    Object.entries(given).filter(([, value]) => value !== undefined),
  );
  new Tetris(options).free();

  // A level belongs to a rule set, so it brings the default one with it.
  const { mode, level, rules = level === undefined ? undefined : "modern" } = options;
  const theme = THEMES.find((name) => name === text("theme"));
  if (!theme && host.hasAttribute("theme")) throw new Error(TEXT.badTheme(THEMES, text("theme")));
  const isFamily = rules === "modern" || rules === "classic";
  const settings = /** @type {Changes} */ ({
    ...(rules && (isFamily ? { family: rules } : { family: "custom", preset: rules, custom: {} })),
    ...(rules && level !== undefined && { levels: { [rules]: level } }),
    ...(mode && { mode }),
    ...(theme && { theme }),
    ...(host.hasAttribute("muted") && { muted: true }),
  });
  return { options, settings };
}
