// The flow of one mounted game: load, menu, play, pause, results.

import { Tetris, loadEngine } from "./engine.js";
import { DEFAULT_KEYS } from "./input/bindings.js";
import { Keyboard } from "./input/keyboard.js";
import { Player, isMove } from "./player.js";
import { Stage } from "./stage.js";
import { TEXT, messageOf } from "./text.js";
import { failureScreen, loadingScreen, pauseScreen } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { menuScreen } from "./ui/menu.js";
import { resultsScreen } from "./ui/results.js";
import { Screens } from "./ui/screens.js";
import { icon } from "./ui/widgets.js";

/** @import { GameEvent, Options } from "../pkg/fourfall.js" */
/** @import { Send } from "./input/bindings.js" */

const RETRY_HOLD_MS = 400;

export class App {
  root = h("div", { class: "root", tabindex: -1 });
  screens = new Screens(this.root);
  /** @type {Player | undefined} */
  player;
  /** @type {Options | undefined} */
  #options;
  #life = new AbortController();
  #stage = new Stage(this.#life.signal);
  #retryTimer = 0;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    const { signal } = this.#life;
    const pause = () => this.pause();
    const tool = h(
      "button",
      { "aria-label": TEXT.pause, tabindex: -1, onclick: pause },
      icon("pause"),
    );
    this.#stage.element.append(h("div", { class: "tools" }, tool));
    this.root.append(this.#stage.element, this.screens.element);
    new Keyboard(this.root, () => DEFAULT_KEYS, this.#send);
    this.root.addEventListener("keydown", (event) => this.screens.onKey(event));
    this.root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!this.root.contains(/** @type {Node | null} */ (relatedTarget))) pause();
    });
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
    this.ready = this.#load();
  }

  get paused() {
    return !!this.player && !this.player.isPlaying && !this.player.isOver;
  }

  async #load() {
    this.screens.show(loadingScreen());
    try {
      await loadEngine();
      this.showMenu();
    } catch (error) {
      this.#fail(TEXT.loadFailed, error, () => this.#load());
    }
  }

  showMenu() {
    this.#leaveGame();
    this.screens.show(menuScreen(this));
  }

  /** @param {Options} [options] */
  start(options) {
    let tetris;
    try {
      tetris = new Tetris(options);
    } catch (error) {
      return this.#fail(TEXT.cannotStart, error, () => this.showMenu());
    }
    this.#leaveGame();
    this.#options = options;
    this.player = new Player(tetris, {
      paint: () => this.#stage.paint(),
      hear: (event) => this.#hear(event),
      stall: () => this.pause(),
      crash: (error) => this.#fail(TEXT.crashed, error, () => this.retry()),
    });
    this.#stage.show(tetris);
    this.#run("start");
  }

  retry() {
    this.start(this.#options);
  }

  pause() {
    clearTimeout(this.#retryTimer);
    if (!this.player?.isPlaying) return;
    this.player.pause();
    if (!this.paused) return;
    this.screens.show(pauseScreen(this));
    this.#emit("pause");
  }

  resume() {
    if (this.paused) this.#run("resume");
  }

  dispose() {
    this.#life.abort();
    this.#leaveGame();
  }

  /** @param {string} event */
  #run(event) {
    this.root.focus({ preventScroll: true });
    this.screens.show();
    this.player?.resume();
    this.#emit(event);
  }

  /** @type {Send} */
  #send = (control, isDown, time) => {
    const { player } = this;
    if (!player) return false;
    if (isMove(control)) {
      player.input(control, isDown, time);
      return player.isPlaying;
    }
    if (control === "retry") {
      clearTimeout(this.#retryTimer);
      if (isDown && player.isOver) this.retry();
      else if (isDown) this.#retryTimer = window.setTimeout(() => this.retry(), RETRY_HOLD_MS);
    } else if (player.isOver) return false;
    else if (isDown && this.paused) this.resume();
    else if (isDown) this.pause();
    return true;
  };

  /** @param {GameEvent} event */
  #hear(event) {
    if (event.type === "lock" && event.clear.lines) this.#emit("clear");
    if (event.type === "end" && this.player) {
      this.screens.show(resultsScreen(this, this.player.tetris.state()));
      this.#emit("end");
    }
  }

  #leaveGame() {
    this.#stage.show();
    this.player?.dispose();
    this.player = undefined;
  }

  /**
   * @param {string} title
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  #fail(title, error, retry) {
    const message = messageOf(error);
    this.#leaveGame();
    this.screens.show(failureScreen(title, message, retry));
    this.#emit("error", { message });
  }

  /**
   * @param {string} type
   * @param {object | undefined} detail
   */
  #emit(type, detail = this.player?.tetris.state()) {
    const event = new CustomEvent(`fourfall-${type}`, { bubbles: true, composed: true, detail });
    // A listener may start another game, so it must not run in the midst of this one's work.
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }
}
