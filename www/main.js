// Registers <fourfall-game> and <fourfall-diagram>. Importing it twice, or where there is no DOM, does nothing.

import { FourfallDiagram } from "./diagram/element.js";
import { FourfallGame } from "./element.js";

if (globalThis.customElements && !customElements.get("fourfall-game")) {
  customElements.define("fourfall-game", FourfallGame);
  customElements.define("fourfall-diagram", FourfallDiagram);
}

export { FourfallDiagram, FourfallGame };
