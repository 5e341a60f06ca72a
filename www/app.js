// The flow of one mounted game: load, menu, play, pause, results.

import { Commands } from "./commands.js";
import { Tetris, loadEngine } from "./engine.js";
import { Keyboard, learnLayout } from "./input/keyboard.js";
import { planFor } from "./plan.js";
import { Player } from "./player.js";
import { Sound } from "./sound/sound.js";
import { Stage } from "./stage.js";
import { isRace, merged, ranked, recordOf, tableOf } from "./store/records.js";
import { handlingOf, withDefaults } from "./store/settings.js";
import { Store } from "./store/store.js";
import { TEXT, messageOf } from "./text.js";
import { failureScreen, loadingScreen, pauseScreen } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { Hud } from "./ui/hud.js";
import { menuScreen } from "./ui/menu.js";
import { resultsScreen } from "./ui/results.js";
import { Screens } from "./ui/screens.js";

/** @import { GameEvent, Options, State } from "../pkg/fourfall.js" */
/** @import { MenuMode, Plan } from "./plan.js" */
/** @import { Changes } from "./store/settings.js" */

export class App {
  root = h("div", { class: "root", tabindex: -1 });
  screens = new Screens(this.root);
  /** @type {Player | undefined} */
  player;
  /** The game in play, or the last one. @type {Plan} */
  plan = { mode: "endless", options: {} };
  store = new Store("fourfall", (problem) => this.screens.warn(TEXT.storage[problem]));
  #life = new AbortController();
  #stage = new Stage(this.#life.signal);
  #hud = new Hud(this);
  #commands = new Commands(this);
  #sound = new Sound();
  #hasPlayed = false;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#stage.element.append(this.#hud.element);
    this.root.append(this.#stage.element, this.screens.element);
    new Keyboard(this.root, () => this.settings.keys, this.#commands.send);
    this.#listen();
    this.ready = this.#load();
  }

  get settings() {
    return withDefaults(this.store.data.settings);
  }

  get paused() {
    return !!this.player && !this.player.isPlaying && !this.player.isOver;
  }

  #listen() {
    const { root } = this;
    const { signal } = this.#life;
    const leave = () => {
      this.pause();
      this.#mix(false);
    };
    root.addEventListener("keydown", (event) => this.screens.onKey(event));
    root.addEventListener("focusin", () => this.#mix());
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(/** @type {Node | null} */ (relatedTarget))) leave();
    });
    for (const gesture of ["keydown", "click", "pointerup"]) {
      root.addEventListener(gesture, () => this.#hasPlayed && this.#sound.wake());
    }
    addEventListener("blur", leave, { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? leave() : this.#mix()), {
      signal,
    });
  }

  async #load() {
    this.screens.show(loadingScreen());
    try {
      await Promise.all([loadEngine(), learnLayout()]);
      await this.store.load();
      this.applySettings();
      this.showMenu();
    } catch (error) {
      this.#fail(TEXT.loadFailed, error, () => this.#load());
    }
  }

  /** @param {Changes} changes */
  change(changes) {
    this.store.update("settings", (settings) => ({ ...settings, ...changes }));
    this.applySettings();
  }

  applySettings() {
    const { settings } = this;
    const isLight = matchMedia("(prefers-color-scheme: light)").matches;
    this.root.dataset.theme = settings.theme === "auto" && isLight ? "light" : settings.theme;
    this.player?.tetris.setHandling({ ...handlingOf(settings), ...this.plan.options.handling });
    this.#stage.setStyle(settings);
    this.#hud.show(settings);
    this.#mix();
  }

  toggleMute() {
    this.change({ muted: !this.settings.muted });
    this.screens.flash(this.settings.muted ? TEXT.soundOff : TEXT.soundOn);
  }

  showMenu() {
    this.#leaveGame();
    this.screens.show(menuScreen(this));
    this.#mix();
  }

  /** @param {keyof typeof import("./panels/index.js")} name */
  async open(name) {
    const from = this.screens.current;
    try {
      // Another tab may have played since.
      const [panels] = await Promise.all([
        import(/* webpackChunkName: "panels" */ "./panels/index.js"),
        this.store.load(),
      ]);
      if (this.screens.current !== from) return;
      this.applySettings();
      this.screens.show(panels[name](this));
    } catch (error) {
      this.screens.notify(`${TEXT.loadFailed}: ${messageOf(error)}`);
    }
  }

  goBack() {
    if (this.paused) this.screens.show(pauseScreen(this));
    else this.showMenu();
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.screens.notify(TEXT.copied);
    } catch {
      this.screens.notify(
        TEXT.copyByHand,
        h("textarea", { readonly: true, "aria-label": TEXT.copyByHand }, text),
      );
    }
  }

  /** @param {MenuMode} mode */
  playMode(mode) {
    this.change({ mode });
    this.play(planFor(this.settings, mode));
  }

  /** @param {Options} [options] */
  start(options = {}) {
    this.play({ mode: /** @type {MenuMode} */ (options.mode ?? "endless"), options });
  }

  /** @param {Plan} plan */
  play(plan) {
    let tetris;
    try {
      tetris = new Tetris(plan.options);
    } catch (error) {
      return this.#fail(TEXT.cannotStart, error, () => this.showMenu());
    }
    this.#leaveGame();
    this.plan = plan;
    this.#hasPlayed = true;
    this.player = new Player(tetris, !!plan.countdown, {
      paint: () => this.#stage.paint(),
      hear: (events) => this.#hear(events),
      count: (beat) => {
        this.#hud.count(beat);
        this.#sound.play([{ type: "count", beat }]);
      },
      stall: () => this.pause(),
      crash: (error) => this.#fail(TEXT.crashed, error, () => this.retry()),
    });
    this.#stage.show(tetris);
    this.applySettings();
    this.#run("start");
  }

  retry() {
    this.play(this.plan.mode === "daily" ? planFor(this.settings, "daily") : this.plan);
  }

  pause() {
    this.#commands.releaseAll();
    if (!this.player?.isPlaying) return;
    this.player.pause();
    if (!this.paused) return;
    this.screens.show(pauseScreen(this));
    this.#mix();
    this.#emit("pause");
  }

  resume() {
    if (this.paused) this.#run("resume");
  }

  dispose() {
    this.#life.abort();
    this.#leaveGame();
    this.#sound.dispose();
  }

  /** @param {string} event */
  #run(event) {
    this.root.focus({ preventScroll: true });
    this.screens.show();
    this.#emit(event);
    this.player?.resume();
    this.#mix();
  }

  #mix(isAttended = !!this.screens.focused && !document.hidden) {
    const { muted, effectsVolume, musicVolume } = this.settings;
    const scene = this.player?.isPlaying ? "play" : "menu";
    this.#sound.setMix({
      scene: isAttended && !muted && !this.paused ? scene : undefined,
      effectsVolume,
      musicVolume,
    });
  }

  /** @param {GameEvent[]} events */
  #hear(events) {
    this.#sound.play(events);
    for (const event of events) {
      if (event.type === "lock" && event.clear.lines) this.#emit("clear");
      if (event.type === "end" && this.player) this.#finish(this.player.tetris);
    }
  }

  /** @param {Tetris} tetris */
  #finish(tetris) {
    const state = tetris.state();
    this.screens.show(resultsScreen(this, state, tetris.stats(), this.#enterRecord(state)));
    this.#mix();
    this.#emit("end");
  }

  /** Returns the game's place in its table, or 0. @param {State} state */
  #enterRecord(state) {
    const table = tableOf(this.plan);
    if (!table || (isRace(table.mode) && state.status !== "won")) return 0;
    const record = recordOf(table, state);
    this.store.update("records", (records) => merged(records, [record]));
    return ranked(this.store.data.records, table).indexOf(record) + 1;
  }

  #leaveGame() {
    this.#commands.releaseAll();
    this.#hud.count(0);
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
