// Joins the Versus place to the bot's ladder, and to the games that a friend could be set to beat.

import { barActions } from "../activities/bar.js";
import { chooseMode, menuGame } from "../activities/game-places.js";
import { Tetris, consume, ladder, modeOf, tableOf, variantsOf } from "../core/engine.js";
import { sharing } from "../screens/common/sharing.jsx";
import { racesScreen } from "../screens/race/races.jsx";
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
    open: (name) => go({ name }),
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

/** @type {(visit: Visit) => View} */
export function racesView({ t, messages, settings, results, go, back }) {
  /** @type {Parameters<typeof racesScreen>[1]} */
  const actions = {
    back,
    challenge: (replay) => sharing({ t, messages }).link(replay, "race"),
    play: () => go(chooseMode(settings, "sprint")),
  };
  return () => {
    const bests = [...results.tables.values()].map(([best]) => best);
    const games = bests.filter(({ mode, replay }) => replay && !modeOf(mode).hasOpponent);
    return racesScreen({ t, games: games.sort((a, b) => b.date - a.date) }, actions);
  };
}
