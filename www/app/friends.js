// The ways into a room: by opening one, and by a friend's link.

import { Friend } from "../activities/friend/friend.js";
import { forgetLink, linkTo, takesLink } from "../core/links.js";
import { Refusal } from "../i18n/words.js";
import { isHostedHere, markHosted, recall, remember } from "../net/memory.js";
import { Room } from "../net/room.js";
import { serversOf } from "../net/servers.js";

/** @import { Memory } from "../net/memory.js" */
/** @import { Parts } from "./mount.js" */
/** @import { Kit } from "./routes.js" */

/** A chat app may encode the `=`, and a sentence may go on after the link. */
const SECRET = /#join(?:=|%3D)([\da-f]{32})/i;

/** Opens a room, and returns its link. @type {(host: HTMLElement, parts: Parts, kit: Kit) => string} */
export function invite(host, parts, kit) {
  const servers = serversOf(host);
  const last = takesLink(host, "join") ? recall() : undefined;
  // A link that nobody has answered yet may be on its way to the friend.
  const isAwaited = last?.isHost && !last.shares;
  const secret = isAwaited ? last.secret : crypto.randomUUID().replaceAll("-", "");
  const link = linkTo("join", secret);
  forgetLink(host);
  // A phone may reload the page while its owner is sending the link. A site's own hash is left alone.
  if (!location.hash && takesLink(host, "join")) history.replaceState(history.state, "", link);
  return enter({ secret, isHost: true }, servers, parts, kit);
}

/** @type {(host: HTMLElement, parts: Parts, kit: Kit, link?: string) => string} */
export function meet(host, parts, kit, link) {
  if (!link) return invite(host, parts, kit);
  const secret = SECRET.exec(link)?.[1].toLowerCase();
  if (!secret) throw new Refusal("error.joinCut");
  const last = recall();
  const memory = last?.secret === secret ? last : { secret, isHost: false };
  return enter(memory, serversOf(host), parts, kit);
}

/**
 * @param {Memory} memory
 * @param {ReturnType<typeof serversOf>} servers
 * @param {Parts} parts
 * @param {Kit} kit
 */
function enter(memory, servers, { switcher }, kit) {
  const { secret, isHost } = memory;
  const link = linkTo("join", secret);
  if (switcher.current instanceof Friend && switcher.current.link === link) return link;
  const room = new Room(secret, servers);
  remember({ ...memory, hasForfeited: false });
  switcher.current.pause();
  switcher.run((signal) => {
    const friend = new Friend({ room, link, memory }, kit, signal);
    if (isHost) markHosted(secret, signal);
    else isHostedHere(secret).then((isOwn) => isOwn && friend.caution("ownLink"));
    return friend;
  });
  return link;
}
