// Knows where the player is, and makes every move from one place to another.
//
// Of the trail, the last activity runs, and the screens that follow it are open over it. An activity
// is prepared before the last one ends, so a place that cannot be opened costs the player nothing.

import { MENU } from "../activities/place.js";
import { isOn } from "../core/flags.js";
import { Notifier } from "../core/notifier.js";
import { openActivity } from "./activities.js";
import { isActivity, isSame, trailTo } from "./trail.js";

/** @import { Activity } from "../activities/activity.js" */
/** @import { Kit } from "../activities/kit.js" */
/** @import { ActivityPlace, Place, ScreenPlace } from "../activities/place.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Opening } from "./activities.js" */
/** @import { Failures } from "./failures.js" */
/** @import { Parts } from "./mount.js" */

export class Routes extends Notifier {
  /** The trail, followed by the places that Forward leads to. @type {Place[]} */
  places = [];
  /** The index in `places` of the activity that runs. */
  #base = -1;
  /** @type {Activity | undefined} */
  #activity;
  /** The open screens, one for each place that follows the activity's. @type {View[]} */
  #views = [];
  /** The move that is under way. A later one replaces it. @type {symbol | undefined} */
  #move;
  /** Whether the trail has changed since the watchers were told. */
  #hasMoved = false;
  #host;
  #parts;
  #failures;
  /** @type {Kit} */
  #kit;

  /**
   * @param {HTMLElement} host
   * @param {Parts} parts
   * @param {Failures} failures
   * @param {(type: string, detail: object | null) => void} emit
   * @param {AbortSignal} signal
   */
  constructor(host, parts, failures, emit, signal) {
    super();
    this.#host = host;
    this.#parts = parts;
    this.#failures = failures;
    this.#kit = {
      ...parts,
      go: this.go,
      back: this.back,
      isOwnPage: () => isOn(this.#host, "own-page"),
      crash: (error, plan) =>
        failures.halt("failure.crash", error, () => this.go(plan ? { name: "game", plan } : MENU)),
      emit: (type, detail) => emit(type, detail ?? parts.switcher.current.state()),
    };
    parts.screens.watch(() => this.#forgetClosedScreens(), signal);
  }

  /** The index in `places` of where the player is. */
  get depth() {
    return this.#base + this.#views.length;
  }

  get trail() {
    return this.places.slice(0, this.depth + 1);
  }

  /**
   * Resolves to whether the player has arrived. A failure is shown, and not thrown.
   * The menu and a game need no download, so they have begun when this returns.
   * @param {Place} place
   */
  go = (place) => {
    const trail = this.#fenced(trailTo(this.trail, place));
    const isOnKnownWay = trail.every((it, index) => isSame(it, this.places[index]));
    return this.#moveTo(isOnKnownWay ? this.places : trail, trail.length - 1);
  };

  back = () => (this.depth > 1 ? this.#moveTo(this.places, this.depth - 1) : this.go(MENU));

  /** In an element that shows one challenge alone, that stands in for the menu. @param {Place[]} trail */
  #fenced(trail) {
    const { challenge: code } = this.#parts.settings.site;
    return code && trail.length === 1 ? trailTo(trail, { name: "challenge", code }) : trail;
  }

  /**
   * Follows the browser to an entry of its history. One step back first closes the top screen as
   * Escape does, or pauses a running game, so the player may end up short of that entry.
   * @type {(places: Place[], depth: number) => Promise<unknown>}
   */
  async returnTo(places, depth) {
    const { screens, switcher } = this.#parts;
    if (depth === this.depth - 1) {
      if (screens.isStacked) return screens.back();
      if (switcher.current.interrupt()) return undefined;
    }
    this.#failures.dismiss();
    return this.#moveTo(places, depth);
  }

  /** @type {(places: Place[], depth: number) => Promise<boolean>} */
  async #moveTo(places, depth) {
    const move = Symbol();
    this.#move = move;
    const base = places.findLastIndex((place, index) => index <= depth && isActivity(place));
    const wanted = [...places];
    try {
      if (!this.#isRunning(wanted[base])) {
        const loading = this.#openActivity(wanted, base);
        if (loading) await loading;
        if (this.#move !== move || !this.#isRunning(wanted[base])) return false;
      }
      this.#closeScreensOff(wanted, depth);
      while (this.depth < depth) {
        const index = this.depth + 1;
        await this.#openScreen(wanted, index);
        if (this.#move !== move || this.depth !== index) return false;
      }
      return true;
    } catch (error) {
      this.#failures.refuse(error);
      return false;
    } finally {
      if (this.#move === move) this.#move = undefined;
      this.#report();
    }
  }

  /** After a crash, the place is still on the trail, but its activity has ended. @param {Place} place */
  #isRunning(place) {
    return (
      isSame(place, this.places[this.#base]) && this.#activity === this.#parts.switcher.current
    );
  }

  /** @type {(places: Place[], index: number) => Promise<unknown> | void} */
  #openActivity(places, index) {
    const { switcher } = this.#parts;
    /** @type {Opening} */
    const opening = {
      host: this.#host,
      parts: this.#parts,
      kit: this.#kit,
      from: places[index - 1],
      load: (loading, use) => {
        switcher.current.pause();
        return this.#load(loading, use);
      },
      run: (begin) => {
        this.#activity = switcher.run((signal) => {
          const { activity, place } = begin(signal);
          places[index] = place;
          return activity;
        });
        this.places = places;
        this.#base = index;
        this.#views = [];
        this.#hasMoved = true;
      },
    };
    return openActivity(/** @type {ActivityPlace} */ (places[index]), opening);
  }

  /** Closes the screens that are not on the way to `places[depth]`. @type {(places: Place[], depth: number) => void} */
  #closeScreensOff(places, depth) {
    const isOnTheWay = (/** @type {Place} */ place, /** @type {number} */ index) =>
      index <= depth && isSame(place, places[index]);
    const firstOff = this.trail.findIndex(
      (it, index) => index > this.#base && !isOnTheWay(it, index),
    );
    if (firstOff >= 0) this.#parts.screens.close(...this.#views.slice(firstOff - this.#base - 1));
  }

