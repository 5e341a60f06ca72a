// Joins the results of a match or a race to both of its sides.

import { variantsOf } from "../../core/engine.js";
import { comparisonScreen, isMatch } from "../../screens/results/comparison.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { reviewOf } from "../reviewing.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../../app/routes.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Venue } from "./venue.js" */

/**
 * @param {{ tetris: Tetris, keeper: Keeper, venue?: Venue, comeBack: Act, signal: AbortSignal }} game
 * @param {Pick<Kit, "t" | "screens" | "messages" | "settings" | "go">} kit
 * @param {{ again: Act, watch: Act }} ways
 */
export function comparisonView({ tetris, keeper, venue, comeBack, signal }, kit, ways) {
  const { t, settings, go } = kit;
  const [share, replay, summary] = [sharing(kit), tetris.replay(), tetris.summary()];
  const { kind, skill: beaten } = summary.seats[1].player;
  const skills = summary.winner === 0 ? variantsOf("versus", "modern") : [];
  const nextSkill = skills.find((skill) => beaten && skill > beaten);
  const toVersus = () => {
    go.home();
    return go.open("versus");
  };
  const actions = {
    setUp: kind === "person" ? () => toVersus().then(() => go.open("local")) : undefined,
    ...ways,
    ...(venue && { again: venue.again, setUp: venue.setUp, watch: () => go.watch(replay, () => go.home()) }),
    climb: () => {
      settings.change({ versus: nextSkill });
      go.playMode("versus");
    },
    copyLink: () => share.link(replay),
    sendBack: () => share.link(replay, "race"),
    menu: isMatch(summary) ? toVersus : () => go.home(),
  };
  const review = reviewOf(tetris, kit, signal, venue ? undefined : comeBack);
  return () =>
    comparisonScreen(
      {
        t,
        plan: keeper.plan,
        summary,
        nextSkill,
        room: venue?.company(),
        rank: keeper.placingOf(summary).rank,
        review: review(!venue),
      },
      actions,
    );
}
