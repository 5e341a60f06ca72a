// Loads the engine, and opens the element as its attributes, the page's link and the store ask.

import { loadEngine } from "../core/engine.js";
import { linkFor } from "../core/links.js";
import { loadTypeface } from "../core/typeface.js";
import { learnLayout } from "../input/names.js";
import { loadingScreen } from "../screens/status/status.jsx";
import { readAttributes } from "./attributes.js";
import { Failures } from "./failures.js";
import { Routes } from "./routes.js";

/** @import { Parts } from "./mount.js" */

export class Startup {
  isLoaded = false;
  #host;
  #parts;
  #signal;
  #failures;

  /**
   * @param {HTMLElement} host
   * @param {Parts} parts
   * @param {(type: string, detail: object | null) => void} emit
   * @param {AbortSignal} signal
   */
  constructor(host, parts, emit, signal) {
    this.#host = host;
    this.#parts = parts;
    this.#signal = signal;
    this.#failures = new Failures(parts, emit, signal);
    this.go = new Routes(host, parts, this.#failures, emit);
    this.ready = this.#load();
    addEventListener("hashchange", () => this.isLoaded && this.#openLink(), { signal });
    // What other tabs store is taken in whenever the player might see it, but never during play.
    const catchUp = () => this.isLoaded && !document.hidden && parts.saves.survey();
    parts.attention.watch(() => parts.attention.isAttended && catchUp(), signal);
    parts.store.watchOtherTabs(() => parts.screens.top && catchUp(), signal);
  }

  /** Takes in the attributes, and returns whether they are all good. @param {string} [changed] */
  onAttribute(changed) {
    if (!this.isLoaded) return false;
    try {
      this.#parts.settings.site = readAttributes(this.#host);
    } catch (error) {
      this.#failures.refuse(error);
      return false;
    }
    this.#failures.dismiss();
    this.#parts.screens.refresh();
    if (changed === "watch" || changed === "fumen") this.#openAttribute(changed);
    return true;
  }

  #load() {
    const { t, language, screens, saves, stage } = this.#parts;
    screens.show(() => loadingScreen({ t }));
    const loading = Promise.all([loadEngine(), learnLayout()]).then(async () => {
      await saves.survey();
      await language.ready;
      if (this.#signal.aborted) return;
      this.isLoaded = true;
      this.go.home({ keepsLink: true });
      loadTypeface().then(() => stage.restyle());
      if (this.onAttribute()) await this.#openFirst();
    });
    loading.catch((error) => {
      if (!this.#signal.aborted)
        this.#failures.halt("failure.load", error, () => {
          this.ready = this.#load();
        });
    });
    return loading;
  }

  /** What comes in place of the menu, in order of precedence. */
  async #openFirst() {
    const { saves, settings } = this.#parts;
    const opening =
      this.#openLink() ?? this.#openAttribute("watch") ?? this.#openAttribute("fumen");
    if (opening) return opening;
    if (saves.waitingFor(settings.site).some(this.go.takeUp)) return;
    if (this.#host.hasAttribute("autostart")) this.go.offer();
    else if (this.#host.hasAttribute("demo")) await this.go.demo();
  }

  #openLink() {
    const kind = linkFor(this.#host);
    if (!kind) return undefined;
    this.#parts.attention.reveal();
    if (kind === "join") return this.go.meet(location.hash);
    return kind === "race" ? this.go.race(location.hash) : this.#watch(location.hash);
  }

  /** @param {"watch" | "fumen"} name */
  #openAttribute(name) {
    const text = this.#host.getAttribute(name);
    if (!text) return undefined;
    return name === "watch" ? this.#watch(text) : this.go.fumen(text);
  }

  /** @param {string} replay */
  async #watch(replay) {
    try {
      await this.go.watch(replay);
    } catch (error) {
      this.#failures.refuse(error, "failure.open");
    }
  }
}
