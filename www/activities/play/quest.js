// What a game with stars adds: its goal in sight, and the keeping of the stars that it earns.

import { ideaOf, twistsOf } from "../../core/ideas.js";
import { controlsIn } from "../../input/bindings.js";
import { questOf } from "../../screens/game/quest.jsx";

/** @import { Tetris, Verdict } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { World } from "../../store/journey.js" */

/** A clear's name has left the well after this many more pieces. */
const CLEAR_SHOWS_PIECES = 3;
/** One who never tops out may still be stuck, so a try of this many pieces counts as lost until it is won. */
export const TRY_PIECES = 20;

export class Quest {
  /** The world that this game's stars have opened. @type {World | undefined} */
  opened;
  /** This game has won the last stage that was left to win. */
  hasEndedJourney = false;
  /** What the strip shows, so that it is drawn again only when that changes. */
  #shown = "";
  /** The lines so far, and the piece that cleared the last of them. */
  #cleared = { lines: 0, byPiece: 0 };
  /** When this try was last counted as a loss. @type {"inTime" | "late" | undefined} */
  #counted;
  #tetris;
  #plan;
  #redraw;
  #kit;

  /**
   * @param {{ tetris: Tetris, plan: Plan, redraw(): void }} game Its setup has stars.
   * @param {Pick<Kit, "t" | "settings" | "devices" | "journey" | "dailies">} kit
   */
  constructor({ tetris, plan, redraw }, kit) {
    this.#tetris = tetris;
    this.#plan = plan;
    this.#redraw = redraw;
    this.#kit = kit;
    this.#counted = tetris.turns() >= TRY_PIECES ? "inTime" : undefined;
    this.idea = ideaOf(plan.setup, this.verdict.goal);
  }

  get verdict() {
    return /** @type {Verdict} */ (this.#tetris.verdict());
  }

  /** What the second and the third star go by. */
  get by() {
    return this.#plan.setup.stars?.by ?? "pieces";
  }

  describe() {
    const { t, settings, devices } = this.#kit;
    const { setup, stage } = this.#plan;
    const device = devices.inUse;
    // The first world is where a player may never have met the keys. A primer teaches the gestures.
    const keys =
      stage?.startsWith("1-") && device !== "touch"
        ? { device, keys: settings.current[device], controls: controlsIn(this.#tetris) }
        : undefined;
    const { board, height, lines, pieces } = this.#tetris.state();
    if (lines !== this.#cleared.lines) this.#cleared = { lines, byPiece: pieces };
    return questOf({
      t,
      ...this.#standing,
      hasRoom: board.length <= height / 2 && pieces - this.#cleared.byPiece >= CLEAR_SHOWS_PIECES,
      idea: this.idea,
      twists: twistsOf(setup, this.idea),
      by: this.by,
      keys,
    });
  }

  /** Called after every move and every frame. */
  follow() {
    const { verdict, left, pieces, hasBegun } = this.#standing;
    const shown = String([verdict.figure, left, pieces, hasBegun]);
    if (shown !== this.#shown) this.#redraw();
    this.#shown = shown;
    if (pieces >= TRY_PIECES && verdict.status === "playing") this.#countLoss();
  }

  /** Keeps the stars of a win, or else counts the try once, and returns the stars. */
  record() {
    const { stars } = this.verdict;
    if (stars) this.#keep();
    else this.#countLoss();
    return stars;
  }

  /** One try at a daily is enough after midnight, so a try that goes on then is counted again. */
  #countLoss() {
    const { mode, seed = 0 } = this.#plan.setup;
    const when = mode === "daily" && seed < this.#kit.dailies.today ? "late" : "inTime";
    if (this.#counted !== when) this.#keep();
    this.#counted = when;
  }

  /** Stores the try as it stands. One that is still in play has no stars, and so counts as a loss. */
  #keep() {
    const { verdict } = this;
    const { journey, dailies } = this.#kit;
    const { stage, setup } = this.#plan;
    const wasComplete = journey.isComplete;
    if (stage) this.opened = journey.record(stage, verdict.stars);
    else if (setup.mode === "daily" && setup.seed) dailies.record(setup.seed, verdict, this.by);
    this.hasEndedJourney ||= journey.isComplete && !wasComplete;
  }

  /** What is left of the goal, and its whole size. A time is in whole seconds, and a duel counts the room over the bot's stack. */
  get left() {
    const { aim } = this.verdict.goal;
    const bot = aim === "duel" && this.#tetris.state().opponent;
    if (bot) return [Math.max(0, bot.height - bot.board.length), bot.height];
    const unit = aim === "time" ? 1000 : 1;
    return this.#tetris.stats().goalLeft?.map((amount) => Math.ceil(amount / unit));
  }

  get #standing() {
    const { verdict, left } = this;
    const { keys, clears } = this.#tetris.stats();
    const hasClear = clears.some(Boolean);
    return { verdict, left, pieces: this.#tetris.turns(), hasClear, hasBegun: keys > 0 };
  }
}
