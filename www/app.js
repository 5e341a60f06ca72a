// The flow of one mounted game: load, menu, play, pause, results.

import { watchAttention } from "./attention.js";
import { readAttributes } from "./attributes.js";
import { Commands } from "./commands.js";
import { Tetris, loadEngine } from "./engine.js";
import { Devices } from "./input/devices.js";
import { learnLayout } from "./input/keyboard.js";
import { forgetLink, linkedReplay } from "./links.js";
import { Narrator } from "./narrator.js";
import { planFor } from "./plan.js";
import { Player } from "./player.js";
import { Preferences } from "./preferences.js";
import { Sound } from "./sound/sound.js";
import { Stage } from "./stage.js";
import { Keeper } from "./store/keeper.js";
import { handlingOf } from "./store/settings.js";
import { Store } from "./store/store.js";
import { TEXT, messageOf } from "./text.js";
import { failureScreen, loadingScreen, pauseScreen } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { Hud } from "./ui/hud.js";
import { menuScreen } from "./ui/menu.js";
import { resultsScreen } from "./ui/results.js";
import { Screens } from "./ui/screens.js";

/** @import { GameEvent, Options } from "../pkg/fourfall.js" */
/** @import { Coach } from "./panels/coach.js" */
/** @import { Viewer } from "./panels/viewer.js" */
/** @import { MenuMode, Plan } from "./plan.js" */
/** @import { Changes } from "./store/settings.js" */

const loadPanels = () => import(/* webpackChunkName: "panels" */ "./panels/index.js");

