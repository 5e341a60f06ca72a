// The connections of a room. Relays introduce those who know its secret, and from then on they talk
// directly, over WebRTC. This folder has the only code that reaches another origin.

import { createTopicStrategy } from "@trystero-p2p/core";
import * as v from "valibot";
import { protocol } from "../core/engine.js";
import { Relay } from "./relay.js";

/** @import { Servers } from "./servers.js" */

/** Never change it, or two versions could not find each other. */
const APP_ID = "fourfall";
/** The most that is put together from a peer's parts. The engine takes less. */
const MOST_BYTES = 2 ** 18;
const ANNOUNCE_MS = 20_000;
/** Every version begins with this, as text. All else is bytes, for the engine. */
const GREETING = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.literal("hello"), version: v.number() }),
);

// A window's listeners run in the order in which they were added, so this comes before Trystero's own.
const unloading = new EventTarget();
addEventListener("pagehide", () => unloading.dispatchEvent(new Event("unloading")));

/**
 * @typedef {object} Listener
 * @property {(peer: string) => unknown} connect The peer has this version.
 * @property {(peer: string) => unknown} disconnect
 * @property {(peer: string, bytes: Uint8Array) => void} receive
 */

export class Wire {
  /** Someone has answered through a relay, and has not been reached yet. */
  #isSighted = false;
  /** The protocol of each peer who has greeted. @type {Map<string, number>} */
  #versions = new Map();
  /** What is on its way to each peer. @type {Map<string, Promise<unknown>>} */
  #sending = new Map();
  #relays;
  #room;
  #channel;

  /**
   * @param {string} secret
   * @param {Servers} servers
   */
  constructor(secret, { relays, iceServers }) {
    const sight = () => {
      this.#isSighted = true;
    };
    const config = {
      appId: APP_ID,
      password: secret,
      maxReceiveBytes: MOST_BYTES,
      rtcConfig: { iceServers },
      // Trystero reports a failed connection only when it gives up, which can take half a minute.
      rtcPolyfill: class extends RTCPeerConnection {
        /** @param {RTCSessionDescriptionInit} description */
        setRemoteDescription(description) {
          sight();
          return super.setRemoteDescription(description);
        }
      },
    };
    this.#relays = relays.map((url) => new Relay(url));
    this.#room = strategyOver(this.#relays)(config, secret);
    this.#channel = this.#room.makeAction("play");
  }

  /** Whether somebody is there who has another version. */
  get mismatch() {
    const { version } = protocol();
    const other = [...this.#versions.values()].find((it) => it !== version);
    if (other === undefined) return undefined;
    return other < version ? "older" : "newer";
  }

  /** The likely reason that nobody has arrived. */
  get trouble() {
    const open = this.#relays.filter(({ isOpen }) => isOpen);
    if (this.#isSighted) return "noPath";
    if (!open.length) return "noRelay";
    return open.every(({ refuses }) => refuses) ? "refused" : "nobody";
  }

  /** Passes on what happens, and leaves when `signal` is aborted. @type {(listener: Listener, signal: AbortSignal) => void} */
  serve(listener, signal) {
    const { version } = protocol();
    this.#room.onPeerJoin = (peer) => {
      this.#isSighted = false;
      // The first release reads no greeting that lacks `isHost`.
      this.send(peer, JSON.stringify({ type: "hello", version, isHost: false }));
    };
    this.#room.onPeerLeave = (peer) => {
      this.#versions.delete(peer);
      this.#sending.delete(peer);
      if (!signal.aborted) listener.disconnect(peer);
    };
    this.#channel.onMessage = (data, { peerId: peer }) => {
      if (signal.aborted) return;
      if (data instanceof Uint8Array) return listener.receive(peer, data);
      const { success, output } = v.safeParse(GREETING, data);
      if (!success || this.#versions.has(peer)) return;
      this.#versions.set(peer, output.version);
      if (output.version === version) listener.connect(peer);
    };
    signal.addEventListener("abort", () => this.#leave());
  }

  /** Calls `act` as the page goes, while a last message can still be sent. @type {(act: () => void, signal: AbortSignal) => void} */
  beforeUnloading(act, signal) {
    unloading.addEventListener("unloading", act, { signal });
  }

  /**
   * Each message waits for the one before, which Trystero could let it overtake. A failure is
   * ignored, because a peer who cannot be reached is reported when it leaves.
   * @type {(target: string, data: string | Uint8Array) => void}
   */
  send = (target, data) => {
    const before = this.#sending.get(target) ?? Promise.resolve();
    const sent = before.then(() => this.#channel.send(data, { target })).catch(() => {});
    this.#sending.set(target, sent);
  };

  /** The milliseconds there and back. @param {string} peer */
  ping(peer) {
    return this.#room.ping(peer).catch(() => undefined);
  }

  /** @param {string} peer */
  drop(peer) {
    this.#room.getPeers()[peer]?.close();
  }

  async #leave() {
    for (const relay of this.#relays) relay.close();
    // A goodbye gets a moment to go out, and no more.
    const patience = new Promise((resolve) => setTimeout(resolve, 500));
    await Promise.race([Promise.all(this.#sending.values()), patience]);
    await this.#room.leave();
  }
}

/** @param {Relay[]} relays */
const strategyOver = (relays) =>
  createTopicStrategy({
    steadyAnnounceIntervalMs: ANNOUNCE_MS,
    init: () => relays.map(({ ready }) => ready),
    subscribeTopic: (/** @type {Relay} */ relay, topic, hear) =>
      relay.listen(topic, (content) => hear(topic, content)),
    publishTopic(relay, topic, message, { kind }) {
      const text = typeof message === "string" ? message : JSON.stringify(message);
      return kind === "announce" ? relay.announce(topic, text) : relay.publish(topic, text);
    },
  });
