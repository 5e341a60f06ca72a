// The only code that reaches another origin. Relays introduce those who know a room's secret, and
// from then on they talk directly, over WebRTC.

import {
  getRelaySockets,
  joinRoom,
  pauseRelayReconnection,
  resumeRelayReconnection,
  selfId,
} from "trystero";

/** @import { Meeting, Wire } from "./meeting.js" */
/** @import { Servers } from "./servers.js" */

/** Trystero picks its default relays by this id. Never change it, or two versions could not find each other. */
const APP_ID = "fourfall";
/** The largest message that is accepted from a peer. */
const MOST_BYTES = 2 ** 18;

/** The rooms of a page share their relay sockets, so those close with the last room. */
let openRooms = 0;

// A window's listeners run in the order in which they were added, so this comes before Trystero's own.
const unloading = new EventTarget();
addEventListener("pagehide", () => unloading.dispatchEvent(new Event("unloading")));

/** @implements {Wire} */
export class Room {
  id = selfId;
  /** Someone has answered through a relay, and has not been reached yet. */
  #isSighted = false;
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
      relayConfig: { urls: relays, warnOnRelayFailure: false },
      rtcConfig: iceServers && { iceServers },
      // Trystero reports a failed connection only when it gives up, which can take half a minute.
      rtcPolyfill: class extends RTCPeerConnection {
        /** @param {RTCSessionDescriptionInit} description */
        setRemoteDescription(description) {
          sight();
          return super.setRemoteDescription(description);
        }
      },
    };
    resumeRelayReconnection();
    this.#room = joinRoom(config, secret);
    // One channel keeps tapes and other messages in order.
    this.#channel = this.#room.makeAction("play");
    openRooms += 1;
  }

  /** The likely reason that no friend has arrived. @returns {"noPath" | "nobody" | "noRelay"} */
  get trouble() {
    const sockets = /** @type {WebSocket[]} */ (Object.values(getRelaySockets()));
    if (this.#isSighted) return "noPath";
    return sockets.some(({ readyState }) => readyState === WebSocket.OPEN) ? "nobody" : "noRelay";
  }

  /**
   * Passes the room's events to the meeting, and leaves when `signal` is aborted.
   * @param {Meeting} meeting
   * @param {AbortSignal} signal
   */
  serve(meeting, signal) {
    this.#room.onPeerJoin = (id) => {
      this.#isSighted = false;
      if (!signal.aborted) meeting.onJoin(id);
    };
    this.#room.onPeerLeave = (id) => {
      if (!signal.aborted) meeting.onLeave(id);
    };
    this.#channel.onMessage = (data, { peerId }) => {
      if (!signal.aborted) meeting.onMessage(peerId, data, performance.now());
    };
    signal.addEventListener("abort", () => this.#leave());
  }

  /** Calls `act` as the page goes, while a last message can still be sent. @type {(act: () => void, signal: AbortSignal) => void} */
  beforeUnloading(act, signal) {
    unloading.addEventListener("unloading", act, { signal });
  }

  /** Ignores a failure to send, because an unreachable peer is reported when it leaves. @type {Wire["send"]} */
  send(data, target) {
    this.#channel.send(data, { target }).catch(() => {});
  }

  /** @type {Wire["ping"]} */
  ping(id) {
    return this.#room.ping(id).catch(() => undefined);
  }

  /** @type {Wire["drop"]} */
  drop(id) {
    this.#room.getPeers()[id]?.close();
  }

  /** Also closes the relay sockets, which Trystero would keep open for ever. */
  async #leave() {
    await this.#room.leave();
    if (--openRooms) return;
    pauseRelayReconnection();
    for (const socket of Object.values(getRelaySockets())) socket.close();
  }
}
