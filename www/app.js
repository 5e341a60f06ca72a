// One mounted element: its parts, and the flow among menu, game, pause and the other screens.

import { watchAttention } from "./attention.js";
import { loadBot } from "./bot/load.js";
import { Commands } from "./commands.js";
import { Tetris } from "./engine.js";
import { Game } from "./game.js";
import { Devices } from "./input/devices.js";
import { forgetLink } from "./links.js";
import { Narrator } from "./narrator.js";
import { loadPanels } from "./panels/load.js";
import { planFor } from "./plan.js";
import { Preferences } from "./preferences.js";
import { Sound } from "./sound/sound.js";
import { Stage } from "./stage.js";
import { Startup } from "./startup.js";
import { Keeper } from "./store/keeper.js";
import { handlingOf } from "./store/settings.js";
import { Store } from "./store/store.js";
import { TEXT, messageOf } from "./text.js";
import { failureScreen, pauseScreen } from "./ui/dialogs.js";
import { h } from "./ui/dom.js";
import { Hud } from "./ui/hud.js";
import { menuScreen } from "./ui/menu.js";
import { Screens } from "./ui/screens.js";

/** @import { Options } from "../pkg/lean/fourfall.js" */
/** @import { MenuMode } from "./modes.js" */
/** @import { Plan } from "./plan.js" */
/** @import { SavedGame } from "./store/formats.js" */
/** @import { Changes } from "./store/settings.js" */
/** @import { Screen } from "./ui/screens.js" */

/**
 * A game that is shown and not played: a replay, which has its text, or the demo.
 * @typedef {{ game: Tetris, screen: Screen, dispose(): void, text?: string, pause?(): void }} Exhibit
 */

export class App {
  #life = new AbortController();
  /** Aborted when the element leaves the page. */
  signal = this.#life.signal;
  root = h("div", { class: "root", tabindex: -1, "aria-label": TEXT.name });
  screens = new Screens(this.root);
  stage = new Stage(this.signal);
  hud = new Hud(this);
  narrator = new Narrator();
  sound = new Sound();
  isAttended = false;
  /** @type {Game | undefined} */
  game;
  /** That of the game in play, or of the last one. @type {Plan} */
  plan = { mode: "endless", options: {} };
  /** @type {Exhibit | undefined} */
  #exhibit;
  #commands = new Commands(this);
  #host;

  /** @param {HTMLElement} host */
  constructor(host) {
    const { root, stage, screens, signal } = this;
    this.#host = host;
    this.store = new Store(host.getAttribute("storage-key") ?? "", (problem) =>
      screens.warn(TEXT.storage[problem]),
    );
    this.preferences = new Preferences(this.store, () => this.applySettings(), signal);
    this.devices = new Devices(this, stage, this.#commands.send, signal);
    stage.element.append(this.hud.element);
    root.append(
      h("div", { class: "play" }, stage.element, ...this.devices.touchButtons.elements),
      screens.element,
      this.narrator.element,
    );
    root.addEventListener("keydown", (event) => screens.onKey(event));
    root.addEventListener("fullscreenchange", () => document.fullscreenElement || this.pause());
    this.sound.listenForGestures(root);
    watchAttention(root, (isAttended) => this.#attend(isAttended), signal);
    this.startup = new Startup(this, host);
  }

  get settings() {
    return this.preferences.settings;
  }

  get player() {
    return this.game?.player;
  }

  get paused() {
    return !!this.player && !this.player.isPlaying && !this.player.isOver;
  }

  get state() {
    return (this.#exhibit?.text ? this.#exhibit.game : this.player?.tetris)?.state();
  }

  get replay() {
    return this.#exhibit?.text ?? this.player?.tetris.replay();
  }

  /** @param {boolean} isAttended */
  #attend(isAttended) {
    this.isAttended = isAttended;
    this.devices.attend(isAttended);
    if (!isAttended) this.pause();
    else if (this.player?.hasBegun === false) this.resume();
    this.#mix();
  }

  /** @param {Changes} changes */
  change(changes) {
    this.preferences.change(changes);
    this.applySettings();
  }

  applySettings() {
    const { settings } = this;
    Object.assign(this.root.dataset, this.preferences.look, { mode: this.plan.mode });
    this.player?.tetris.setHandling({ ...handlingOf(settings), ...this.plan.options.handling });
    this.stage.setStyle(settings);
    this.hud.show(settings);
    this.#mix();
  }

  toggleMute() {
    this.change({ muted: !this.settings.muted });
    this.screens.flash(this.settings.muted ? TEXT.soundOff : TEXT.soundOn);
  }

  #mix() {
    const { muted, effectsVolume, musicVolume } = this.settings;
    const isHeard = this.isAttended && !muted && !this.paused;
    const scene = this.player?.isPlaying ? "play" : "menu";
    this.sound.setMix({ scene: isHeard ? scene : undefined, effectsVolume, musicVolume });
  }

  /** With no screen, the game shows. @param {Screen} [screen] */
  show(screen) {
    this.screens.show(screen);
    this.#mix();
  }

  showMenu() {
    forgetLink(this.#host);
    this.#leave();
    this.show(menuScreen(this));
  }

  goBack() {
    if (this.paused) this.show(pauseScreen(this));
    else if (this.plan.mode === "practice" && this.player) this.amend(() => {});
    else this.showMenu();
  }

  /** @param {"custom" | "editor" | "help" | "records" | "replays" | "settings"} name */
  open(name) {
    // Another tab may have changed what is stored.
    return this.after(Promise.all([loadPanels(), this.store.load()]), ([panels]) => {
      this.applySettings();
      this.show(panels[name](this));
    });
  }

  /** @param {string} replay */
  watch(replay) {
    return this.after(loadPanels(), ({ watch }) => watch(this, replay));
  }

  /**
   * Uses something once it has loaded, unless the player has moved on by then.
   * @template T
   * @param {Promise<T>} loading
   * @param {(loaded: T) => unknown} use
   */
  async after(loading, use) {
    const [game, screen] = [this.game, this.screens.current?.name];
    try {
      const loaded = await loading;
      const hasMovedOn = this.game !== game || this.screens.current?.name !== screen;
      if (!hasMovedOn && !this.signal.aborted) await use(loaded);
    } catch (error) {
      this.refuse(error);
    }
  }

  /** A link can arrive in the middle of a game, which then stays saved. @param {Exhibit} exhibit */
  exhibit(exhibit) {
    this.pause();
    this.#drop();
    this.#exhibit = exhibit;
    this.stage.show(exhibit.game);
    this.applySettings();
    this.show(exhibit.screen);
  }

  /** @param {MenuMode} mode */
  planOf(mode) {
    return planFor(this.settings, mode, this.preferences.site.options);
  }

  /** @param {MenuMode} mode */
  playMode(mode) {
    this.change({ mode });
    this.play(this.planOf(mode));
  }

  /** @param {Options} [options] */
  start(options) {
    const isObject = options === undefined || options?.constructor?.name === "Object";
    const all = isObject ? { ...this.preferences.site.options, ...options } : options;
    const mode = all?.mode ?? "endless";
    this.play({ mode, options: all, ...(mode === "versus" && { skill: this.settings.versus }) });
  }

  retry() {
    this.play(this.plan.mode === "daily" ? this.planOf("daily") : this.plan);
  }

  /** @param {Plan} plan */
  play(plan) {
    return this.#setUp(plan, undefined, () => this.resume());
  }

  /**
   * Sets up a game that waits: for the focus or, if it is a saved one, for the player's word.
   * @param {Plan} plan
   * @param {SavedGame} [saved]
   */
  offer(plan, saved) {
    return this.#setUp(plan, saved, () => {
      this.goBack();
      this.#attend(this.isAttended);
    });
  }