export class App {
  root = h("div", { class: "root", tabindex: -1, "aria-label": TEXT.name });
  screens = new Screens(this.root);
  narrator = new Narrator();
  isLoaded = false;
  /** @type {Player | undefined} */
  player;
  /** @type {Coach | undefined} */
  coach;
  /** @type {Viewer | undefined} */
  #viewer;
  /** @type {Keeper | undefined} */
  #keeper;
  /** The game in play, or the last one. @type {Plan} */
  plan = { mode: "endless", options: {} };
  #life = new AbortController();
  stage = new Stage(this.#life.signal);
  #hud = new Hud(this);
  #commands = new Commands(this);
  #sound = new Sound();
  /** @type {Options} */
  #siteOptions = {};
  #isAttended = false;
  #preferences;
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    const { root } = this;
    const { signal } = this.#life;
    this.#host = host;
    this.store = new Store(host.getAttribute("storage-key") ?? "", (problem) =>
      this.screens.warn(TEXT.storage[problem]),
    );
    this.#preferences = new Preferences(this.store, () => this.applySettings(), signal);
    this.devices = new Devices(this, this.stage, this.#commands.send, signal);
    this.stage.element.append(this.#hud.element);
    const play = h(
      "div",
      { class: "play" },
      this.stage.element,
      ...this.devices.touchButtons.elements,
    );
    root.append(play, this.screens.element, this.narrator.element);
    root.addEventListener("keydown", (event) => this.screens.onKey(event));
    root.addEventListener("fullscreenchange", () => document.fullscreenElement || this.pause());
    this.#sound.listenForGestures(root);
    watchAttention(root, (isAttended) => this.#attend(isAttended), signal);
    addEventListener("hashchange", () => this.isLoaded && this.#openAskedFor(), { signal });
    this.ready = this.#load();
  }

  get settings() {
    return this.#preferences.settings;
  }

  get paused() {
    return !!this.player && !this.player.isPlaying && !this.player.isOver;
  }

  get tetris() {
    return (this.player ?? this.#viewer)?.tetris;
  }

  get replay() {
    return this.#viewer?.text ?? this.player?.tetris.replay();
  }

  #load() {
    this.screens.show(loadingScreen());
    const loading = Promise.all([loadEngine(), learnLayout()]).then(async () => {
      await this.store.load();
      if (this.#life.signal.aborted) return;
      this.isLoaded = true;
      this.screens.show(menuScreen(this));
      if (this.onAttribute() && !(await this.#openAskedFor())) this.#openOwn();
    });
    loading.catch((error) => {
      const isBlocked =
        error instanceof WebAssembly.CompileError && /policy|CSP/i.test(error.message);
      this.#fail(
        TEXT.loadFailed,
        isBlocked ? TEXT.needsWasm : error,
        () => (this.ready = this.#load()),
      );
    });
    return loading;
  }

  /** Opens the replay or position that a link or an attribute names. False if there is none. */
  async #openAskedFor() {
    const replay = linkedReplay(this.#host) ?? this.#host.getAttribute("watch");
    const fumen = this.#host.getAttribute("fumen");
    if (replay) await this.watch(replay);
    else if (fumen) await this.#withPanels(({ practiseFumen }) => practiseFumen(this, fumen));
    return !!(replay || fumen);
  }

  #openOwn() {
    const saved = Keeper.restore(this.store);
    if (saved) {
      this.#prepare(saved.plan, saved.tetris, saved.id).hasBegun = true;
      this.goBack();
    } else if (this.#host.hasAttribute("autostart")) {
      this.offer(planFor(this.settings, this.settings.mode, this.#siteOptions));
    }
  }

  /** Takes in the attributes, and returns whether they are all good. @param {string} [changed] */
  onAttribute(changed) {
    if (!this.isLoaded) return false;
    try {
      ({ options: this.#siteOptions, settings: this.#preferences.fromSite } = readAttributes(
        this.#host,
      ));
      if (this.screens.current?.name === "failure") this.goBack();
      this.screens.refresh(menuScreen(this));
      if (changed === "watch" || changed === "fumen") this.#openAskedFor();
      return true;
    } catch (error) {
      this.#refuse(error);
      return false;
    } finally {
      this.applySettings();
    }
  }

  /** @param {boolean} isAttended */
  #attend(isAttended) {
    this.#isAttended = isAttended;
    this.devices.attend(isAttended);
    if (!isAttended) this.pause();
    else if (this.player?.hasBegun === false) this.resume();
    this.#mix();
  }

  /** @param {Changes} changes */
  change(changes) {
    this.#preferences.change(changes);
    this.applySettings();
  }

  applySettings() {
    const { settings } = this;
    Object.assign(this.root.dataset, this.#preferences.look);
    this.player?.tetris.setHandling({ ...handlingOf(settings), ...this.plan.options.handling });
    this.stage.setStyle(settings);
    this.#hud.show(settings);
    this.#mix();
  }

  toggleMute() {
    this.change({ muted: !this.settings.muted });
    this.screens.flash(this.settings.muted ? TEXT.soundOff : TEXT.soundOn);
  }

  showMenu() {
    forgetLink(this.#host);
    this.#leaveGame();
    this.screens.show(menuScreen(this));
    this.#mix();
  }

  /** @param {"custom" | "editor" | "help" | "records" | "replays" | "settings"} name */
  open(name) {
    return this.#withPanels((panels) => {
      this.applySettings();
      this.screens.show(panels[name](this));
    }, this.store.load());
  }

  /** @param {string} replay */
  watch(replay) {
    return this.#withPanels(({ watch }) => watch(this, replay));
  }

  /**
   * Does nothing if the player has moved on by the time that the panels have loaded.
   * @param {(panels: Awaited<ReturnType<typeof loadPanels>>) => unknown} use
   * @param {Promise<unknown>} [alongside]
   */
  async #withPanels(use, alongside) {
    const from = this.screens.current?.name;
    try {
      const [panels] = await Promise.all([loadPanels(), alongside]);
      if (this.screens.current?.name === from && !this.#life.signal.aborted) await use(panels);
    } catch (error) {
      this.#refuse(error);
    }
  }

  /** @param {Viewer} viewer */
  showViewer(viewer) {
    this.#leaveGame();
    this.#viewer = viewer;
    this.stage.show(viewer.tetris);
    this.applySettings();
    this.screens.show(viewer.screen);
    if (this.#isAttended) viewer.play();
  }

  /** Changes a practice game, and plays on. @param {(tetris: Tetris) => unknown} change */
  amend(change) {
    this.player?.amend(change);
    this.#keeper?.save();
    if (this.paused) this.resume();
    else if (this.player?.isPlaying) this.screens.show();
  }

  goBack() {
    if (this.paused) this.screens.show(pauseScreen(this));
    else if (this.plan.mode === "practice" && this.player) this.amend(() => {});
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
    this.play(planFor(this.settings, mode, this.#siteOptions));
  }

  /** @param {Options} [options] */
  start(options) {
    const isObject = options === undefined || options?.constructor?.name === "Object";
    const all = isObject ? { ...this.#siteOptions, ...options } : options;
    this.play({ mode: /** @type {MenuMode} */ (all?.mode ?? "endless"), options: all });
  }

  /** @param {Plan} plan */
  play(plan) {
    try {
      this.#prepare(plan);
    } catch (error) {
      return this.#refuse(error);
    }
    this.resume();
  }

  /** Sets up a game that begins when it gets the focus. @param {Plan} plan */
  offer(plan) {
    this.#prepare(plan);
    this.goBack();
    this.#attend(this.#isAttended);
  }

  /**
   * @param {Plan} plan
   * @param {Tetris} tetris
   * @param {string} [id]
   */
  #prepare(
    plan,
    tetris = plan.replay ? Tetris.fromReplay(plan.replay) : new Tetris(plan.options),
    id,
  ) {
    this.#leaveGame();
    forgetLink(this.#host);
    this.#keeper = new Keeper(this.store, plan, tetris, id);
    this.plan = plan;
    const player = new Player(tetris, !!plan.countdown && !id, {
      paint: () => this.stage.paint(),
      hear: (events) => this.#hear(events),
      count: (beat) => {
        this.#hud.count(beat);
        this.#sound.play([{ type: "count", beat }]);
      },
      stall: () => this.pause(),
      crash: (error) => this.crash(error),
    });
    this.player = player;
    this.stage.show(tetris);
    this.devices.touchButtons.offer((move) => player.allows(move));
    this.applySettings();
    if (plan.mode === "practice") this.#addCoach(player);
    return player;
  }

  /** @param {Player} player */
  async #addCoach(player) {
    const panels = await loadPanels().catch((error) => this.#refuse(error));
    if (!panels || player !== this.player) return;
    this.coach = new panels.Coach(this);
    this.stage.element.before(this.coach.element);
  }

  /** A game that crashed stays saved as it was at its last piece. @param {unknown} error */
  crash(error) {
    this.#dropGame();
    this.#fail(TEXT.crashed, error, () => this.retry());
  }

  retry() {
    this.play(this.plan.mode === "daily" ? planFor(this.settings, "daily") : this.plan);
  }

  pause() {
    this.#commands.releaseAll();
    this.#viewer?.pause();
    if (!this.player?.isPlaying) return;
    this.player.pause();
    if (!this.paused) return;
    this.#keeper?.save();
    this.screens.show(pauseScreen(this));
    this.#mix();
    this.#emit("pause");
  }

  resume() {
    if (!this.player || !this.paused) return;
    this.#emit(this.player.hasBegun ? "resume" : "start");
    this.player.resume();
    this.root.focus({ preventScroll: true });
    this.screens.show();
    this.applySettings();
    this.#sound.allow(!!this.devices.gamepads);
  }

  dispose() {
    this.#life.abort();
    this.#dropGame();
    this.#sound.dispose();
  }

  #mix() {
    const { muted, effectsVolume, musicVolume } = this.settings;
    const scene = this.player?.isPlaying ? "play" : "menu";
    this.#sound.setMix({
      scene: this.#isAttended && !muted && !this.paused ? scene : undefined,
      effectsVolume,
      musicVolume,
    });
  }

  /** @param {GameEvent[]} events */
  #hear(events) {
    if (!this.player) return;
    const { tetris } = this.player;
    this.#sound.play(events);
    this.narrator.hear(events, tetris, this.settings.narration);
    this.coach?.hear(events);
    if (events.some(({ type }) => type === "lock")) this.#keeper?.save();
    for (const event of events) {
      if (event.type === "lock") this.devices.buzz(10 + 15 * event.clear.lines);
      if (event.type === "lock" && event.clear.lines) this.#emit("clear");
      if (event.type === "end") this.#finish(tetris);
    }
  }

  /** @param {Tetris} tetris */
  #finish(tetris) {
    this.screens.show(
      resultsScreen(this, tetris.state(), tetris.stats(), this.#keeper?.file() ?? 0),
    );
    this.#mix();
    this.#emit("end");
  }

  #leaveGame() {
    if (!this.player?.isOver) this.#keeper?.file();
    this.#dropGame();
  }

  #dropGame() {
    this.#commands.releaseAll();
    this.#hud.count(0);
    this.stage.show();
    this.player?.dispose();
    this.#viewer?.dispose();
    this.#keeper?.release();
    this.coach?.element.remove();
    this.player = this.#viewer = this.#keeper = this.coach = undefined;
  }

  /** Bad input pauses a game in play, and never ends it. @param {unknown} error */
  #refuse(error) {
    this.pause();
    this.#fail(TEXT.cannotStart, error, () => this.goBack());
  }

  /**
   * @param {string} title
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  #fail(title, error, retry) {
    const message = messageOf(error);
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
