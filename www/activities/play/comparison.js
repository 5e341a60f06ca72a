// Joins the results of a match or a race to both of its sides.

import { Tetris, consume, variantsOf } from "../../core/engine.js";
import { comparisonScreen } from "../../screens/results/comparison.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { chooseMode } from "../game-places.js";
import { MENU } from "../place.js";
import { reviewOf } from "../reviewing.js";

/** @import { Kit } from "../kit.js" */
/** @import { Room, Round } from "../../screens/results/comparison.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Keeper } from "../../store/keeper.js" */

/**
 * @param {{ tetris: Tetris, plan: Plan, keeper?: Keeper, room?: () => Room, signal: AbortSignal }} game
 * @param {Pick<Kit, "t" | "screens" | "messages" | "settings" | "go">} kit
 * @param {{ again: Act, watch: Act, setUp?: Act }} ways
 */
export function comparisonView({ tetris, plan, keeper, room, signal }, kit, ways) {
  const [share, replay, board] = [sharing(kit), tetris.replay(), tetris.scoreboard()];
  /** @type {Round[]} */
  const rounds = plan.race ? [[sideOf(tetris), sideIn(plan.race)]] : roundsIn(replay);
  const { t, settings, go } = kit;
  const skills = board?.winner === "first" ? variantsOf("versus", "modern") : [];
  const nextSkill = skills.find((skill) => plan.skill && skill > plan.skill);
  const actions = {
    setUp: plan.opponent === "local" ? () => go({ name: "local" }) : undefined,
    ...ways,
    climb: () => {
      settings.change({ versus: nextSkill });
      go(chooseMode(settings, "versus"));
    },
    copyLink: () => share.link(replay),
    sendBack: () => share.link(replay, "race"),
    menu: () => go(board ? { name: "versus" } : MENU),
  };
  const review = reviewOf(tetris, kit, signal);
  return () =>
    comparisonScreen(
      {
        t,
        plan,
        board,
        rounds,
        nextSkill,
        room: room?.(),
        rank: keeper?.rank,
        review: review(!room?.()),
      },
      actions,
    );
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
