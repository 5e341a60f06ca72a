// The settings in force: the site's over the player's, over the defaults and what the system prefers.

import { withDefaults } from "./store/settings.js";

/** @import { Options } from "../pkg/lean/fourfall.js" */
/** @import { Changes } from "./store/settings.js" */
/** @import { Store } from "./store/store.js" */

export class Preferences {
  /**
   * What the attributes ask for. The settings hold until the player changes them.
   * @type {{ options: Options, settings: Changes }}
   */
  site = { options: {}, settings: {} };
  #prefersLight = matchMedia("(prefers-color-scheme: light)");
  #prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  #store;

  /**
   * @param {Store} store
   * @param {() => void} onSystemChange
   * @param {AbortSignal} signal
   */
  constructor(store, onSystemChange, signal) {
    this.#store = store;
    for (const query of [this.#prefersLight, this.#prefersStill]) {
      query.addEventListener("change", onSystemChange, { signal });
    }
  }

  get settings() {
    const effects = !this.#prefersStill.matches;
    return withDefaults({ effects, ...this.#store.data.settings, ...this.site.settings });
  }

  /** The attributes by which CSS follows the settings. */
  get look() {
    const { theme, palette, touch, leftHanded, effects } = this.settings;
    const shown = theme === "auto" && this.#prefersLight.matches ? "light" : theme;
    return { theme: shown, palette, touch, hand: leftHanded ? "left" : "right", effects };
  }

  /** @param {Changes} changes */
  change(changes) {
    for (const key of Object.keys(changes))
      delete this.site.settings[/** @type {keyof Changes} */ (key)];
    this.#store.update("settings", (settings) => ({ ...settings, ...changes }));
  }
}
