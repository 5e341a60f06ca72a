// The reviews of a replay's rounds, and the screen that shows one of them.

import { listed } from "../../screens/common/figures.js";
import { reviewScreen } from "../../screens/review/review.jsx";
import { Reviewing } from "../reviewing.js";

/** @import { Mistake, State, Summary } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */

export class Reviews {
  /** By round, for those that have been asked for. @type {Reviewing[]} */
  #begun = [];
  #game;
  #kit;
  #signal;

  /**
   * @param {{ replay: string, summary: Summary, isOwn: boolean }} game
   * @param {ConstructorParameters<typeof Reviewing>[1] & Pick<Kit, "t" | "go" | "back">} kit
   * @param {AbortSignal} signal
   */
  constructor(game, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    this.#signal = signal;
  }

  /** A round's review begins when it is first asked for. @param {number} round */
  of(round) {
    this.#begun[round] ??= new Reviewing({ ...this.#game, round }, this.#kit, this.#signal);
    return this.#begun[round];
  }

  async workThroughAll() {
    for (const round of this.#game.summary.rounds.keys()) await this.of(round).done;
  }

  /**
   * @param {number} round
   * @param {Pick<State, "width" | "height" | "mode">} well
   * @param {(round: number) => unknown} showRound
   */
  screenOf(round, { width, height, mode }, showRound) {
    const { t, go, back } = this.#kit;
    const { replay, summary, isOwn } = this.#game;
    const { seats, choices, tryAgain } = this.of(round);
    const wins = summary.rounds.map(({ winner }) => winner === 0);
    const about = listed(
      t(`mode.${mode}`),
      wins.length > 1 && t("match.round", { place: round + 1 }),
    );
    /** @type {(seat: number, mistake: Mistake) => void} */
    const watch = (seat, { turn }) => go({ name: "replay", replay, at: { round, seat, turn } });
    return reviewScreen(
      { t, width, height, seats, round, wins, about, isOwn },
      { ...choices, tryAgain, watch, showRound, back, drill: () => go({ name: "finesse" }) },
    );
  }
}
