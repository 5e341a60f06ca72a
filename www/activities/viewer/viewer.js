// Plays a replay back.

import { loadChunk } from "../../core/chunks.js";
import "../../i18n/later-words.js";
import { Loop } from "../../core/loop.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { viewerScreen } from "../../screens/viewer/viewer.jsx";
import { Activity } from "../activity.js";
import { takenOver } from "../game-places.js";
import { MENU } from "../place.js";
import { bookmarkIn } from "../reviewing.js";
import { KeyLights } from "./key-lights.js";
import { Reviews } from "./reviews.js";

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { PlaceNamed } from "../place.js" */
/** @import { Kit } from "../kit.js" */

/** Counts of pieces that are sure to reach the start and the end of any replay. */
const TO_START = -(2 ** 31);
const TO_END = 2 ** 31 - 1;
/** The end of a round stays in view for this long. */
const BETWEEN_ROUNDS_MS = 1500;

export class Viewer extends Activity {
  #speed = 1;
  /** The time in the replay. It keeps fractions of a millisecond, which slow speeds need. */
  #position = 0;
  #lights = new KeyLights();
  #tetris;
  #text;
  #length = 0;
  #round = 0;
  /** The seat through whose eyes it is seen. */
  #seat = 0;
  #rounds;
  #loop;
  #kit;
  #reviews;

  /**
   * @param {Tetris} tetris At the replay's end.
   * @param {PlaceNamed<"replay">} place
   * @param {Pick<Kit, "t" | "devices" | "notes" | "stage" | "ambience" | "settings" | "screens" | "attention" | "messages" | "go" | "back" | "crash">} kit
   * @param {AbortSignal} signal
   */
  constructor(tetris, { isOwn = false, at }, kit, signal) {
    super();
    const { t, stage, screens, attention, messages, go, back, crash } = kit;
    this.#kit = kit;
    this.#tetris = tetris;
    this.#text = tetris.replay();
    this.#rounds = (tetris.scoreboard()?.round ?? 0) + 1;
    const summary = tetris.summary();
    this.#reviews = new Reviews({ replay: this.#text, summary, isOwn }, kit, signal);
    this.#rewindTo(at?.round ?? 0);
    if (isOwn) this.#reviews.workThroughAll();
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
      else this.#showEnd();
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
      swap:
        summary.seats.length > 1
          ? () => this.#takeSeat((this.#seat + 1) % summary.seats.length)
          : undefined,
      review: () => {
        this.#reviews.of(this.#round).bookmark();
        go({ name: "review", round: this.#round });
      },
      copyLink: () => share.link(this.#text),
      copyFumen: () => {
        const importing = import(/* webpackChunkName: "game-fumen" */ "../../core/game-fumen.js");
        const code = loadChunk(importing).then(({ fumenOfGame }) => fumenOfGame(tetris));
        share.text(code).catch((error) => messages.tell(t.error(error)));
      },
      save: () => share.file(this.#text),
      menu: () => go(MENU),
      back,
    };
    screens.show(() => viewerScreen({ t, ...this.#describe() }, actions));
    if (at) {
      this.#takeSeat(at.seat);
      this.#stepPieces(at.turn);
    }
    if (attention.isAttended) this.#play();
  }

  pause() {
    this.#loop.stop();
    this.#lights.forgetTaps();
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
    const { review } = this.#reviews.of(this.#round).seats[this.#seat];
    return {
      ms: Math.min(this.#length, Math.floor(this.#position)),
      round: this.#round,
      rounds: this.#rounds,
      wins: this.#isGroup ? undefined : this.#tetris.scoreboard()?.wins,
      length: this.#length,
      marks: review?.cards.map((piece) => review.grades.moves[piece].timeMs) ?? [],
      speed: this.#speed,
      isRunning: this.#loop.isRunning,
      held: this.#lights.held,
      tapped: this.#lights.tapped,
    };
  }

  get #isGroup() {
    return this.#tetris.statuses().length > 2;
  }

  #showEnd() {
    this.#stepPieces(TO_END);
    if (!this.#isGroup) return;
    this.#tetris.seekRound(this.#round);
    this.#position = this.#length;
    this.#showJump();
  }

  get #end() {
    return this.#length + (this.#round + 1 < this.#rounds ? BETWEEN_ROUNDS_MS : 0);
  }

  /** @param {number} round */
  #rewindTo(round) {
    this.#round = round;
    this.#tetris.seekRound(round);
    // In a group, the others play on after the first well has topped out.
    const times = this.#tetris
      .statuses()
      .map((_, seat) => this.#tetris.seatState(seat)?.timeMs ?? 0);
    this.#length = times.length > 2 ? Math.max(...times) : times[0];
    this.#tetris.seekPieces(TO_START);
    this.#position = 0;
  }

  /** Seats count from the one that is first now. @param {number} seat */
  #takeSeat(seat) {
    const count = this.#tetris.statuses().length;
    this.#tetris.takeSeat((seat - this.#seat + count) % count);
    this.#seat = seat;
    const position = this.#position;
    this.#rewindTo(this.#round);
    this.#moveTo(position);
    this.#showJump();
  }

  /** @param {number} first The round to begin with, unless the player has been here before. */
  async #reviewView(first) {
    const round = bookmarkIn(this.#text)?.round ?? first;
    if (round !== this.#round) this.#showRound(round);
    this.#kit.settings.change({ wantsDetail: true });
    const well = this.state();
    const showRound = (/** @type {number} */ round) => {
      this.#showRound(round);
      this.#reviews.of(round).bookmark();
    };
    return () => this.#reviews.screenOf(this.#round, well, showRound);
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
    this.#lights.forgetAll();
    this.#loop.paint();
    this.#kit.screens.refresh();
  }

  #listen() {
    const events = this.#tetris.takeEvents();
    this.#kit.ambience.hear(events);
    this.#lights.hear(events);
    this.#kit.screens.refresh();
  }
}
