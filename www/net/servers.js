// The servers that a site names for play by link.

import * as v from "valibot";
import { Refusal } from "../i18n/words.js";

/** What is left out is Trystero's default. @typedef {{ relays?: string[], iceServers?: RTCIceServer[] }} Servers */

const RELAY = v.pipe(v.string(), v.regex(/^wss?:\/\/[^#]+$/i), v.url());

/**
 * Throws unless the element may go online, and can.
 * @param {HTMLElement} host
 * @returns {Servers}
 */
export function serversOf(host) {
  if (!host.hasAttribute("online")) throw new Refusal("error.notOnline");
  if (!isSecureContext) throw new Refusal("error.insecure");
  if (!globalThis.RTCPeerConnection) throw new Refusal("error.needsWebRtc");
  const relays = host.getAttribute("relays")?.trim().split(/\s+/);
  const found = relays?.find((relay) => !v.is(RELAY, relay));
  if (found !== undefined) throw new Refusal("error.relays", { found });
  const json = host.getAttribute("ice-servers");
  return { relays, iceServers: json === null ? undefined : readIceServers(json) };
}

/** The browser is the judge of the list, and contacts none of it for that. @param {string} json */
function readIceServers(json) {
  try {
    const iceServers = JSON.parse(json);
    new RTCPeerConnection({ iceServers }).close();
    return iceServers;
  } catch (error) {
    throw new Refusal("error.iceServers", { cause: Object(error).message });
  }
}
