// Joins the results of a match or a race to both of its sides.

import { Tetris, consume } from "../../core/engine.js";
import { comparisonScreen } from "../../screens/comparison.js";
import { sharing } from "../../screens/sharing.js";

/** @import { Kit } from "../../app/routes.js" */
/** @import { Meeting } from "../../net/meeting.js" */
/** @import { Round } from "../../screens/comparison.js" */
/** @import { Act } from "../../screens/dialogs.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Keeper } from "../../store/keeper.js" */

/**
 * @param {{ tetris: Tetris, plan: Plan, keeper?: Keeper, meeting?: Meeting }} game
 * @param {Pick<Kit, "t" | "messages" | "go">} kit
 * @param {{ again: Act, watch: Act, lobby?: Act }} ways
 */
export function comparisonView({ tetris, plan, keeper, meeting }, kit, ways) {
  const [share, replay, board] = [sharing(kit), tetris.replay(), tetris.scoreboard()];
  /** @type {Round[]} */
  const rounds = plan.race ? [[sideOf(tetris), sideIn(plan.race)]] : roundsIn(replay);
  const actions = {
    ...ways,
    copyLink: () => share.link(replay),
    sendBack: () => share.link(replay, "race"),
    menu: () => kit.go.home(),
  };
  return () =>
    comparisonScreen({ t: kit.t, plan, board, rounds, meeting, rank: keeper?.rank }, actions);
}

/** @param {Tetris} tetris */
const sideOf = (tetris) => ({ state: tetris.state(), stats: tetris.stats() });

/** @param {string} replay */
const sideIn = (replay) => consume(Tetris.fromReplay(replay), sideOf);

/** @type {(replay: string) => Round[]} */
const roundsIn = (replay) =>
  consume(Tetris.fromReplay(replay), (tetris) =>
    Array.from({ length: (tetris.scoreboard()?.round ?? 0) + 1 }, (_, round) => {
      tetris.seekRound(round);
      return [sideOf(tetris), sideIn(tetris.opponentReplay() ?? replay)];
    }),
  );
