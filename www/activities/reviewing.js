// Has a round reviewed in the background, seat by seat, and keeps the screen up to date with it.

import { Tetris, consume } from "../core/engine.js";
import { snapshotOf } from "../core/games.js";
import { readNote, writeNote } from "../core/tab-notes.js";
import { reviewButton, reviewSection } from "../screens/review/review.jsx";
import { thinkOnce } from "../worker/thinker.js";
import { takenOver } from "./game-places.js";
import { usesGestures } from "./play/presses.js";

/** @import { LineStep, Mistake, Summary } from "../../pkg/page.js" */
/** @import { Kit } from "./kit.js" */
/** @import { ReviewedSeat } from "../screens/review/review.jsx" */

/** @typedef {Pick<Kit, "t" | "screens" | "messages" | "settings" | "devices" | "notes" | "go">} ReviewKit */

/** The least time between updates of the progress bar, since each step renders the screen again. */
const STEP_MS = 250;

const BOOKMARK = "review";

/** @typedef {{ seat: number, piece?: number }} Shown */

/** Where the player last was in the review of this game. @type {(replay: string) => { round: number, shown: Shown } | undefined} */
export function bookmarkIn(replay) {
  const mark = readNote(BOOKMARK);
  return replay.endsWith(mark?.game) ? mark : undefined;
}

export class Reviewing {
  /** Each is filled in as the work goes on. @type {ReviewedSeat[]} */
  seats;
  /** @type {Shown} */
  #shown;
  #replay;
  #round;
  #kit;
  #signal;

  /**
   * @param {{ replay: string, round: number, summary: Summary, isOwn?: boolean }} game
   *   With `isOwn`, the first seat is the player's, so its review counts toward their habits.
   * @param {ReviewKit} kit
   * @param {AbortSignal} signal
   */
  constructor({ replay, round, summary, isOwn }, kit, signal) {
    this.#replay = replay;
    this.#round = round;
    this.#kit = kit;
    this.#signal = signal;
    const mark = bookmarkIn(replay);
    this.#shown = mark?.round === round ? mark.shown : { seat: 0 };
    const players = summary.seats.filter(({ player }) => player.kind !== "ghost");
    this.seats = players.map(({ player }, seat) => {
      const { pieces, attack, timeMs } = this.#open(seat, (tetris) => tetris.state());
      return { player, pieces, attack, timeMs, share: 0 };
    });
    this.done = this.#work(!!isOwn);
  }

  /** @param {boolean} isOwn */
  async #work(isOwn) {
    const { t, screens, settings, notes } = this.#kit;
    const game = { replay: this.#replay, round: this.#round };
    for (const [seat, reviewed] of this.seats.entries()) {
      let shownAt = performance.now();
      const follow = (/** @type {number} */ share) => {
        if (performance.now() - shownAt < STEP_MS) return;
        shownAt = performance.now();
        reviewed.share = share;
        screens.refresh();
      };
      const isPlayer = isOwn && seat === 0;
      const hands = {
        tapRate: settings.current.tapRate,
        ignoresPresses: isPlayer && usesGestures(this.#kit),
      };
      try {
        const { review, note } = await thinkOnce(
          "review",
          { ...game, ...hands, seat },
          this.#signal,
          follow,
        );
        reviewed.review = review;
        if (isPlayer && note) notes.keep(game, note);
      } catch (error) {
        reviewed.fault = t.error(error);
      }
      screens.refresh();
    }
  }

  /**
   * Reads something from the round as a seat saw it: at its end, or before one of its turns.
   * @template T
   * @param {number} seat
   * @param {(tetris: Tetris) => T} read
   * @param {number} [turn]
   */
  #open(seat, read, turn) {
    return consume(Tetris.fromReplay(this.#replay), (tetris) => {
      tetris.takeSeat(seat);
      tetris.seekRound(this.#round);
      if (turn !== undefined) tetris.seekPieces(turn - tetris.turns());
      return read(tetris);
    });
  }

  /** A line that cannot be worked out is empty, and the player is told why. @type {(seat: number, mistake: Mistake) => Promise<LineStep[]>} */
  lineOf = (seat, { turn, better: cells }) => {
    const { t, settings, messages } = this.#kit;
    const replay = this.#open(seat, (tetris) => tetris.replay(), turn);
    const game = { replay, tapRate: settings.current.tapRate, cells };
    return thinkOnce("line", game, this.#signal).catch((error) => {
      messages.tell(t.error(error));
      return [];
    });
  };

  /** Opens a mistake as practice. @type {(seat: number, mistake: Mistake) => void} */
  tryAgain = (seat, { turn, reason, better, kind, instead }) => {
    const { t, settings, go } = this.#kit;
    const isAtSpeed = settings.current.retriesAtSpeed;
    const retry = (/** @type {Tetris} */ tetris) => {
      const lastTime = t("review.retrying", { reason: t(`reason.${reason}`) });
      const wanted = instead ?? kind;
      const needsHold = wanted !== (tetris.state().piece?.kind ?? wanted);
      const words = needsHold ? `${lastTime} ${t("review.holdFirst", { kind: wanted })}` : lastTime;
      const { name, plan } = takenOver(tetris, isAtSpeed);
      const retrial = { ...plan, floor: plan.turns, countdown: isAtSpeed };
      go({ name, plan: retrial, advice: { words, cells: better } });
    };
    this.#open(seat, retry, turn);
  };

  /** Notes what is shown, so that a reload or the way back from a retry finds it again. */
  bookmark() {
    writeNote(BOOKMARK, { game: this.#replay.slice(-12), round: this.#round, shown: this.#shown });
  }

  /** What the review's screen needs, apart from the seats. */
  get choices() {
    const { settings, screens } = this.#kit;
    return {
      ...this.#shown,
      /** @param {Shown} shown */
      show: (shown) => {
        this.#shown = shown;
        this.bookmark();
        screens.refresh();
      },
      isAtSpeed: settings.current.retriesAtSpeed,
      keepSpeed: (/** @type {boolean} */ retriesAtSpeed) => settings.change({ retriesAtSpeed }),
      lineOf: this.lineOf,
    };
  }
}

/**
 * The review section of a game's results. Until the player has opened one, it is a button, and no
 * game is reviewed. A game in which no piece was placed has none.
 * @type {(tetris: Tetris, kit: ReviewKit, signal: AbortSignal) => (mayLeave: boolean) => import("preact").ComponentChild}
 */
export function reviewOf(tetris, kit, signal) {
  const { t, settings, go } = kit;
  const { pieces, width, height } = tetris.state();
  const game = snapshotOf(tetris);
  const round = game.summary.rounds.length - 1;
  /** @type {Reviewing | undefined} */
  let reviewing;
  return (mayLeave) => {
    if (!pieces) return null;
    if (!settings.current.wantsDetail)
      return reviewButton(t, () => settings.change({ wantsDetail: true }));
    reviewing ??= new Reviewing({ ...game, round, isOwn: true }, kit, signal);
    const ways = { tryAgain: reviewing.tryAgain, drill: () => go({ name: "finesse" }) };
    const stopReviews = () => settings.change({ wantsDetail: false });
    return reviewSection(
      { t, width, height, seats: reviewing.seats, isOwn: true },
      { ...reviewing.choices, stopReviews, ...(mayLeave && ways) },
    );
  };
}
