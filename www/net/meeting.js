// Pairs two peers in a room, who then agree on terms and begin each round together.
// The host leads: it chooses the friend, the terms and the seed.

import { protocol } from "../core/engine.js";
import { Notifier } from "../core/notifier.js";
import { Reader } from "./messages.js";

/** @import { Cause, Forfeit } from "../../pkg/fourfall.js" */
/** @import { MATCH_RULES } from "../core/choices.js" */
/** @import { Message } from "./messages.js" */

/** @typedef {{ name: string, srsPlus: boolean }} Player */
/** The shares of attack are this page's, and then the friend's. @typedef {{ rules: (typeof MATCH_RULES)[number], firstTo: number, shares: number[] }} Offer */

/**
 * The connection to the other peers. A message arrives whole and in order, or not at all.
 * @typedef {object} Wire
 * @property {string} id This page's own peer id.
 * @property {(data: string | Uint8Array, to: string) => void} send
 * @property {(id: string) => Promise<number | undefined>} ping The round trip, in milliseconds.
 * @property {(id: string) => void} drop
 */

/**
 * What a meeting tells the activity that plays the rounds.
 * @typedef {object} Match
 * @property {(seed: number) => void} begin Both are ready, and both are awake.
 * @property {() => boolean} isBetweenRounds
 * @property {(tape: Uint8Array) => void} hear
 * @property {(forfeit: Forfeit) => void} stop
 */

export class Meeting extends Notifier {
  /** @type {Player | undefined} */
  friend;
  /** Why there is no friend, if that is known. @type {"full" | "older" | "newer" | undefined} */
  obstacle;
  /** The friend's connection has dropped between two rounds, and the match waits for them. */
  isFriendAway = false;
  /** How many times a friend has come. */
  pairings = 0;
  leads;
  player;
  offer;
  /** The next round's seed. New terms get a new seed and each `ready` names one, so a stale `ready` is ignored. */
  #seed = 0;
  /** @type {{ own?: number, theirs?: number }} */
  #ready = {};
  /** The seed of a round that both are ready for, until the friend says go. @type {number | undefined} */
  #starting;
  /** @type {string | undefined} */
  #friendId;
  /** `isHost` is known while a peer is free to play. @type {Map<string, { reader: Reader, isHost?: boolean }>} */
  #peers = new Map();
  #version = protocol().version;
  #isHost;
  #wire;
  #match;

  /**
   * @param {Wire} wire
   * @param {{ isHost: boolean, player: Player, offer: Offer }} own
   * @param {Match} match
   */
  constructor(wire, { isHost, player, offer }, match) {
    super();
    this.#wire = wire;
    this.#match = match;
    this.#isHost = isHost;
    this.leads = isHost;
    this.player = player;
    this.offer = offer;
  }

  get isReady() {
    return this.#ready.own === this.#seed || this.#starting !== undefined;
  }

  get isFriendReady() {
    return this.#ready.theirs === this.#seed;
  }