  /**
   * @param {Plan} plan
   * @param {SavedGame | undefined} saved
   * @param {() => void} then
   */
  #setUp(plan, saved, then) {
    const use = (/** @type {() => Tetris} */ make) => {
      const tetris = saved ? Keeper.open(this.store, saved, make) : make();
      if (!tetris) return;
      this.#leave();
      forgetLink(this.#host);
      this.plan = plan;
      const { player } = (this.game = new Game(this, plan, tetris, saved?.id));
      this.stage.show(tetris);
      this.devices.touchButtons.offer((move) => player.allows(move));
      this.applySettings();
      then();
    };
    if (plan.mode === "versus") {
      return this.after(loadBot(), (bot) => use(() => bot.versusGame(plan, saved)));
    }
    const replay = saved?.replay ?? plan.replay;
    try {
      use(() => (replay ? Tetris.fromReplay(replay) : new Tetris(plan.options)));
    } catch (error) {
      this.refuse(error);
    }
  }

  pause() {
    this.#commands.releaseAll();
    this.#exhibit?.pause?.();
    if (!this.player?.isPlaying) return;
    this.player.pause();
    if (!this.paused) return;
    this.game?.save();
    this.show(pauseScreen(this));
    this.emit("pause");
  }

  resume() {
    if (!this.player || !this.paused) return;
    this.emit(this.player.hasBegun ? "resume" : "start");
    this.player.resume();
    this.root.focus({ preventScroll: true });
    this.show();
    this.applySettings();
    this.sound.allow(!!this.devices.gamepads);
  }

  /** Changes a practice game, and plays on. @param {(tetris: Tetris) => unknown} change */
  amend(change) {
    this.player?.amend(change);
    this.game?.save();
    if (this.paused) this.resume();
    else if (this.game) this.show(this.game.player.isOver ? this.game.results : undefined);
  }

  dispose() {
    this.#life.abort();
    this.#drop();
    this.sound.dispose();
  }

  #leave() {
    this.game?.giveUp();
    this.#drop();
  }

  #drop() {
    this.#commands.releaseAll();
    this.stage.show();
    this.game?.dispose();
    this.#exhibit?.dispose();
    this.game = this.#exhibit = undefined;
  }

  /** A game that crashed stays saved as it was at its last piece. @param {unknown} error */
  crash(error) {
    this.#drop();
    this.fail(TEXT.crashed, error, () => this.retry());
  }

  /** Bad input pauses a game in play, and never ends it. @param {unknown} error */
  refuse(error) {
    this.pause();
    this.fail(TEXT.cannotStart, error, () => this.goBack());
  }

  /**
   * @param {string} title
   * @param {unknown} error
   * @param {() => unknown} retry
   */
  fail(title, error, retry) {
    const message = messageOf(error);
    this.show(failureScreen(title, message, retry));
    this.emit("error", { message });
  }

  /**
   * @param {string} type
   * @param {object | undefined} detail
   */
  emit(type, detail = this.state) {
    const event = new CustomEvent(`fourfall-${type}`, { bubbles: true, composed: true, detail });
    // A listener may start another game, so it must not run in the midst of this one's work.
    queueMicrotask(() => this.#host.dispatchEvent(event));
  }
}
