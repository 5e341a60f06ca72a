// Plays a replay back.

import "../i18n/later-words.js";
import { Loop } from "../core/loop.js";
import { ACTIONS } from "../input/bindings.js";
import { marksOf, reviewScreen } from "../screens/review/review.jsx";
import { sharing } from "../screens/common/sharing.jsx";
import { viewerScreen } from "../screens/viewer/viewer.jsx";
import { Activity } from "./activity.js";
import { takenOver } from "./game-places.js";
import { MENU } from "./place.js";
import { reviewing } from "./reviewing.js";

/** @import { Action, Mistake, Tetris } from "../../pkg/fourfall.js" */
/** @import { Kit } from "./kit.js" */

/** Counts of pieces that are sure to reach the start and the end of any replay. */
const TO_START = -(2 ** 31);
const TO_END = 2 ** 31 - 1;
/** A tap stays lit for this long. */
const TAP_MS = 160;
/** The end of a round stays in view for this long. */
const BETWEEN_ROUNDS_MS = 1500;

export class Viewer extends Activity {
  #speed = 1;
  /** The time in the replay. It keeps fractions of a millisecond, which slow speeds need. */
  #position = 0;
  /** When each action was last played, by the page's clock, to light its key. @type {Map<Action, number>} */
  #seen = new Map();
  /** @type {Set<string>} */
  #held = new Set();
  #tetris;
  #text;
  #length = 0;
  #round = 0;
  #rounds;
  #loop;
  #kit;
  /** The review of each round that has been shown. @type {ReturnType<typeof reviewing>[]} */
  #reviews = [];
  #beginReview;

  /**
   * @param {Tetris} tetris At the replay's end.
   * @param {Pick<Kit, "t" | "stage" | "ambience" | "settings" | "screens" | "attention" | "messages" | "go" | "back" | "crash">} kit
   * @param {AbortSignal} signal
   */
  constructor(tetris, kit, signal) {
    super();
    const { t, stage, screens, attention, messages, go, back, crash } = kit;
    this.#kit = kit;
    this.#tetris = tetris;
    this.#text = tetris.replay();
    this.#rounds = (tetris.scoreboard()?.round ?? 0) + 1;
    const summary = tetris.summary();
    this.#beginReview = (/** @type {number} */ round) =>
      reviewing({ replay: this.#text, round, summary }, kit, signal);
    this.#rewindTo(0);
    const clock = {
      advance: (/** @type {number} */ ms) => {
        if (ms) this.#moveTo(this.#position + ms * this.#speed);
      },
      msUntilChange: () => 0,
    };
    const changed = () => {
      if (this.#position < this.#end) this.#listen();
      else if (this.#round + 1 < this.#rounds) this.#showRound(this.#round + 1);
      // A jump to the end drops the last effects, which would otherwise stay frozen.
      else this.#stepPieces(TO_END);
    };
    this.#loop = new Loop(
      tetris,
      stage,
      { clock, changed, stall: () => this.pause(), crash },
      signal,
    );

    const share = sharing({ t, messages });
    const actions = {
      toggle: () => (this.#loop.isRunning ? this.pause() : this.#play()),
      seek: (/** @type {number} */ ms) => {
        this.#moveTo(ms);
        this.#showJump();
      },
      stepPieces: (/** @type {number} */ count) => this.#stepPieces(count),
      setSpeed: (/** @type {number} */ speed) => {
        this.#speed = speed;
        screens.refresh();
      },
      showRound: (/** @type {number} */ round) => this.#showRound(round),
      takeOver: () => go(takenOver(tetris)),
      review: () => go({ name: "review", round: this.#round }),
      copyLink: () => share.link(this.#text),
      save: () => share.file(this.#text),
      menu: () => go(MENU),
      back,
    };
    screens.show(() => viewerScreen({ t, ...this.#describe() }, actions));
    if (attention.isAttended) this.#play();
  }

  pause() {
    this.#loop.stop();
    this.#seen.clear();
    this.#kit.screens.refresh();
  }

  /** @type {Activity["viewOf"]} */
  viewOf = (place) => (place.name === "review" ? this.#reviewView(place.round) : undefined);

  state() {
    return this.#tetris.state();
  }

  replay() {
    return this.#text;
  }

  #describe() {
    const since = performance.now() - TAP_MS;
    return {
      ms: Math.min(this.#length, Math.floor(this.#position)),
      round: this.#round,
      rounds: this.#rounds,
      wins: this.#tetris.scoreboard()?.wins,
      length: this.#length,
      marks: marksOf(this.#reviews[this.#round].data.review).map(({ timeMs }) => timeMs),
      speed: this.#speed,
      isRunning: this.#loop.isRunning,
      held: this.#held,
      tapped: [...this.#seen].flatMap(([action, time]) => (time > since ? action : [])),
    };
  }

  get #end() {
    return this.#length + (this.#round + 1 < this.#rounds ? BETWEEN_ROUNDS_MS : 0);
  }

  /** @param {number} round */
  #rewindTo(round) {
    this.#round = round;
    this.#tetris.seekRound(round);
    this.#length = this.#tetris.state().timeMs;
    this.#tetris.seekPieces(TO_START);
    this.#position = 0;
    this.#reviews[round] ??= this.#beginReview(round);
  }

  /** @param {number} round */
  async #reviewView(round) {
    if (round !== this.#round) this.#showRound(round);
    const { t, settings, back } = this.#kit;
    settings.change({ wantsDetail: true });
    const { data, tryAgain } = this.#reviews[round];
    const { width } = this.state();
    const watch = (/** @type {Mistake} */ { turn }) => {
      back();
      this.#stepPieces(turn - this.#tetris.turns());
      this.#play();
    };
    return () => reviewScreen({ t, width, ...data }, { tryAgain, watch, back });
  }

  /** @param {number} round */
  #showRound(round) {
    this.#rewindTo(round);
    this.#showJump();
  }

  #play() {
    if (this.#position >= this.#end) this.#showRound(0);
    this.#loop.start();
    this.#kit.screens.refresh();
  }

  /** @param {number} ms */
  #moveTo(ms) {
    this.#position = Math.max(0, Math.min(this.#end, ms));
    this.#tetris.seek(Math.min(this.#length, Math.floor(this.#position)));
  }

  /** @param {number} count */
  #stepPieces(count) {
    this.#tetris.seekPieces(count);
    this.#position = this.#tetris.state().timeMs;
    this.#loop.stop();
    this.#showJump();
  }

  #showJump() {
    this.#tetris.takeEvents();
    this.#held.clear();
    this.#seen.clear();
    this.#loop.paint();
    this.#kit.screens.refresh();
  }

  #listen() {
    const events = this.#tetris.takeEvents();
    this.#kit.ambience.hear(events);
    for (const event of events) {
      if (event.type !== "input") continue;
      this.#seen.set(event.action, performance.now());
      for (const [move, [press, release]] of Object.entries(ACTIONS)) {
        if (release && event.action === press) this.#held.add(move);
        if (event.action === release) this.#held.delete(move);
      }
    }
    this.#kit.screens.refresh();
  }
}
