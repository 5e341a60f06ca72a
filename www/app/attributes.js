// What a site asks for through the element's attributes.

import { FAMILIES, THEMES } from "../core/choices.js";
import { Tetris, challengeOf, modeOf } from "../core/engine.js";
import { isOn } from "../core/flags.js";
import { Refusal } from "../i18n/words.js";

/** @import { Options } from "../../pkg/page.js" */
/** @import { Site } from "../store/settings.js" */

export const ATTRIBUTES = [
  "rules",
  "mode",
  "seed",
  "level",
  "goal",
  "challenge",
  "theme",
  "muted",
  "watch",
  "fumen",
  "bot",
  "storage-key",
];

/**
 * Throws an Error that names a bad value.
 * @param {HTMLElement} host
 * @returns {Site}
 */
export function readAttributes(host) {
  const text = (/** @type {string} */ name) => host.getAttribute(name)?.trim();
  const word = (/** @type {string} */ name) => text(name)?.toLowerCase();
  // A value that is not a number is passed as text, so that the engine's error can quote it.
  const number = (/** @type {string} */ name) =>
    /^\d+$/.test(text(name) ?? "") ? Number(text(name)) : text(name);
  const given = {
    rules: word("rules"),
    mode: word("mode") ?? (text("goal") ? "endless" : undefined),
    seed: number("seed"),
    level: number("level"),
    goal: text("goal") ? number("goal") : undefined,
  };
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  /** @type {Options} */
  const options = Object.fromEntries(entries);
  new Tetris(options).free();

  const theme = THEMES.find((name) => name === word("theme"));
  if (!theme && host.hasAttribute("theme")) {
    throw new Refusal("error.theme", { themes: THEMES.join(", "), found: text("theme") });
  }

  const bot = text("bot") ? new URL(text("bot") ?? "", document.baseURI) : undefined;
  if (bot && bot.origin !== location.origin)
    throw new Refusal("error.botOrigin", { found: text("bot") });

  // A level only has meaning in a rule set, so `level` without `rules` implies the mode's, or the modern.
  const { mode, level, goal } = options;
  const implied = (mode && modeOf(mode).rules) ?? "modern";
  const { rules = level === undefined ? undefined : implied } = options;
  const family = FAMILIES.find((name) => name === rules);
  const challenge = text("challenge") ? challengeOf(text("challenge") ?? "") : undefined;
  /** @type {Element[]} */
  const elements = [...document.querySelectorAll("fourfall-game")];
  return {
    options,
    bot: bot?.href,
    challenge,
    scope: challenge ?? entries.map((entry) => entry.join("=")).join(" "),
    element: Math.max(0, elements.indexOf(host)),
    suggested: { ...(theme && { theme }), ...(isOn(host, "muted") && { muted: true }) },
    pinned: {
      ...(rules && (family ? { family } : { family: "custom", preset: rules, custom: {} })),
      ...(rules && level !== undefined && { levels: { [rules]: level } }),
      ...(mode && { mode }),
      ...(mode && typeof goal === "number" && { [mode]: goal }),
    },
  };
}
