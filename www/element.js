// The public face of <fourfall-game>. An App does the work for as long as it is in a document.

import { App } from "./app.js";
import { ATTRIBUTES } from "./attributes.js";
import controls from "./ui/controls.css";
import game from "./ui/game.css";
import screens from "./ui/screens.css";
import themes from "./ui/themes.css";

/** @import { FourfallGame as Contract, Options } from "./fourfall.js" */

/** A server that renders pages has no HTMLElement, and never makes one of these. */
const Base = globalThis.HTMLElement ?? Object;

/** @implements {Contract} */
export class FourfallGame extends Base {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {App | undefined} */
  #app;
  /** @type {(app: App) => void} */
  #onMount = () => {};
  #mounted = this.#nextMount();

  connectedCallback() {
    if (!this.#app) this.#mount();
  }

  disconnectedCallback() {
    this.pause();
    // An element that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => this.isConnected || this.#unmount());
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (!this.#app || before === after) return;
    if (name !== "storage-key") return void this.#app.startup.onAttribute(name);
    this.#unmount();
    if (this.isConnected) this.#mount();
  }

  get ready() {
    return this.#mounted.then((app) => app.startup.ready);
  }

  get paused() {
    return this.#app?.paused ?? false;
  }

  /** @param {Options} [options] */
  start(options) {
    if (this.#app?.startup.isLoaded) this.#app.start(options);
    // A failed load has its own message and event.
    else
      this.ready.then(
        () => this.#app?.start(options),
        () => {},
      );
  }

  pause() {
    this.#app?.pause();
  }

  resume() {
    this.#app?.resume();
  }

  state() {
    return this.#app?.state ?? null;
  }

  replay() {
    return this.#app?.replay ?? null;
  }

  /** @returns {Promise<App>} */
  #nextMount() {
    return new Promise((resolve) => (this.#onMount = resolve));
  }

  #mount() {
    this.#app = new App(this);
    this.#shadow.adoptedStyleSheets = [];
    this.#shadow.replaceChildren(this.#app.root);
    this.#app.screens.addStyle(themes + game + controls + screens);
    this.#onMount(this.#app);
  }

  #unmount() {
    if (!this.#app) return;
    this.#app.dispose();
    this.#app = undefined;
    this.#shadow.replaceChildren();
    this.#mounted = this.#nextMount();
  }
}
