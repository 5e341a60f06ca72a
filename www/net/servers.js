// The servers for play by link: those that a site names, or else ours.

import * as v from "valibot";
import { isOn } from "../core/flags.js";
import { Refusal } from "../i18n/words.js";

/** @typedef {{ relays: string[], iceServers: RTCIceServer[] }} Servers */

/** Two versions of the game meet only on a relay that both have, so change one at a time. */
const RELAYS = [
  "wss://nos.lol",
  "wss://relay.nostrmap.net",
  "wss://cdn.satellite.earth",
  "wss://nostr.robosats.org",
  "wss://relay.routstr.com",
];
const ICE_SERVERS = [{ urls: ["stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"] }];

const RELAY = v.pipe(v.string(), v.regex(/^wss?:\/\/[^#]+$/i), v.url());

/**
 * Throws if the element is not `online`, if the browser cannot connect, or if a list is bad.
 * @param {HTMLElement} host
 * @returns {Servers}
 */
export function serversOf(host) {
  if (!isOn(host, "online")) throw new Refusal("error.notOnline");
  if (!isSecureContext) throw new Refusal("error.insecure");
  if (!globalThis.RTCPeerConnection) throw new Refusal("error.needsWebRtc");
  const relays = host.getAttribute("relays")?.trim().split(/\s+/) ?? RELAYS;
  const found = relays.find((relay) => !v.is(RELAY, relay));
  if (found !== undefined) throw new Refusal("error.relays", { found });
  const json = host.getAttribute("ice-servers");
  return { relays, iceServers: json === null ? ICE_SERVERS : readIceServers(json) };
}

/** Lets RTCPeerConnection validate the list, which contacts none of the servers. @param {string} json */
function readIceServers(json) {
  try {
    const iceServers = JSON.parse(json);
    new RTCPeerConnection({ iceServers }).close();
    return iceServers;
  } catch (error) {
    throw new Refusal("error.iceServers", { cause: Object(error).message });
  }
}
