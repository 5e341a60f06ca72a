// The pinned games and the last ones, and the way in for a replay from elsewhere.

import { h } from "preact";
import { fileButton, pasteBox } from "../ui/forms.js";
import { button, row, tool } from "../ui/widgets.js";
import { isRace, listed, resultOf, tableName } from "./figures.js";
import { finalScore } from "./match.js";

/** @import { ComponentChild } from "preact" */
/** @import { Scoreboard, Status } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Result } from "../store/formats.js" */

/** @typedef {{ t: Words, pinned: Result[] }} Shelf */
/** @typedef {{ watch(replay: string): unknown, pin(game: Result, isPinned: boolean): unknown }} GameActions */

/**
 * @param {Shelf & { recent: Result[], endingOf(game: Result): { status: Status, board: Scoreboard | null } | undefined }} data
 * @param {GameActions & { watchFile(file: File): unknown }} actions
 */
export function replaysSection(data, actions) {
  const { t, pinned, recent, endingOf } = data;
  const [box, open] = pasteBox(t("replays.paste"), actions.watch);
  /** @param {Result} game */
  function entry(game) {
    const ending = endingOf(game);
    const { status, outcome, figures } = ending?.board
      ? matchSummary(t, ending.board)
      : gameSummary(t, game, ending?.status);
    const summary = listed(figures, t.date(game.date));
    const about = h(
      "span",
      {},
      tableName(t, game),
      h("small", {}, h("b", { class: status }, outcome), ` ${summary}`),
    );
    return h("div", { class: "entry", key: game.id }, about, gameTools(data, game, actions));
  }
  /** @type {(title: string, games: Result[], empty: string) => ComponentChild} */
  const list = (title, games, empty) =>
    h(
      "div",
      { class: "card" },
      h("h2", {}, title),
      games.length ? games.map(entry) : h("p", {}, empty),
    );
  return [
    list(t("replays.recent"), recent, t("replays.none")),
    h(
      "div",
      { class: "stack" },
      list(t("replays.pinned"), pinned, t("replays.nonePinned")),
      h(
        "div",
        { class: "card stack" },
        box,
        row(button(t("replays.open"), open), fileButton(t("replays.openFile"), actions.watchFile)),
      ),
    ),
  ];
}

/** @type {(t: Words, game: Result, status?: Status) => { status?: Status, outcome?: string, figures: string }} */
const gameSummary = (t, game, status) => ({
  status,
  outcome: status && t(`replays.${status}`),
  figures: listed(
    isRace(game.mode) ? resultOf(t, game) : t("replays.points", { count: game.score }),
    t("home.lines", { count: game.lines }),
  ),
});

/** @type {(t: Words, board: Scoreboard) => ReturnType<typeof gameSummary>} */
function matchSummary(t, board) {
  const { winner, isOver, terms } = board;
  const status = winner ? (winner === "first" ? "won" : "lost") : "playing";
  const unwon = isOver ? "match.void" : "replays.playing";
  const { name, opponentName } = terms;
  const against = opponentName && t("replays.against", { name: opponentName });
  // Either of two at one device may be the one who reads this.
  const sides = name && against ? t("replays.between", { name, opponentName }) : against;
  return {
    status,
    outcome: t(status === "playing" ? unwon : `replays.${status}Match`),
    figures: listed(finalScore(t, board), sides),
  };
}

/** @type {(data: Shelf, game: Result, actions: GameActions) => ComponentChild[]} */
export function gameTools({ t, pinned }, game, { watch, pin }) {
  const { id, replay } = game;
  const isPinned = pinned.some((other) => other.id === id);
  return replay
    ? [
        tool("pin", t("replays.pin"), () => pin(game, !isPinned), { "aria-pressed": isPinned }),
        tool("play", t("watch"), () => watch(replay)),
      ]
    : [];
}
