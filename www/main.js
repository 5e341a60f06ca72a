// Registers <fourfall-game>. Importing it twice, or where there is no DOM, does nothing.

import { FourfallGame } from "./element.js";

if (globalThis.customElements && !customElements.get("fourfall-game")) {
  customElements.define("fourfall-game", FourfallGame);
}

export { FourfallGame };
