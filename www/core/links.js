// A link is the page's address, and then `#replay=`, `#race=`, `#puzzle=` or `#join=` with its text.

/** @typedef {"replay" | "race" | "puzzle" | "join"} LinkKind */

/** A chat app may have encoded the `=`. @param {string} text */
export const kindOfLink = (text) =>
  /** @type {LinkKind | undefined} */ (
    /#(replay|race|puzzle|join)(=|%3D)/i.exec(text)?.[1].toLowerCase()
  );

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
  const kind = kindOfLink(location.hash);
  return kind && takesLink(host, kind) ? kind : undefined;
}

/** A reload should bring back what the player went on to, not the link. @param {HTMLElement} host */
export function forgetLink(host) {
  if (linkFor(host)) history.replaceState(history.state, "", bareAddress());
}
