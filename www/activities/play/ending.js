// Joins the results screen to the game that has ended, and to the games before it.

import { tableIn } from "../../core/engine.js";
import { resultsScreen } from "../../screens/results/results.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { MENU } from "../place.js";
import { reviewOf } from "../reviewing.js";
import { comparisonView } from "./comparison.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Venue } from "./venue.js" */

/** The games in the chart. */
const LAST = 30;

/**
 * @param {{ tetris: Tetris, keeper: Keeper, venue?: Venue, again(): unknown, undo(): (() => unknown) | undefined, signal: AbortSignal }} game
 * @param {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "results" | "go">} kit
 */
export function resultsView({ tetris, keeper, venue, again, undo, signal }, kit) {
  const { t, settings, devices, results, go } = kit;
  const share = sharing(kit);
  const { plan, resultId: id } = keeper;
  const summary = tetris.summary();
  const { standing, mode } = summary;
  const [replay, table] = [tetris.replay(), tableIn(standing)];
  const ways = {
    again,
    watch: () => go({ name: "replay", replay }),
  };
  if (summary.seats.length > 1) return comparisonView({ tetris, keeper, venue, signal }, kit, ways);
  const game = {
    t,
    plan,
    standing,
    state: tetris.state(),
    stats: tetris.stats(),
    // A drag is a step for every cell, which says nothing of the player's economy.
    countsKeys: devices.inUse !== "touch" || settings.current.touch !== "gestures",
    judgesFinesse: summary.judgesFinesse,
  };
  const actions = {
    ...ways,
    challenge: () => share.link(replay, "race"),
    copyLink: () => share.link(replay),
    copy: share.text,
    menu: () => go(MENU),
  };
  const review = reviewOf(tetris, kit, signal);
  results.recall(mode);
  return () => {
    const peers = results.history
      .games(mode)
      .filter((it) => it.isRanked && it.rules === table?.rules && it.goal === table.goal);
    const games = peers.slice(0, peers.findIndex((it) => it.id === id) + 1);
    return resultsScreen(
      { ...game, placing: keeper.placingOf(summary), games, last: LAST, review: review(true) },
      { ...actions, undo: undo() },
    );
  };
}
