// Joins the Versus place to the bot's ladder, and to the games that a friend could be set to beat.

import { modeOf, tableOf, variantsOf } from "../core/engine.js";
import { racesScreen } from "../screens/race/races.jsx";
import { sharing } from "../screens/common/sharing.jsx";
import { versusScreen } from "../screens/versus/versus.jsx";

/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./places.js" */

/** @type {(visit: Visit) => View} */
export function versusView({ parts: { t, settings, results }, go, back, barActions }) {
  /** @type {Parameters<typeof versusScreen>[1]} */
  const actions = {
    ...barActions,
    back,
    change: (changes) => settings.change(changes),
    play: () => go.playMode("versus"),
    playSiteBot: settings.site.bot ? go.playSiteBot : undefined,
    invite: () => go.meet(),
    open: go.open,
  };
  return () => {
    const [plan, { muted, firstTo }] = [settings.planOf("versus"), settings.current];
    const quickest = (/** @type {number} */ skill) =>
      results.ranked(tableOf({ ...plan, skill })).at(0);
    const wins = new Map(variantsOf("versus", "modern").map((skill) => [skill, quickest(skill)]));
    return versusScreen({ t, muted, plan, wins, firstTo, isOnline: go.isOnline }, actions);
  };
}

/** @type {(visit: Visit) => View} */
export function racesView({ parts, go, back }) {
  const { t, results } = parts;
  /** @type {Parameters<typeof racesScreen>[1]} */
  const actions = {
    back,
    challenge: (replay) => sharing(parts).link(replay, "race"),
    play: () => go.playMode("sprint"),
  };
  return () => {
    const bests = [...results.tables.values()].map(([best]) => best);
    const games = bests.filter(({ mode, replay }) => replay && !modeOf(mode).hasOpponent);
    return racesScreen({ t, games: games.sort((a, b) => b.date - a.date) }, actions);
  };
}
