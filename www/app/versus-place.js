// Joins the Versus place to the bot's ladder, and to the other ways of playing against someone.

import { barActions } from "../activities/bar.js";
import { chooseMode, menuGame } from "../activities/game-places.js";
import { Tetris, consume, ladder, tableOf, variantsOf } from "../core/engine.js";
import { versusScreen } from "../screens/versus/versus.jsx";
import { siteMatch } from "./site-games.js";

/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {(visit: Visit) => View} */
export function versusView(visit) {
  const { t, settings, results, isOnline, go, back } = visit;
  const playSiteBot = () => {
    const { rules, firstTo } = settings.planOf("versus").setup;
    go(menuGame(siteMatch(t, { rules, firstTo })));
  };
  /** @type {Parameters<typeof versusScreen>[1]} */
  const actions = {
    ...barActions(visit),
    back,
    change: (changes) => settings.change(changes),
    chooseFamily: (family) => settings.chooseFamily("versus", family),
    play: () => go(chooseMode(settings, "versus")),
    playSiteBot: settings.site.bot ? playSiteBot : undefined,
    invite: () => go({ name: "room" }),
    local: () => go({ name: "local" }),
    // An empty list would only cost a press.
    challenge: () => go({ name: results.challenges.all.size ? "challenges" : "newChallenge" }),
    review: () => go({ name: "progress", section: "replays" }),
  };
  return () => {
    const plan = settings.planOf("versus");
    const { muted, firstTo } = settings.current;
    const quickest = (/** @type {number} */ skill) =>
      results.ranked(tableOf({ ...plan.setup, seats: [{}, { kind: "bot", skill }] })).at(0);
    const wins = new Map(variantsOf("versus", "modern").map((skill) => [skill, quickest(skill)]));
    const rungs = ladder(consume(new Tetris(plan.setup), (tetris) => tetris.rules().attack));
    const family = settings.familyOf("versus");
    return versusScreen({ t, muted, plan, wins, rungs, family, firstTo, isOnline }, actions);
  };
}
