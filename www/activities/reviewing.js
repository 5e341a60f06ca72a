// Has a game reviewed in the background, and keeps the screen up to date with it.

import { Tetris, consume } from "../core/engine.js";
import { snapshotOf } from "../core/games.js";
import { reviewButton, reviewSection } from "../screens/review/review.jsx";
import { thinkOnce } from "../worker/thinker.js";
import { takenOver } from "./game-places.js";

/** @import { Mistake, Summary } from "../../pkg/fourfall.js" */
/** @import { Kit } from "./kit.js" */
/** @import { Reviewed } from "../screens/review/review.jsx" */

/** The least time between updates of the progress bar, since each step renders the screen again. */
const STEP_MS = 250;

/**
 * Starts a review. `data` is filled in as the work goes on, and `tryAgain` opens a mistake as practice.
 * @param {{ replay: string, round?: number, summary: Summary }} reviewed
 * @param {Pick<Kit, "t" | "screens" | "settings" | "go">} kit
 * @param {AbortSignal} signal
 */
export function reviewing({ summary, ...game }, { t, screens, settings, go }, signal) {
  const [own, ...others] = summary.seats.map(({ player }) => player);
  const isShared = others.some(({ kind }) => kind === "person");
  /** @type {Reviewed} */
  const data = { share: 0, whose: isShared ? own.name : undefined };
  let shownAt = performance.now();
  const show = (/** @type {Partial<Reviewed>} */ news) => {
    Object.assign(data, news);
    shownAt = performance.now();
    screens.refresh();
  };
  const follow = (/** @type {number} */ share) => {
    if (performance.now() - shownAt >= STEP_MS) show({ share });
  };
  thinkOnce("review", { ...game, tapRate: settings.current.tapRate }, signal, follow).then(
    (review) => show({ review }),
    (error) => show({ fault: t.error(error) }),
  );

  /** @param {Mistake} mistake */
  const tryAgain = ({ turn, reason, better, instead }) =>
    consume(Tetris.fromReplay(game.replay), (tetris) => {
      if (game.round !== undefined) tetris.seekRound(game.round);
      tetris.seekPieces(turn + 1 - tetris.turns());
      const played = tetris.state().lastLock?.kind;
      tetris.seekPieces(turn - tetris.turns());
      const lastTime = t("review.retrying", { reason: t(`reason.${reason}`) });
      const kind = instead ?? played;
      const needsHold = kind && kind !== tetris.state().piece?.kind;
      const words = needsHold ? `${lastTime} ${t("review.holdFirst", { kind })}` : lastTime;
      go({ ...takenOver(tetris), advice: { words, cells: better } });
    });
  return { data, tryAgain };
}

/**
 * The review section of a game's results. Until the player has opened one, it is a button, and no
 * game is reviewed. A game in which no piece was placed has none.
 * @type {(tetris: Tetris, kit: Parameters<typeof reviewing>[1], signal: AbortSignal) => (mayLeave: boolean) => import("preact").ComponentChild}
 */
export function reviewOf(tetris, kit, signal) {
  const { t, settings } = kit;
  const { pieces, width } = tetris.state();
  const game = snapshotOf(tetris);
  /** @type {ReturnType<typeof reviewing> | undefined} */
  let review;
  return (mayLeave) => {
    if (!pieces) return null;
    if (!settings.current.wantsDetail)
      return reviewButton(t, () => settings.change({ wantsDetail: true }));
    review ??= reviewing(game, kit, signal);
    return reviewSection(
      { t, width, ...review.data },
      mayLeave ? { tryAgain: review.tryAgain } : {},
    );
  };
}
