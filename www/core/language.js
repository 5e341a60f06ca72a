// The language of one element: the player's choice, or else its page's, or else the browser's.

import { TAGS, akinTo, loadCatalogue } from "../i18n/languages.js";
import { wordsIn } from "../i18n/words.js";
import { Notifier } from "./notifier.js";
import { loadChunk } from "./chunks.js";

/** @import { Tag } from "../i18n/languages.js" */

export class Language extends Notifier {
  /** Gives English until a catalogue arrives. The function is never replaced, so it is safe to keep. */
  t = wordsIn("en");
  /** Resolves when the catalogue last asked for has loaded, or has failed to. @type {Promise<unknown>} */
  ready = Promise.resolve();
  /** The error, if that catalogue failed to load. @type {unknown} */
  failure;
  /** @type {Tag | undefined} */
  #choice;
  /** @type {Tag | undefined} */
  #wanted;
  #host;

  /**
   * @param {Element} host
   * @param {AbortSignal} signal
   */
  constructor(host, signal) {
    super();
    this.#host = host;
    this.#update();
    const observer = new MutationObserver(() => this.#update());
    observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Tag | "auto"} choice */
  choose(choice) {
    this.#choice = choice === "auto" ? undefined : choice;
    this.#update();
  }

  #update() {
    const wishes = [langAround(this.#host), ...navigator.languages];
    const [nearest = "en"] = wishes.flatMap((wish) => TAGS.filter(akinTo(wish)));
    const tag = this.#choice ?? nearest;
    if (tag === this.#wanted) return;
    this.#wanted = tag;
    this.ready = this.#learn(tag);
  }

  /** @param {Tag} tag */
  async #learn(tag) {
    const [loaded] = await Promise.allSettled([loadChunk(loadCatalogue(tag))]);
    if (tag !== this.#wanted) return;
    this.failure = loaded.status === "rejected" ? loaded.reason : undefined;
    // Dates follow the player's own region, such as en-GB.
    const locale = navigator.languages.find(akinTo(tag));
    if (loaded.status === "fulfilled") this.t.speak(tag, loaded.value, locale);
    this.notify();
  }
}

/** Firefox's `:lang()` stops at a shadow root, so this climbs by hand. @type {(element?: Element) => string} */
function langAround(element) {
  if (!element) return "";
  const { host } = /** @type {ShadowRoot} */ (element.getRootNode());
  return element.closest("[lang]")?.getAttribute("lang") ?? langAround(host);
}
