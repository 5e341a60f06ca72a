// Joins the results screen to the game that has ended, and to the games before it.

import "../../i18n/later-words.js";
import { streakOf } from "../../core/days.js";
import { Tetris, consume, tableIn } from "../../core/engine.js";
import { attemptScreen } from "../../screens/challenge/attempt.jsx";
import { resultsScreen } from "../../screens/results/results.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { seriesOf } from "../../core/tables.js";
import { challengePlace } from "../game-places.js";
import { handInOf } from "../hand-in.js";
import { MENU } from "../place.js";
import { reviewOf } from "../reviewing.js";
import { comparisonView } from "./comparison.js";
import { starsView } from "./stars.js";

/** @import { Kit } from "../kit.js" */
/** @import { View } from "../../ui/screens.jsx" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Quest } from "./quest.js" */
/** @import { Venue } from "./venue.js" */

/** The games in the chart. */
const LAST = 30;

/** @typedef {{ tetris: Tetris, keeper: Keeper, venue?: Venue, quest?: Quest, again(): unknown, undo(): (() => unknown) | undefined, signal: AbortSignal }} Ended */
/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "results" | "notes" | "saves" | "ambience" | "journey" | "dailies" | "learning" | "go" | "emit">} EndingKit */

/** A game with stars ends in those, and has its figures one press away. @type {(game: Ended, kit: EndingKit) => View} */
export function resultsView(game, kit) {
  const { tetris, keeper, quest, again } = game;
  if (keeper.plan.challenge) return attemptView(keeper.plan.challenge, game, kit);
  if (!quest) return figuresView(game, kit);
  const showFigures = () => {
    /** @type {View} */
    const figures = figuresView({ ...game, back: () => kit.screens.close(figures) }, kit);
    kit.screens.push(figures);
  };
  return starsView({ tetris, plan: keeper.plan, quest, again, showFigures }, kit);
}

/** @type {(code: string, game: Ended, kit: EndingKit) => View} */
function attemptView(code, { tetris, again }, kit) {
  const { t, results, go } = kit;
  const summary = tetris.summary();
  const replay = tetris.replay();
  const actions = {
    again,
    watch: () => go({ name: "replay", replay }),
    leave: () => go(challengePlace(code)),
  };
  return () => {
    const isBest = results.challenges.bestOf(code)?.replay === replay;
    return attemptScreen({ t, summary, isBest, own: handInOf(code, kit) }, actions);
  };
}

/** With `back`, the player has asked for this screen. @type {(game: Ended & { back?(): unknown }, kit: EndingKit) => View} */
function figuresView({ tetris, keeper, venue, again, undo, signal, back }, kit) {
  const { t, settings, devices, results, dailies, go } = kit;
  const share = sharing(kit);
  const { plan, resultId: id } = keeper;
  const summary = tetris.summary();
  const { standing, mode } = summary;
  const replay = tetris.replay();
  const table = tableIn(standing);
  const ways = {
    again,
    watch: () => go({ name: "replay", replay }),
    ...(back && { menu: back, back }),
  };
  if (summary.seats.length > 1) return comparisonView({ tetris, keeper, venue, signal }, kit, ways);
  const game = {
    t,
    plan,
    summary,
    state: tetris.state(),
    stats: tetris.stats(),
    // A drag is a step for every cell, which says nothing of the player's economy.
    countsKeys: devices.inUse !== "touch" || settings.current.touch !== "gestures",
  };
  const actions = {
    menu: () => go(summary.name ? { name: "drills" } : MENU),
    ...ways,
    showDetail: () => settings.change({ wantsDetail: true }),
    challenge: () => share.link(replay, "race"),
    copyLink: () => share.link(replay),
    copy: share.text,
  };
  const review = reviewOf(tetris, kit, signal);
  const isRace = summary.ranking === "time" && game.state.pieces > 0;
  const splits = isRace
    ? { own: tetris.splits(), best: splitsOf(keeper.placingOf(summary).rival) }
    : undefined;
  results.recall(mode);
  return () => {
    const peers = results.history
      .games(mode)
      .filter((it) => it.isRanked && table && seriesOf(it) === seriesOf(table));
    const games = peers.slice(0, peers.findIndex((it) => it.id === id) + 1);
    const hasDetail = settings.current.wantsDetail || !!back;
    const streak = streakOf(dailies.days, dailies.today);
    const placing = keeper.placingOf(summary);
    return resultsScreen(
      {
        ...game,
        placing,
        games,
        splits,
        streak,
        last: LAST,
        hasDetail,
        review: hasDetail && review(true),
      },
      { ...actions, undo: undo() },
    );
  };
}

/** A best game whose replay cannot be read still stands, but has no splits. @param {{ replay?: string }} [game] */
function splitsOf(game) {
  try {
    return consume(Tetris.fromReplay(game?.replay ?? ""), (tetris) => tetris.splits());
  } catch {
    return undefined;
  }
}
