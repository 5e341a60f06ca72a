// The pinned games and the last ones, and the way in for a replay from elsewhere.

import { rankingOf } from "../../core/engine.js";
import { FileButton, pasteBox } from "../../ui/forms.jsx";
import { Row, Tool } from "../../ui/widgets.jsx";
import { listed, resultOf, tableName } from "../common/figures.js";
import { finalScore, victory } from "../common/sides.js";

/** @import { ComponentChild } from "preact" */
/** @import { Status, Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */

/** @typedef {{ t: Words, pinned: Result[] }} Shelf */
/** @typedef {{ watch(replay: string): unknown, pin(game: Result, isPinned: boolean): unknown }} GameActions */

/**
 * @param {Shelf & { recent: Result[], summaryOf(game: Result): Summary | undefined }} data
 * @param {GameActions & { review(replay: string): unknown, watchFile(file: File): unknown, wayBackTo(game: Result): (() => unknown) | undefined }} actions
 */
export function replaysSection(data, actions) {
  const { t, pinned, recent, summaryOf } = data;
  const [box, open] = pasteBox(t("replays.paste"), actions.watch);
  /** @param {Result} game */
  function entry(game) {
    const summary = summaryOf(game);
    const { status, outcome, figures } = summary?.seats.at(1)
      ? aboutMatch(t, summary)
      : aboutGame(t, game, summary?.status);
    const details = listed(figures, t.date(game.date));
    const resume = actions.wayBackTo(game);
    const { replay } = game;
    return (
      <div class="entry" key={game.id}>
        <span>
          {tableName(t, game)}
          <small>
            <b class={status}>{outcome}</b>
            {` ${details}`}
          </small>
        </span>
        {resume && <button onClick={resume}>{t("pause.resume")}</button>}
        {!resume && summary && replay && (
          <button onClick={() => actions.review(replay)}>{t("review.title")}</button>
        )}
        {gameTools(data, game, actions)}
      </div>
    );
  }
  /** @type {(title: string, games: Result[], empty: string) => ComponentChild} */
  const list = (title, games, empty) => (
    <div class="card">
      <h2>{title}</h2>
      {games.length ? games.map(entry) : <p>{empty}</p>}
    </div>
  );
  return (
    <>
      <div class="card stack opener">
        {box}
        <Row>
          <button onClick={open}>{t("replays.open")}</button>
          <FileButton label={t("replays.openFile")} onOpen={actions.watchFile} />
        </Row>
        <small>{t("replays.importing")}</small>
      </div>
      {list(t("replays.recent"), recent, t("replays.none"))}
      {list(t("replays.pinned"), pinned, t("replays.nonePinned"))}
    </>
  );
}

/** @type {(t: Words, game: Result, status?: Status) => { status?: Status, outcome?: string, figures: string }} */
const aboutGame = (t, game, status) => ({
  status,
  outcome: status && t(status === "lost" && game.name ? "ending.lost" : `replays.${status}`),
  figures: listed(
    rankingOf(game) === "score" ? t("replays.points", { count: game.score }) : resultOf(t, game),
    t("home.lines", { count: game.lines }),
  ),
});

/** @type {(t: Words, summary: Summary) => ReturnType<typeof aboutGame>} */
function aboutMatch(t, summary) {
  const status = summary.winner === null ? "playing" : summary.status;
  const unwon = summary.status === "playing" ? "replays.playing" : "match.void";
  const [name, opponentName] = summary.seats.map(({ player }) => player.name);
  const against = opponentName && t("replays.against", { name: opponentName });
  // Name both players of a match at one device, because either may be the reader.
  const sides = name && against ? t("replays.between", { name, opponentName }) : against;
  const figures = listed(
    finalScore(t, summary),
    summary.seats.length > 2
      ? summary.winner !== null && victory(t, summary, summary.winner, "wins")
      : sides,
  );
  if (summary.winner !== null && summary.seats[1].player.kind === "person")
    return { outcome: victory(t, summary, summary.winner, "wins"), figures };
  return {
    status,
    outcome: t(status === "playing" ? unwon : `replays.${status}Match`),
    figures,
  };
}

/** @type {(data: Shelf, game: Result, actions: GameActions) => ComponentChild} */
export function gameTools({ t, pinned }, game, { watch, pin }) {
  const { id, replay } = game;
  const isPinned = pinned.some((other) => other.id === id);
  if (!replay) return null;
  return (
    <>
      <Tool
        icon="pin"
        label={t("replays.pin")}
        onClick={() => pin(game, !isPinned)}
        aria-pressed={isPinned}
      />
      <Tool icon="play" label={t("watch")} onClick={() => watch(replay)} />
    </>
  );
}