  /** @type {(places: Place[], index: number) => Promise<unknown>} */
  #openScreen(places, index) {
    const { screens, store, switcher } = this.#parts;
    const place = /** @type {ScreenPlace} */ (places[index]);
    const show = (/** @type {View} */ view) => {
      this.places = places;
      this.#views.push(view);
      this.#hasMoved = true;
      screens.push(view);
    };
    switcher.current.pause();
    const ownView = switcher.current.viewOf(place);
    if (ownView) return this.#load(ownView, show);
    return this.#load(import(/* webpackChunkName: "places" */ "./screens.js"), ({ viewOf }) => {
      const amend = (/** @type {Place} */ amended) => this.#amend(index, amended);
      const isOnline = isOn(this.#host, "online");
      show(viewOf(place, { ...this.#kit, store, isOnline, amend }));
      // Another tab may have changed what is stored.
      store.sync();
    });
  }

  /** Uses what was loaded, unless another move has begun by then. @type {Opening["load"]} */
  #load(loading, use) {
    const move = this.#move;
    return this.#failures.load(loading, use, () => this.#move === move);
  }

  /** @type {(index: number, place: Place) => void} */
  #amend(index, place) {
    this.places = this.places.with(index, place);
    this.#hasMoved = true;
    this.#report();
  }

  /** An activity closes the screens over it when it goes on, as a game does when it resumes. */
  #forgetClosedScreens() {
    const open = this.#views.filter((view) => this.#parts.screens.has(view));
    if (open.length === this.#views.length) return;
    this.#views = open;
    this.#hasMoved = true;
    this.#report();
  }

  /** The watchers hear of a move once, when it has ended. */
  #report() {
    if (this.#move || !this.#hasMoved) return;
    this.#hasMoved = false;
    this.notify();
  }
}
