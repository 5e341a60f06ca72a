// Keeps the browser's history in step with the trail. Only the game's own page does this.
//
// The history has one entry for each place on the trail. An entry's state holds its depth, and all
// the places, so that a reload finds both the way back and the way forward.

import { addressWith, linkInAddress } from "../core/links.js";
import { linkOf } from "./trail.js";

/** @import { Place } from "../activities/place.js" */
/** @import { Routes } from "./routes.js" */

/** @typedef {{ depth: number, places: Place[] }} Entry */

/** @returns {Entry | undefined} */
const readEntry = () => history.state?.fourfall && JSON.parse(history.state.fourfall);

export class OwnPage {
  /** The depth of the entry at which the browser is. */
  #depth;
  /** The places of the entries. The state of any but the present entry may be out of date. */
  #places;
  #address = location.href;
  /** A `history.go` of ours has not ended yet. */
  #isTraversing = false;
  #routes;
  #openLink;

  /**
   * @param {Routes} routes
   * @param {(link: string) => Promise<unknown>} openLink
   * @param {AbortSignal} signal
   */
  constructor(routes, openLink, signal) {
    this.#routes = routes;
    this.#openLink = openLink;
    const entry = readEntry();
    this.#depth = entry?.depth ?? 0;
    // A link is not a place until it has opened, so its entry has none. A reload then tries it again.
    this.#places = entry?.places ?? [];
    this.#write("replaceState", location.href);
    routes.watch(() => this.#record(), signal);
    addEventListener("popstate", () => this.#onPop(), { signal });
  }

  /** Opens what the page was loaded with. Returns undefined if that is neither a place nor a link. */
  openFirst() {
    if (this.#places[this.#depth]) return this.#routes.returnTo(this.#places, this.#depth);
    const link = linkInAddress();
    if (link) return this.#openLink(link);
    this.#record();
    return undefined;
  }

  async #onPop() {
    const entry = readEntry();
    if (!entry) return this.#onNewEntry();
    this.#depth = entry.depth;
    this.#address = location.href;
    if (this.#isTraversing) {
      this.#isTraversing = false;
      return this.#record();
    }
    if (this.#places[entry.depth]) await this.#routes.returnTo(this.#places, entry.depth);
    if (this.#depth !== entry.depth || this.#isTraversing) return undefined;
    // A Back that only paused the game is undone by a step forward. A new entry would drop the way
    // forward, and Chrome would skip it, since no gesture in the page made it.
    if (this.#routes.depth > this.#depth) return this.#traverse();
    return this.#record();
  }

  /** The browser has made an entry of its own, for a link or an anchor that was followed. */
  #onNewEntry() {
    // To follow a link to the present address replaces the present entry.
    if (location.href !== this.#address) this.#depth += 1;
    this.#isTraversing = false;
    this.#places = this.#places.slice(0, this.#depth);
    this.#write("replaceState", location.href);
    const link = linkInAddress();
    if (link) this.#openLink(link);
  }

  /** Moves the browser to the trail's end, with new entries if that lies ahead. */
  #record() {
    const { places, depth } = this.#routes;
    this.#places = places;
    if (this.#isTraversing) return;
    if (this.#depth > depth) return this.#traverse();
    const address = () => addressWith(linkOf(places.slice(0, this.#depth + 1)));
    this.#write("replaceState", address());
    while (this.#depth < depth) {
      this.#depth += 1;
      this.#write("pushState", address());
    }
  }

  #traverse() {
    this.#isTraversing = true;
    history.go(this.#routes.depth - this.#depth);
  }

  /** @type {(method: "pushState" | "replaceState", address: string) => void} */
  #write(method, address) {
    const fourfall = JSON.stringify({ depth: this.#depth, places: this.#places });
    history[method]({ fourfall }, "", address);
    this.#address = location.href;
  }
}
