// The public face of <fourfall-game>. An App does the work for as long as it is in a document.

import { App } from "./app.js";
import css from "./ui/style.css";
import themes from "./ui/themes.css";

/** @import { Options } from "../pkg/fourfall.js" */

/** A server that renders pages has no HTMLElement, and never makes one of these. */
const Base = globalThis.HTMLElement ?? Object;

export class FourfallGame extends Base {
  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {App | undefined} */
  #app;

  connectedCallback() {
    this.#app ??= this.#mount();
  }

  disconnectedCallback() {
    this.pause();
    // An element that is only being moved is back before this runs, and keeps its game.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#app?.dispose();
      this.#app = undefined;
    });
  }

  get ready() {
    return this.#app?.ready;
  }

  get paused() {
    return this.#app?.paused ?? false;
  }

  /** @param {Options} [options] */
  start(options) {
    this.#app?.start(options);
  }

  pause() {
    this.#app?.pause();
  }

  resume() {
    this.#app?.resume();
  }

  state() {
    return this.#app?.player?.tetris.state() ?? null;
  }

  #mount() {
    const app = new App(this);
    this.#shadow.adoptedStyleSheets = [];
    this.#shadow.replaceChildren(app.root);
    app.screens.addStyle(themes + css);
    return app;
  }
}
