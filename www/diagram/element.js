// The public face of <fourfall-diagram>. All that it shows loads on demand.

import { onDemand } from "../core/on-demand.js";

const load = () => import(/* webpackChunkName: "diagram" */ "./diagram.js");

export class FourfallDiagram extends onDemand(load) {
  static observedAttributes = [
    "fumen",
    "board",
    "queue",
    "hold",
    "page",
    "goal",
    "theme",
    "still",
    "mirror",
  ];
}
