// An element whose code is fetched when it is first shown. It starts afresh when an attribute changes.

import { Refusal } from "../i18n/words.js";

/** @typedef {(host: HTMLElement, shadow: ShadowRoot, signal: AbortSignal) => unknown} Show */

/** A server that renders pages has no HTMLElement, and never makes an element. */
export const Base = globalThis.HTMLElement ?? Object;

/** @type {(load: () => Promise<{ show: Show }>) => typeof HTMLElement} */
export const onDemand = (load) =>
  class extends Base {
    #shadow = this.attachShadow({ mode: "open" });
    /** @type {AbortController | undefined} */
    #life;

    connectedCallback() {
      this.#life = new AbortController();
      const { signal } = this.#life;
      load().then(
        ({ show }) => signal.aborted || show(this, this.#shadow, signal),
        () => {
          this.#shadow.textContent = new Refusal("error.partMissing").message;
        },
      );
    }

    disconnectedCallback() {
      this.#life?.abort();
      this.#life = undefined;
    }

    attributeChangedCallback() {
      if (!this.#life) return;
      this.#life.abort();
      this.connectedCallback();
    }
  };
