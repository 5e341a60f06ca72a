// Shows how a game ended. The results load on demand, and a plain ending stands in until they arrive.

import { endingScreen } from "../../screens/results/ending.jsx";
import { MENU } from "../place.js";

/** @import { View } from "../../ui/screens.jsx" */
/** @import { Kit } from "../kit.js" */
/** @import { resultsView } from "./ending.js" */

/**
 * @param {Parameters<typeof resultsView>[0]} game
 * @param {Kit} kit
 * @param {boolean} isSudden The game has only just ended, so its well stays in view for a moment.
 */
export async function showResults(game, kit, isSudden) {
  const { t, screens, go } = kit;
  const summary = game.tetris.summary();
  /** @type {View} */
  let view = () => endingScreen({ t, summary }, { again: game.again, menu: () => go(MENU) });
  screens.show(() => ({ ...view(), wait: isSudden ? summary.status : undefined }));
  // If they never arrive, the plain ending stays.
  const ending = await import(/* webpackChunkName: "results" */ "./ending.js").catch(() => {});
  if (!ending || game.signal.aborted) return;
  view = ending.resultsView(game, kit);
  screens.refresh();
}
