// The public face of <fourfall-game>. Its parts live for as long as it is in a document.

import { ATTRIBUTES } from "./app/attributes.js";
import { mount } from "./app/mount.js";
import { Startup } from "./app/startup.js";
import { Base } from "./core/on-demand.js";
import { Refusal } from "./i18n/words.js";
import { Store } from "./store/store.js";

/** @import { Switcher } from "./app/switcher.js" */
/** @import { FourfallGame as Contract, StartOptions } from "./fourfall.js" */

/** Each of these came last to one of Firefox, Chrome and Safari. */
const isBrowserRecent = () =>
  CSS.supports("selector(:has(a))") &&
  CSS.supports("color", "color-mix(in srgb, red, red)") &&
  "adoptedStyleSheets" in document &&
  "OffscreenCanvas" in globalThis;

/** @implements {Contract} */
export class FourfallGame extends Base {
  static observedAttributes = ATTRIBUTES;

  #shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
  /** @type {{ life: AbortController, switcher: Switcher, startup: Startup } | undefined} */
  #mounted;
  /** @type {(startup: Pick<Startup, "ready">) => void} */
  #onMount = () => {};
  #mounting = this.#nextMount();

  connectedCallback() {
    if (!this.#mounted) this.#mount();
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
    if (!this.#mounted || before === after) return;
    if (name !== "storage-key") {
      this.#mounted.startup.onAttribute(name);
      return;
    }
    this.pause();
    this.#unmount();
    if (this.isConnected) this.#mount();
  }

  get ready() {
    return this.#mounting.then((startup) => startup.ready);
  }

  get paused() {
    return this.#activity?.isPaused ?? false;
  }

  /** @param {StartOptions} [options] */
  start(options) {
    const start = () => this.#mounted?.startup.start(options);
    if (this.#mounted?.startup.isLoaded) start();
    // A failed load has its own message and event.
    else this.ready.then(start, () => {});
  }

  async invite() {
    const startup = await this.#mounting;
    await startup.ready;
    return /** @type {Startup} */ (startup).invite();
  }

  pause() {
    this.#activity?.pause();
  }

  resume() {
    this.#activity?.resume();
  }

  state() {
    return this.#activity?.state() ?? null;
  }

  replay() {
    return this.#activity?.replay() ?? null;
  }

  get #activity() {
    return this.#mounted?.switcher.current;
  }

  /** @returns {Promise<Pick<Startup, "ready">>} */
  #nextMount() {
    return new Promise((resolve) => {
      this.#onMount = resolve;
    });
  }

  #mount() {
    if (!isBrowserRecent()) return this.#decline(new Refusal("error.oldBrowser"));
    const life = new AbortController();
    const store = Store.named(this.getAttribute("storage-key") ?? "");
    const parts = mount(this.#shadow, life.signal, store);
    const startup = new Startup(this, parts, this.#emit, life.signal);
    this.#mounted = { life, switcher: parts.switcher, startup };
    this.#onMount(startup);
  }

  #unmount() {
    if (!this.#mounted) return;
    this.#mounted.life.abort();
    this.#mounted = undefined;
    this.#mounting = this.#nextMount();
  }

  /** Plain text is all that can be relied on here. @param {Error} error */
  #decline(error) {
    this.#shadow.textContent = error.message;
    this.#emit("error", { message: error.message });
    this.#onMount({
      get ready() {
        return Promise.reject(error);
      },
    });
  }

  /** @type {(type: string, detail: object | null) => void} */
  #emit = (type, detail) => {
    const event = new CustomEvent(`fourfall-${type}`, { bubbles: true, composed: true, detail });
    // A listener may start another game, so it must not run in the midst of this one's work.
    queueMicrotask(() => this.dispatchEvent(event));
  };
}
