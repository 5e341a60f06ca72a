// Loads the engine, and opens the element as its attributes, the page's link and the store ask.

import { isStale, lastGame, savedGame } from "../activities/game-places.js";
import { MENU } from "../activities/place.js";
import { loadEngine } from "../core/engine.js";
import { isOn } from "../core/flags.js";
import { addressWith } from "../core/links.js";
import { loadChunk } from "../core/chunks.js";
import { loadTypeface } from "../core/typeface.js";
import { learnLayout } from "../input/names.js";
import { loadingScreen } from "../screens/status/status.jsx";
import { importRooms } from "./activities.js";
import { readAttributes } from "./attributes.js";
import { Failures } from "./failures.js";
import { HostPage } from "./host-page.js";
import { placeOfLink, placeOfReplay } from "./linked-places.js";
import { OwnPage } from "./own-page.js";
import { Routes } from "./routes.js";
import { planOfStart } from "./site-games.js";

/** @import { Place } from "../activities/place.js" */
/** @import { StartOptions } from "../fourfall.js" */
/** @import { Key } from "../i18n/words.js" */
/** @import { Parts } from "./mount.js" */

export class Startup {
  isLoaded = false;
  #host;
  #parts;
  #signal;
  #failures;
  #routes;

  /**
   * @param {HTMLElement} host
   * @param {Parts} parts
   * @param {(type: string, detail: object | null) => void} emit
   * @param {AbortSignal} signal
   */
  constructor(host, parts, emit, signal) {
    this.#host = host;
    this.#parts = parts;
    this.#signal = signal;
    this.#failures = new Failures(parts, emit, signal);
    this.#routes = new Routes(host, parts, this.#failures, emit, signal);
    this.ready = this.#load();
    parts.root.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    parts.root.addEventListener("drop", (event) => this.#onDrop(event));
    // Read other tabs' changes when the player returns or a screen shows. During play it would cost frames.
    const catchUp = (/** @type {boolean} */ readsAll) => {
      if (this.isLoaded && !document.hidden) parts.saves.survey({ readsAll });
    };
    parts.attention.watch(() => {
      if (parts.attention.isAttended) catchUp(true);
    }, signal);
    parts.store.watchOtherTabs(() => {
      if (parts.screens.top) catchUp(false);
    }, signal);
  }

  /** Applies the attributes, and returns whether they are all valid. @param {string} [changed] */
  onAttribute(changed) {
    if (!this.isLoaded) return false;
    try {
      this.#parts.settings.site = readAttributes(this.#host);
    } catch (error) {
      this.#failures.refuse(error);
      return false;
    }
    this.#failures.dismiss();
    this.#parts.screens.refresh();
    if (changed === "watch" || changed === "fumen") this.#openAttribute(changed);
    if (changed === "challenge") this.#routes.go(MENU);
    return true;
  }

  /** @param {StartOptions} [options] */
  start(options) {
    this.#goTo(() => ({ name: "game", plan: planOfStart(options, this.#parts) }), "failure.start");
  }

  /** A file that is dropped anywhere on the game is opened as a replay. @param {DragEvent} event */
  async #onDrop(event) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    const { t, messages, switcher } = this.#parts;
    switcher.current.pause();
    try {
      await this.ready;
      const { placeOfFile } = await loadChunk(
        import(/* webpackChunkName: "opening" */ "./opening.js"),
      );
      await this.#routes.go(await placeOfFile(file));
    } catch (error) {
      messages.tell(t.error(error));
    }
  }

  /** Opens a room, and resolves to its link. */
  async invite() {
    const { newRoom } = await loadChunk(importRooms());
    const room = newRoom(this.#host);
    await this.#routes.go(room);
    return addressWith(room.link);
  }

  #load() {
    const { t, language, screens, saves, stage } = this.#parts;
    screens.show(() => loadingScreen({ t }));
    const loading = Promise.all([loadEngine(), learnLayout()]).then(async () => {
      await saves.survey();
      await language.ready;
      if (this.#signal.aborted) return;
      this.isLoaded = true;
      this.#routes.go(MENU);
      const page = this.#followPage();
      loadTypeface().then(() => stage.restyle());
      if (this.onAttribute()) await this.#openFirst(page);
    });
    loading.catch((error) => {
      if (!this.#signal.aborted)
        this.#failures.halt("failure.load", error, () => {
          this.ready = this.#load();
        });
    });
    return loading;
  }

  /** A frame shares its history with the page around it, so in a frame no page is the game's own. */
  #followPage() {
    const openLink = (/** @type {string} */ link) => {
      this.#parts.attention.reveal();
      return this.#goTo(() => ({ ...placeOfLink(link), link }));
    };
    if (isOn(this.#host, "own-page") && window === top)
      return new OwnPage(this.#routes, openLink, this.#signal);
    return new HostPage(this.#host, this.#routes, openLink, this.#signal);
  }

  /** Opens the first of these that exists: a reloaded place, a link, a saved game, `autostart`, `demo`. @param {OwnPage | HostPage} page */
  async #openFirst(page) {
    const { saves, settings } = this.#parts;
    const { go } = this.#routes;
    const opening =
      page.openFirst() ?? this.#openAttribute("watch") ?? this.#openAttribute("fumen");
    if (opening) {
      await opening;
      return;
    }
    for (const saved of saves.waitingFor(settings.site)) {
      // Another element's game stays on the menu, so that two on one page each get their own.
      const isOwn = (saved.element ?? settings.site.element) === settings.site.element;
      if (isOwn && saved.isPutAway) break;
      if (isOwn && !isStale(saved, this.#parts.dailies.today) && (await go(savedGame(saved))))
        return;
    }
    if (settings.site.challenge) await go(MENU);
    else if (isOn(this.#host, "autostart")) await go({ ...lastGame(this.#parts), waits: true });
    else if (isOn(this.#host, "demo")) await go({ name: "demo" });
  }

  /** @param {"watch" | "fumen"} name */
  #openAttribute(name) {
    const text = this.#host.getAttribute(name);
    if (!text) return undefined;
    return this.#goTo(() => (name === "watch" ? placeOfReplay(text) : { name, code: text }));
  }

  /**
   * Goes to a place that is read from outside input, or shows why that cannot be read.
   * @param {() => Place} read
   * @param {Key} [title]
   */
  async #goTo(read, title = "failure.open") {
    try {
      await this.#routes.go(read());
    } catch (error) {
      this.#failures.refuse(error, title);
    }
  }
}
