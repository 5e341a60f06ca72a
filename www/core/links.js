// A link is the page's address, and then `#replay=`, `#race=` or `#join=` with its text.

/** @typedef {"replay" | "race" | "join"} LinkKind */

const bareAddress = () => location.href.split("#")[0];

/** @type {(kind: LinkKind, text: string) => string} */
export const linkTo = (kind, text) => `${bareAddress()}#${kind}=${text}`;

/** Of several games on a page, the first that can takes a link. @type {(host: HTMLElement, kind: string) => boolean} */
export function takesLink(host, kind) {
  const first = (which = "") => document.querySelector(`fourfall-game${which}`);
  return ((kind === "join" && first("[online]")) || first() || host) === host;
}

/** The kind of link in the page's address, if there is one for this element. @param {HTMLElement} host */
export function linkFor(host) {
  const kind = /^#(replay|race|join)(=|%3D)/i.exec(location.hash)?.[1].toLowerCase();
  return kind && takesLink(host, kind) ? /** @type {LinkKind} */ (kind) : undefined;
}

/** A reload should bring back what the player went on to, not the link. @param {HTMLElement} host */
export function forgetLink(host) {
  if (linkFor(host)) history.replaceState(history.state, "", bareAddress());
}
