// One match against a friend. This side plays its own well with no delay, and nothing can pause it.

import { planFor } from "../../core/engine.js";
import { gameOf } from "../../core/games.js";
import { scoreStrip } from "../../screens/game/match.jsx";
import { Cockpit } from "../play/cockpit.js";

/** @import { Forfeit } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Meeting } from "../../net/meeting.js" */
/** @import { Plan } from "../../store/formats.js" */

const TELL_MS = 50;

/** @type {(seed: number, player?: { srsPlus: boolean }) => Plan["options"]} */
const optionsOf = (seed, player) =>
  planFor({ mode: "versus", rules: "modern", seed, srsPlus: !!player?.srsPlus }).options;

export class Duel {
  isInRound = false;
  /** Each round that ends files the match anew, under one id. */
  #resultId = crypto.randomUUID();
  #isFinished = false;
  #timer = 0;
  /** @type {number | undefined} */
  #pingMs;
  #pairing;
  #meeting;
  #owner;
  #kit;

  /**
   * @param {number} seed
   * @param {Meeting} meeting
   * @param {{ exit(): unknown, rest(): unknown }} owner `rest` follows a round, and an early end.
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor(seed, meeting, owner, kit, signal) {
    const { player, friend, offer } = meeting;
    const [attack, opponentAttack] = offer.shares;
    const names = { name: player.name, opponentName: friend?.name };
    const terms = { firstTo: offer.firstTo, attack, opponentAttack, ...names };
    /** @type {Plan} */
    this.plan = { mode: "versus", options: optionsOf(seed, player), opponent: "friend", terms };
    this.tetris = gameOf(this.plan);
    this.tetris.link(optionsOf(seed, friend));
    this.#pairing = meeting.pairings;
    this.#meeting = meeting;
    this.#owner = owner;
    this.#kit = kit;
    /** @type {ConstructorParameters<typeof Cockpit>[1]} */
    const pilot = {
      exit: owner.exit,
      crash: (error) => kit.crash(error),
      hear: () => this.#follow(),
      describe: () => ({ exit: "leave", extra: scoreStrip(kit.t, this.board, this.#pingMs) }),
    };
    this.cockpit = new Cockpit(this.tetris, pilot, kit, signal);
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  get board() {
    return /** @type {NonNullable<ReturnType<typeof this.tetris.scoreboard>>} */ (
      this.tetris.scoreboard()
    );
  }

  /** Who is there for a rematch. One who has left and come back is met afresh. */
  get room() {
    const { friend, pairings, leads, isReady, isFriendReady } = this.#meeting;
    const isTogether = !!friend && pairings === this.#pairing;
    return { friend, isTogether, leads, isReady, isFriendReady };
  }

  playRound() {
    this.tetris.nextRound();
    this.tetris.setHandling(this.#kit.settings.handling);
    this.isInRound = true;
    // A hidden page gets no frames, but its timers go on.
    this.#timer = window.setInterval(() => this.#catchUp() && this.#tell(), TELL_MS);
    this.cockpit.start(true);
  }

  async showPing() {
    if (!this.isInRound) return;
    this.#pingMs = await this.#meeting.ping();
    if (this.isInRound) this.cockpit.dress();
  }

  /** @param {Uint8Array} tape */
  hear(tape) {
    this.cockpit.loop.run(performance.now(), () => this.tetris.hear(tape));
  }

  /** @param {Forfeit} forfeit */
  stop({ by, cause }) {
    this.#catchUp();
    this.tetris.forfeit(by, cause);
    this.#follow();
  }

  /** Returns whether the round still goes on. */
  #catchUp() {
    this.cockpit.loop.run(performance.now());
    return this.isInRound;
  }

  #tell() {
    this.#meeting.tell(this.tetris.tell());
  }

  #follow() {
    const { isRoundOver, isOver, forfeit } = this.board;
    if (this.#isFinished || !(this.isInRound ? isRoundOver : isOver)) return;
    if (this.isInRound) this.#tell();
    this.isInRound = false;
    this.#isFinished = isOver;
    clearInterval(this.#timer);
    this.cockpit.loop.stop();
    this.cockpit.loop.paint();
    this.cockpit.dress();
    this.#kit.results.file(this.tetris, this.plan, this.#resultId);
    if (isOver) this.#meeting.finish(forfeit);
    this.#owner.rest();
  }
}
