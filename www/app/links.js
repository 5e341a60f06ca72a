// A replay's link is the page's address, `#replay=` and the text.

/** The replay in the page's address. Of several games, the first takes it. @param {HTMLElement} host */
export function linkedReplay(host) {
  const isFirst = (document.querySelector("fourfall-game") ?? host) === host;
  return isFirst && /^#replay(=|%3D)/i.test(location.hash) ? location.hash : undefined;
}

/** A reload should bring back what the player went on to, not the link. @param {HTMLElement} host */
export function forgetLink(host) {
  if (linkedReplay(host)) history.replaceState(history.state, "", location.href.split("#")[0]);
}
