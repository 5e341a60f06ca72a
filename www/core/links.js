// A link is the page's address, and then `#replay=`, `#race=`, `#puzzle=` or `#join=` with its text.

/** @typedef {"replay" | "race" | "puzzle" | "join"} LinkKind */

/** A chat app may have encoded the `=`. @param {string} text */
export const kindOfLink = (text) =>
  /** @type {LinkKind | undefined} */ (
    /#(replay|race|puzzle|join)(=|%3D)/i.exec(text)?.[1].toLowerCase()
  );

/** The page's address, with this fragment in place of its own. */
export const addressWith = (fragment = "") => location.href.split("#")[0] + fragment;

/** @type {(kind: LinkKind, text: string) => string} */
export const linkTo = (kind, text) => addressWith(`#${kind}=${text}`);

/** The fragment of the page's address, if it is one of our links. */
export const linkInAddress = () => (kindOfLink(location.hash) ? location.hash : undefined);

/** Of several games on a page, the first that can open a link takes it. @type {(host: HTMLElement, kind?: LinkKind) => boolean} */
export function takesLink(host, kind) {
  const first = (which = "") => document.querySelector(`fourfall-game${which}`);
  return ((kind === "join" && first("[online]")) || first() || host) === host;
}
