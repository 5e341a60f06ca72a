// The public face of <fourfall-standings>. All that it shows loads on demand.

import { onDemand } from "../core/on-demand.js";

const load = () => import(/* webpackChunkName: "standings" */ "./standings.jsx");

export class FourfallStandings extends onDemand(load) {
  static observedAttributes = ["src", "challenge", "theme"];
}
