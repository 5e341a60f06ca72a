// Joins the results of a match or a race to both of its sides.

import { MATCH_RULES } from "../../core/choices.js";
import { isCustom, variantsOf } from "../../core/engine.js";
import { answerText } from "../../core/links.js";
import { comparisonScreen, isMatch } from "../../screens/results/comparison.jsx";
import { groupScreen } from "../../screens/results/group.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { chooseMode } from "../game-places.js";
import { MENU } from "../place.js";
import { reviewOf } from "../reviewing.js";

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Venue } from "./venue.js" */

/**
 * @param {{ tetris: Tetris, keeper: Keeper, venue?: Venue, signal: AbortSignal }} game
 * @param {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "notes" | "go">} kit
 * @param {{ again: Act, watch: Act, menu?: Act, back?: Act }} ways
 */
export function comparisonView({ tetris, keeper, venue, signal }, kit, ways) {
  const { t, settings, go } = kit;
  const share = sharing(kit);
  const replay = tetris.replay();
  const summary = tetris.summary();
  const other = summary.seats[1];
  const { kind, skill: beaten } = other.player;
  const skills =
    summary.winner === 0 && summary.mode === "versus" && !venue
      ? variantsOf("versus", "modern")
      : [];
  const nextSkill = skills.find((skill) => beaten && skill > beaten);
  const actions = {
    setUp: kind === "person" ? () => go({ name: "local" }) : undefined,
    menu: () => go(isMatch(summary) ? { name: "versus" } : MENU),
    ...ways,
    ...(venue && { setUp: venue.setUp, menu: venue.askToLeave }),
    climb: () => {
      settings.change({ versus: nextSkill });
      // The next rung is on the ladder of this match's rules, which may have been chosen long ago.
      const rules = MATCH_RULES.find((it) => it === summary.rules);
      if (rules && !isCustom(keeper.plan.setup)) settings.chooseFamily("versus", rules);
      go(chooseMode(settings, "versus"));
    },
    copyLink: () => share.link(replay),
    sendBack: () =>
      share.link(
        replay,
        "race",
        answerText({ ...other.totals, status: other.status === "won" ? "won" : "lost" }),
      ),
  };
  const isWatched = summary.seats[0].player.kind !== "person";
  if (isMatch(summary) && (summary.seats.length > 2 || (venue && isWatched)))
    return () => groupScreen({ t, summary, room: venue?.company() }, actions);
  const review = reviewOf(tetris, kit, signal);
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
