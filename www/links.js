// A replay's link is the page's address, `#replay=` and the text.

const MARK = "#replay=";

/** @param {string} replay */
export const linkTo = (replay) => location.href.split("#")[0] + MARK + replay;

/** The replay in the page's address. Of several games, the first takes it. @param {HTMLElement} host */
export function linkedReplay(host) {
  const isFirst = (document.querySelector("fourfall-game") ?? host) === host;
  // A link that was wrapped in a mail arrives with its line breaks escaped.
  return isFirst && location.hash.startsWith(MARK)
    ? location.hash.replace(/%(20|0A|0D|09)/gi, "")
    : undefined;
}

/** A reload should bring back what the player went on to, not the link. @param {HTMLElement} host */
export function forgetLink(host) {
  if (linkedReplay(host)) history.replaceState(history.state, "", location.href.split("#")[0]);
}
