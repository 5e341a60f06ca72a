// A first game does not need the panels, so they load on demand.

export const loadPanels = () => import(/* webpackChunkName: "panels" */ "./index.js");
