// Registers the three elements. Importing it twice, or where there is no DOM, does nothing.

import { FourfallDiagram } from "./diagram/element.js";
import { FourfallGame } from "./element.js";
import { FourfallStandings } from "./standings/element.js";

if (globalThis.customElements && !customElements.get("fourfall-game")) {
  customElements.define("fourfall-game", FourfallGame);
  customElements.define("fourfall-diagram", FourfallDiagram);
  customElements.define("fourfall-standings", FourfallStandings);
}

export { FourfallDiagram, FourfallGame, FourfallStandings };
