// Opens the links in the address of a site that embeds the game, and never changes its history.
//
// A link therefore stays in the address after the player has left it, and an invitation never enters
// it. The tab's storage holds the link that the address would show, for a reload to open instead.

import { kindOfLink, linkInAddress, takesLink } from "../core/links.js";
import { readNote, writeNote } from "../core/tab-notes.js";
import { linkOf } from "./trail.js";

/** @import { Routes } from "./routes.js" */

export class HostPage {
  #host;
  #openLink;

  /**
   * @param {HTMLElement} host
   * @param {Routes} routes
   * @param {(link: string) => Promise<unknown>} openLink
   * @param {AbortSignal} signal
   */
  constructor(host, routes, openLink, signal) {
    this.#host = host;
    this.#openLink = openLink;
    routes.watch(() => this.#note(linkOf(routes.trail)), signal);
    // Unlike hashchange, this also comes when the link that is in the address is followed again.
    addEventListener("popstate", () => this.#open(this.#ownLink), { signal });
  }

  /** Opens the link that the page was loaded with. Returns undefined if there is none. */
  openFirst() {
    /** @type {{ address: string, link?: string } | undefined} */
    const note = readNote(this.#noteName);
    return this.#open(isRevisit() && note?.address === location.href ? note.link : this.#ownLink);
  }

  /** @param {string | undefined} link */
  #open(link) {
    return link ? this.#openLink(link) : undefined;
  }

  /** The link in the address, unless it is for another game on the page. */
  get #ownLink() {
    const link = linkInAddress();
    return link && takesLink(this.#host, kindOfLink(link)) ? link : undefined;
  }

  get #noteName() {
    const games = [...document.querySelectorAll("fourfall-game")];
    return `link/${games.findIndex((game) => game === this.#host)}`;
  }

  /** @param {string | undefined} link */
  #note(link) {
    writeNote(
      this.#noteName,
      link === this.#ownLink ? undefined : { address: location.href, link },
    );
  }
}

/** Whether the page was reloaded or returned to. A link that is opened anew always counts. */
function isRevisit() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return load?.type === "reload" || load?.type === "back_forward";
}