  /** Another guest is waiting here too, and no host. */
  get lacksHost() {
    const flags = [...this.#peers.values()].map(({ isHost }) => isHost);
    return !this.#isHost && !this.#friendId && flags.includes(false) && !flags.includes(true);
  }

  /** @param {string} id */
  onJoin(id) {
    this.#peers.set(id, { reader: new Reader() });
    this.#greet(id);
  }

  /** With no cause, the connection was lost. @type {(id: string, cause?: Cause) => void} */
  onLeave(id, cause = "cut") {
    this.#peers.delete(id);
    if (!this.#peers.size) this.obstacle = undefined;
    // A phone that is in another app loses its connection, and comes back under the same id.
    const canWait =
      cause === "cut" && this.#match.isBetweenRounds() && this.#starting === undefined;
    if (id === this.#friendId && canWait) {
      this.isFriendAway = true;
      this.#ready = {};
    } else if (id === this.#friendId) this.#unpair(cause);
    this.#chooseFriend();
    this.notify();
  }

  /** @type {(id: string, data: unknown, time: number) => void} */
  onMessage(id, data, time) {
    const peer = this.#peers.get(id);
    if (!peer) return;
    const message = peer.reader.read(data, time);
    if (message.type === "tape") {
      if (id === this.#friendId) this.#match.hear(message.bytes);
      return;
    }
    if (message.type === "fault") {
      this.onLeave(id, message.cause);
      return this.#wire.drop(id);
    }
    if (message.type === "bye") return this.onLeave(id, "left");
    if (message.type === "hello") {
      const { version, isHost, awaits } = message;
      if (id === this.#friendId && this.isFriendAway && awaits !== this.#seed) this.#unpair("cut");
      if (id === this.#friendId) this.isFriendAway = false;
      if (version === this.#version) peer.isHost = isHost;
      else this.obstacle = version < this.#version ? "older" : "newer";
      if (this.#isTakenFor(id)) this.#say({ type: "full" }, id);
    } else if (message.type === "full") {
      this.obstacle = "full";
      peer.isHost = undefined;
      if (id === this.#friendId) this.#unpair("cut");
    } else if (message.type === "terms" && id !== this.#friendId) {
      if (this.#isTakenFor(id)) this.#say({ type: "full" }, id);
      else this.#pair(id, false);
    } else if (message.type === "terms" && peer.isHost && id < this.#wire.id) {
      // Both took charge at the same moment.
      this.leads = false;
    }
    if (id === this.#friendId) this.#hearFriend(message);
    this.#chooseFriend();
    this.notify();
  }

  /** Makes this guest the host, after the host has gone. If two guests do so, the lower id leads. */
  takeCharge() {
    this.#isHost = true;
    for (const id of this.#peers.keys()) this.#greet(id);
    this.#chooseFriend();
    this.notify();
  }

  /** Sends this player's name and rotation. Does nothing once this side is ready. @param {Player} player */
  introduce(player) {
    if (this.isReady) return;
    this.player = player;
    this.#say({ type: "player", ...player });
    this.notify();
  }

  /** Sends new terms. Only the leader may, and only until it is ready. @param {Offer} offer */
  propose(offer) {
    if (this.isReady || !this.leads) return;
    this.offer = offer;
    [this.#seed] = crypto.getRandomValues(new Uint32Array(1));
    this.#say({ type: "terms", seed: this.#seed, ...offer });
    this.notify();
  }

  beReady() {
    if (!this.friend || this.isFriendAway || this.isReady) return;
    this.#ready.own = this.#seed;
    this.#say({ type: "ready", seed: this.#seed });
    this.#goIfReady();
    this.notify();
  }

  /** Asks to take back a `ready`. The friend may have begun already, so it stands until they confirm. */
  withdraw() {
    if (this.isReady) this.#say({ type: "wait", seed: this.#seed });
  }

  /** Says goodbye, because a peer can take many seconds to notice a closed connection. */
  leave() {
    for (const id of this.#peers.keys()) this.#say({ type: "bye" }, id);
  }

  /** @param {Uint8Array} tape */
  tell(tape) {
    if (this.#friendId) this.#wire.send(tape, this.#friendId);
  }

  async ping() {
    return this.#friendId ? this.#wire.ping(this.#friendId) : undefined;
  }

  /** Ends the match, and proposes the terms again with a new seed for a rematch. @param {Forfeit | null} forfeit */
  finish(forfeit) {
    if (forfeit)
      this.#say({ type: "stop", isOwnFault: forfeit.by === "first", cause: forfeit.cause });
    this.#ready = {};
    this.#starting = undefined;
    if (this.isFriendAway) this.#unpair("cut");
    this.propose(this.offer);
  }

  /** @param {Message} message */
  #hearFriend(message) {
    if (message.type === "player") {
      this.friend = { name: message.name, srsPlus: message.srsPlus };
    } else if (message.type === "terms" && !this.leads) {
      const [theirs, own] = message.shares;
      this.offer = { rules: message.rules, firstTo: message.firstTo, shares: [own, theirs] };
      this.#seed = message.seed;
    } else if (message.type === "ready") {
      this.#ready.theirs = message.seed;
      this.#goIfReady();
    } else if (message.type === "go" && message.seed === this.#starting) {
      this.#starting = undefined;
      this.#match.begin(message.seed);
    } else if (message.type === "wait" && message.seed === this.#seed) {
      this.#ready.theirs = undefined;
      this.#say({ type: "waiting", seed: this.#seed });
    } else if (message.type === "waiting" && message.seed === this.#seed) {
      this.#ready.own = undefined;
    } else if (message.type === "stop") {
      this.#match.stop({ by: message.isOwnFault ? "second" : "first", cause: message.cause });
    }
  }

  /** A ready may be old, from a phone that has since gone to sleep, so each side waits for the other's go. */
  #goIfReady() {
    if (this.#ready.own !== this.#seed || !this.isFriendReady) return;
    this.#starting = this.#seed;
    this.#seed = (this.#seed + 1) >>> 0;
    this.#say({ type: "go", seed: this.#starting });
  }

  /** @param {string} id */
  #isTakenFor(id) {
    return !!this.#friendId && id !== this.#friendId;
  }

  #chooseFriend() {
    if (this.#friendId || !this.#isHost) return;
    for (const [id, { isHost }] of this.#peers)
      if (isHost === false || (isHost && this.#wire.id < id)) return this.#pair(id, true);
  }

  /** @type {(id: string, leads: boolean) => void} */
  #pair(id, leads) {
    this.#friendId = id;
    this.pairings += 1;
    this.leads = leads;
    this.obstacle = undefined;
    this.propose(this.offer);
    // This follows the terms, because a guest ignores a peer until its terms have come.
    this.introduce(this.player);
  }

  /** @param {Cause} cause */
  #unpair(cause) {
    this.#friendId = undefined;
    this.friend = undefined;
    this.isFriendAway = false;
    this.#ready = {};
    this.#starting = undefined;
    this.leads = this.#isHost;
    this.#match.stop({ by: "second", cause });
  }

  /** @param {string} id */
  #greet(id) {
    const awaits = id === this.#friendId && this.isFriendAway ? this.#seed : undefined;
    this.#say({ type: "hello", version: this.#version, isHost: this.#isHost, awaits }, id);
  }

  /** @type {(message: Message, to?: string) => void} */
  #say(message, to = this.#friendId) {
    if (to) this.#wire.send(JSON.stringify(message), to);
  }
}
