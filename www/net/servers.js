// The servers that a site names for play by link.

import * as v from "valibot";
import { isOn } from "../core/flags.js";
import { Refusal } from "../i18n/words.js";

/** A list that is left out takes Trystero's default. @typedef {{ relays?: string[], iceServers?: RTCIceServer[] }} Servers */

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
  const relays = host.getAttribute("relays")?.trim().split(/\s+/);
  const found = relays?.find((relay) => !v.is(RELAY, relay));
  if (found !== undefined) throw new Refusal("error.relays", { found });
  const json = host.getAttribute("ice-servers");
  return { relays, iceServers: json === null ? undefined : readIceServers(json) };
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
