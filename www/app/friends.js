// The ways into a room: by opening one, and by a friend's link.

import { Friend } from "../activities/friend/friend.js";
import { forgetLink, linkTo, takesLink } from "../core/links.js";
import { Refusal } from "../i18n/words.js";
import { Room } from "../net/room.js";
import { serversOf } from "../net/servers.js";

/** @import { Parts } from "./mount.js" */
/** @import { Kit } from "./routes.js" */

/** A chat app may encode the `=`, and a sentence may go on after the link. */
const SECRET = /^#join(?:=|%3D)([\da-f]{32})/i;

/** Opens a room, and returns its link. @type {(host: HTMLElement, parts: Parts, kit: Kit) => string} */
export function invite(host, parts, kit) {
  const servers = serversOf(host);
  const secret = crypto.randomUUID().replaceAll("-", "");
  const link = enter(secret, servers, true, parts, kit);
  forgetLink(host);
  // A phone may reload the page while its owner is sending the link. A site's own hash is left alone.
  if (!location.hash && takesLink(host, "join"))
    history.replaceState({ ...history.state, fourfallHost: secret }, "", link);
  return link;
}

/** @type {(host: HTMLElement, parts: Parts, kit: Kit, link?: string) => string} */
export function meet(host, parts, kit, link) {
  if (!link) return invite(host, parts, kit);
  const secret = SECRET.exec(link)?.[1].toLowerCase();
  if (!secret) throw new Refusal("error.joinCut");
  return enter(secret, serversOf(host), history.state?.fourfallHost === secret, parts, kit);
}

/**
 * @param {string} secret
 * @param {ReturnType<typeof serversOf>} servers
 * @param {boolean} isHost
 * @param {Parts} parts
 * @param {Kit} kit
 */
function enter(secret, servers, isHost, { switcher }, kit) {
  const link = linkTo("join", secret);
  if (switcher.current instanceof Friend && switcher.current.link === link) return link;
  const room = new Room(secret, servers);
  switcher.current.pause();
  switcher.run((signal) => new Friend({ room, link, isHost }, kit, signal));
  return link;
}
