// Opens a room: a new one, or the one that a friend's link names.

import "../i18n/later-words.js";
import { Gathering } from "../activities/room/gathering.js";
import { Invitation } from "../activities/room/invitation.js";
import { freshSeed } from "../core/engine.js";
import { linkTo, takesLink } from "../core/links.js";
import { Refusal } from "../i18n/words.js";
import { isHostedHere, markHosted, recall, remember } from "../net/memory.js";
import { serversOf } from "../net/servers.js";
import { Wire } from "../net/wire.js";
import { Keeper } from "../store/keeper.js";

export { loadWholeEngine } from "../core/whole-engine.js";

/** @import { Plan } from "../store/formats.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Opening } from "./activities.js" */

/** A chat app may encode the `=`, and a sentence may go on after the link. */
const SECRET = /#join(?:=|%3D)([\da-f]{32})/i;

/** The place of a room to invite a friend to. Throws if the element may not go online. @param {HTMLElement} host */
export function newRoom(host) {
  serversOf(host);
  const last = takesLink(host, "join") ? recall() : undefined;
  // A link that nobody has answered yet may be on its way to the friend, so it is given again.
  const isAwaited = last?.isHost && !last.isAnswered;
  const secret = isAwaited ? last.secret : crypto.randomUUID().replaceAll("-", "");
  return /** @type {const} */ ({ name: "room", link: `#join=${secret}`, isHost: true });
}

/** A place with no link opens a new room. @type {(place: PlaceNamed<"room">, opening: Opening) => void} */
export function openRoom(place, { host, parts: { switcher }, kit, run }) {
  const wanted = place.link ? place : newRoom(host);
  const secret = SECRET.exec(wanted.link ?? "")?.[1].toLowerCase();
  if (!secret) throw new Refusal("error.joinCut");
  const servers = serversOf(host);
  const link = linkTo("join", secret);
  if (switcher.current instanceof Gathering && switcher.current.link === link) return;
  const last = recall();
  const known = { name: place.name, link: `#join=${secret}` };
  // Joining shows the player's IP address to whoever made the link, so it takes a press.
  if (!wanted.isHost && !place.isJoined && last?.secret !== secret) {
    const join = (/** @type {boolean} */ watches) => kit.go({ ...known, isJoined: true, watches });
    return run(() => ({ activity: new Invitation(join, kit), place: known }));
  }
  const fresh = { secret, isHost: !!wanted.isHost, id: freshSeed(), watches: place.watches };
  const memory = { ...fresh, ...(last?.secret === secret && last) };
  const { isHost } = memory;
  const wire = new Wire(secret, servers);
  remember(memory);
  run((signal) => {
    /** @type {(plan: Plan, id: string) => Keeper} */
    const keeperOf = (plan, id) => new Keeper(plan, kit.results, undefined, id);
    const gathering = new Gathering({ wire, link, memory, keeperOf }, kit, signal);
    if (isHost) markHosted(secret, signal);
    else
      isHostedHere(secret).then((isOwn) => {
        gathering.isOwnLink = isOwn;
      });
    return { activity: gathering, place: { ...known, isHost, isJoined: true } };
  });
}
