// How a game ended, in figures.

import { linkTo } from "../links.js";
import { isRace } from "../modes.js";
import { TEXT, count, duration, resultOf } from "../text.js";
import { h, svg } from "./dom.js";
import { button, facts, primary, row } from "./widgets.js";

/** @import { App } from "../app.js" */
/** @import { State, Stats } from "../../pkg/lean/fourfall.js" */

/**
 * @param {App} app
 * @param {State} state
 * @param {Stats} stats
 * @param {number} rank The game's place in its table, or 0.
 */
export function resultsScreen(app, state, stats, rank) {
  const { mode } = app.plan;
  const isVersus = mode === "versus";
  const isWon = state.status === "won";
  const [left, goal] = stats.goalLeft ?? [0, 0];
  const headline =
    isRace(mode) && goal && !isWon ? TEXT.howFar(goal - left, goal) : resultOf({ ...state, mode });
  const pace = perSecond(state.pieces, state.timeMs);
  const clears = [...stats.clears, stats.spins, stats.perfectClears, stats.bestCombo];
  const copyDaily = () => app.screens.copy(TEXT.dailyResult(state.seed, headline, pace));
  return {
    name: "results",
    title: (isVersus ? [TEXT.botWins, TEXT.youWin] : [TEXT.gameOver, TEXT.finished])[+isWon],
    back: () => app.showMenu(),
    content: [
      h("p", { class: "headline" }, headline),
      rank > 0 &&
        h("p", { class: rank === 1 && "best" }, rank === 1 ? TEXT.newBest : TEXT.rank(rank)),
      facts([
        isVersus || (isRace(mode) && isWon)
          ? [TEXT.score, count(state.score)]
          : [TEXT.time, duration(state.timeMs)],
        [TEXT.lines, count(state.lines)],
        isVersus ? [TEXT.attack, count(state.attack)] : [TEXT.level, count(state.level)],
        [TEXT.piecesPerSecond, pace],
        [TEXT.keysPerPiece, (stats.keys / (state.pieces || 1)).toFixed(2)],
        state.rules === "classic"
          ? [TEXT.fourLineRate, `${stats.fourLineRate}%`]
          : [TEXT.finesseFaults, count(state.finesseFaults)],
      ]),
      clears.some(Boolean) &&
        h(
          "p",
          {},
          clears
            .flatMap((times, kind) => (times ? `${TEXT.clearKinds[kind]}\u00a0${times}` : []))
            .join(" · "),
        ),
      paceChart(stats.tempo, state.timeMs),
      primary(TEXT.playAgain, () => app.retry()),
      row(
        mode === "daily" && button(TEXT.copyResult, copyDaily),
        mode === "practice" &&
          button(TEXT.controls.undo, () => app.amend((tetris) => tetris.undo())),
        button(TEXT.watch, () => app.watch(app.replay ?? "")),
        button(TEXT.copyLink, () => app.screens.copy(linkTo(app.replay ?? ""))),
        button(TEXT.menu, () => app.showMenu()),
      ),
    ],
  };
}

/**
 * @param {number} pieces
 * @param {number} ms
 */
const perSecond = (pieces, ms) => ((pieces * 1000) / (ms || Infinity)).toFixed(2);

/**
 * A bar for each whole span of the game.
 * @param {Stats["tempo"]} tempo
 * @param {number} timeMs
 */
function paceChart({ spanMs, pieces }, timeMs) {
  const spans = pieces.slice(0, Math.floor(timeMs / spanMs));
  const most = Math.max(1, ...spans);
  const bars = spans.map((height, x) => svg("rect", { x, y: most - height, width: 0.8, height }));
  const box = {
    viewBox: `0 0 ${spans.length - 0.2} ${most}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const caption = h("small", {}, TEXT.pace(perSecond(most, spanMs)));
  return (
    spans.length > 2 && h("figure", {}, svg("svg", box, ...bars), h("figcaption", {}, caption))
  );
}
