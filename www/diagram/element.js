// The public face of <fourfall-diagram>. All that it shows loads on demand.

import { Base } from "../element.js";
import { Refusal } from "../i18n/words.js";

export class FourfallDiagram extends Base {
  static observedAttributes = ["fumen", "board", "queue", "hold", "page", "goal", "theme", "still"];

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {AbortController | undefined} */
  #life;

  connectedCallback() {
    this.#life = new AbortController();
    const { signal } = this.#life;
    import(/* webpackChunkName: "diagram" */ "./diagram.js").then(
      ({ Diagram }) => {
        if (!signal.aborted) new Diagram(this, this.#shadow, signal);
      },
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
}
