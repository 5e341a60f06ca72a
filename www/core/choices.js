// The values of the settings that are the shell's own. These names are stored, so none may be removed.

import { TAGS } from "../i18n/languages.js";

export const LANGUAGE_CHOICES = /** @type {const} */ (["auto", ...TAGS]);
export const THEMES = /** @type {const} */ (["dark", "light", "contrast", "auto"]);
export const SKINS = /** @type {const} */ (["joined", "tiles", "console"]);
export const PALETTES = /** @type {const} */ (["standard", "safe"]);
export const TOUCH_STYLES = /** @type {const} */ (["buttons", "gestures"]);
/** Each is also a world of the journey, in this order. */
export const SCENES = /** @type {const} */ ([
  "shore",
  "forest",
  "falls",
  "canyon",
  "peaks",
  "aurora",
]);
export const SCENE_CHOICES = /** @type {const} */ (["varied", "off", ...SCENES]);
export const FAMILIES = /** @type {const} */ (["modern", "league", "classic", "custom"]);
/** The rules that every kind of opponent can play by. */
export const MATCH_RULES = /** @type {const} */ (["league", "modern"]);
