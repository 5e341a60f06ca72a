// Loads the engine, and opens the element as its attributes, the page's link and the store ask.

import { readAttributes } from "./attributes.js";
import { loadBot } from "./bot/load.js";
import { loadEngine } from "./engine.js";
import { learnLayout } from "./input/keyboard.js";
import { linkedReplay } from "./links.js";
import { loadPanels } from "./panels/load.js";
import { Keeper } from "./store/keeper.js";
import { TEXT } from "./text.js";
import { loadingScreen } from "./ui/dialogs.js";
import { menuScreen } from "./ui/menu.js";

/** @import { App } from "./app.js" */

export class Startup {
  isLoaded = false;
  #app;
  #host;

  /**
   * @param {App} app
   * @param {HTMLElement} host
   */
  constructor(app, host) {
    this.#app = app;
    this.#host = host;
    const { signal } = app;
    addEventListener("hashchange", () => this.isLoaded && this.#openAskedFor(), { signal });
    this.ready = this.#load();
  }

  /** Takes in the attributes, and returns whether they are all good. @param {string} [changed] */
  onAttribute(changed) {
    const app = this.#app;
    if (!this.isLoaded) return false;
    try {
      app.preferences.site = readAttributes(this.#host);
      if (app.screens.current?.name === "failure") app.goBack();
      app.screens.refresh(menuScreen(app));
      if (changed === "watch" || changed === "fumen") this.#openAskedFor();
      return true;
    } catch (error) {
      app.refuse(error);
      return false;
    } finally {
      app.applySettings();
    }
  }

  #load() {
    const app = this.#app;
    app.show(loadingScreen());
    const loading = Promise.all([loadEngine(), learnLayout()]).then(async () => {
      await app.store.load();
      if (app.signal.aborted) return;
      this.isLoaded = true;
      app.show(menuScreen(app));
      if (this.onAttribute()) await this.#openFirst();
    });
    loading.catch((error) => {
      const isBlocked =
        error instanceof WebAssembly.CompileError && /policy|CSP/i.test(error.message);
      const retry = () => (this.ready = this.#load());
      app.fail(TEXT.loadFailed, isBlocked ? TEXT.needsWasm : error, retry);
    });
    return loading;
  }

  /** What comes in place of the menu, in order of precedence. */
  async #openFirst() {
    const app = this.#app;
    if (await this.#openAskedFor()) return;
    const saved = Keeper.lastSaved(app.store);
    if (saved) await app.offer(saved.plan, saved);
    if (app.screens.current?.name !== "menu") return;
    if (this.#host.hasAttribute("autostart")) await app.offer(app.planOf(app.settings.mode));
    else if (this.#host.hasAttribute("demo")) {
      await app.after(loadBot(), ({ Demo }) => app.exhibit(new Demo(app)));
    }
  }

  /** Opens the replay or position that a link or an attribute names. False if there is none. */
  async #openAskedFor() {
    const app = this.#app;
    const replay = linkedReplay(this.#host) ?? this.#host.getAttribute("watch");
    const fumen = this.#host.getAttribute("fumen");
    if (replay) await app.watch(replay);
    else if (fumen) await app.after(loadPanels(), ({ practiseFumen }) => practiseFumen(app, fumen));
    return !!(replay || fumen);
  }
}
