// Joins the engine's room to its connections and to the clock. The protocol is all in the engine.

import { Notifier } from "../core/notifier.js";
import { Room } from "../core/whole-engine.js";

/** @import { Arrival, Outlook, Tetris, Wish } from "../../pkg/fourfall.js" */
/** @import { Wire } from "./wire.js" */

/** How often a page tells what is new: in a round, and otherwise. */
const ROUND_MS = 50;
const IDLE_MS = 250;
/** The timers of a hidden page are slow, so a message may stand in for one that is this late. */
const LATE_MS = 40;

/** Its watchers hear when the outlook has changed. */
export class Meeting extends Notifier {
  /** @type {Outlook} */
  outlook;
  /** The game on the screen, and a way to bring it up to now and then work on it. @type {{ tetris: Tetris, run(work: () => unknown): void } | undefined} */
  shown;
  #time = performance.now();
  #timer = 0;
  #hasLeft = false;
  #room;
  #wire;

  /**
   * @param {Wire} wire
   * @param {Arrival} arrival
   * @param {AbortSignal} signal
   */
  constructor(wire, arrival, signal) {
    super();
    const room = new Room(arrival);
    this.#room = room;
    this.#wire = wire;
    this.outlook = /** @type {Outlook} */ (room.takeOutlook());
    const noteVisibility = () => {
      room.setHidden(document.hidden);
      this.#pump();
    };
    document.addEventListener("visibilitychange", noteVisibility, { signal });
    wire.beforeUnloading(() => this.#leave(), signal);
    signal.addEventListener("abort", () => this.#leave());
    /** @type {Parameters<Wire["serve"]>[0]} */
    const listener = {
      connect: (peer) => this.#pump(() => room.connect(peer)),
      disconnect: (peer) => room.disconnect(peer),
      receive: (peer, bytes) => {
        const waitedMs = performance.now() - this.#time;
        // The time of a sleep has to pass before all that came during it is read.
        if (waitedMs > IDLE_MS) this.#pump();
        if (!room.receive(peer, bytes)) wire.drop(peer);
        if (!this.#isInRound || (document.hidden && waitedMs >= LATE_MS)) this.#pump();
      },
    };
    wire.serve(listener, signal);
    noteVisibility();
  }

  /** @param {Wish} wish */
  wish(wish) {
    this.#pump(() => this.#room.wish(wish));
  }

  /** The match that goes on, or else the last. */
  game() {
    return /** @type {Tetris} */ (this.#room.game());
  }

  get #isInRound() {
    return this.outlook.bout?.isRoundOver === false;
  }

  /** Lets the time pass, makes a change, and passes on all that has come of both. @param {() => unknown} [change] */
  #pump(change) {
    if (this.#hasLeft) return;
    const ms = Math.floor(performance.now() - this.#time);
    this.#time += ms;
    change?.();
    this.#room.advance(ms);
    this.#sync();
    const outlook = this.#room.takeOutlook();
    this.outlook = outlook ?? this.outlook;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#pump(), this.#isInRound ? ROUND_MS : IDLE_MS);
    if (outlook) this.notify();
  }

  #sync() {
    const { shown } = this;
    shown?.run(() => this.#room.sync(shown.tetris));
    this.#room.post(this.#wire.send);
  }

  /** Says goodbye, because a peer can take many seconds to notice a closed connection. */
  #leave() {
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    clearTimeout(this.#timer);
    this.#sync();
    this.#room.leave();
    this.#sync();
  }
}
