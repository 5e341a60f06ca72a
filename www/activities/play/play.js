// A game in the player's hands, from its start to its results, in any mode.

import { modeOf } from "../../core/engine.js";
import { Loop } from "../../core/loop.js";
import { ACTIONS, controlsIn, isMove } from "../../input/bindings.js";
import { pauseScreen } from "../../screens/dialogs.js";
import { hudOf } from "../../screens/hud.js";
import { resultsScreen } from "../../screens/results.js";
import { Activity } from "../activity.js";
import { Coach } from "./coach.js";
import { Feedback } from "./feedback.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../../app/routes.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Keeper } from "../../store/keeper.js" */

/** @typedef {"ready" | "playing" | "paused" | "over"} Phase */
/** @typedef {Omit<Kit, "results" | "saves">} PlayKit */

const RETRY_HOLD_MS = 400;

export class Play extends Activity {
  /** @type {Phase} */
  #phase;
  #beat = 0;
  #retryTimer = 0;
  #tetris;
  #keeper;
  #kit;
  #signal;
  #loop;
  #feedback;
  #coach;

  /**
   * @param {{ tetris: Tetris, keeper: Keeper, phase: Exclude<Phase, "playing"> }} game
   * @param {PlayKit} kit
   * @param {AbortSignal} signal
   */
  constructor({ tetris, keeper, phase }, kit, signal) {
    super();
    const { stage, hud, settings, attention, go } = kit;
    this.#tetris = tetris;
    this.#keeper = keeper;
    this.#phase = phase;
    this.#kit = kit;
    this.#signal = signal;
    this.#feedback = new Feedback(tetris, kit);
    // A game from a replay may come with buttons held.
    tetris.releaseAll();
    const crash = (/** @type {unknown} */ error) => go.crash(error, keeper.plan);
    const driver = { changed: () => this.#follow(), stall: () => this.pause(), crash };
    this.#loop = new Loop(tetris, stage, driver, signal);
    if (modeOf(keeper.plan.mode).hasHints) {
      const game = {
        tetris,
        keeper,
        amend: this.#amend,
        pause: () => this.pause(),
        goOn: () => this.#goOn(),
        settle: () => (this.#phase === "over" ? this.#showResults() : this.#showPause()),
        redraw: () => this.#dress(),
      };
      this.#coach = new Coach(game, kit, signal);
    }

    this.#raceBest();

    const applySettings = () => {
      tetris.setHandling({ ...settings.handling, ...keeper.plan.options.handling });
      this.#dress();
    };
    applySettings();
    settings.watch(applySettings, signal);
    attention.watch(() => this.#beginIfAttended(), signal);
    signal.addEventListener("abort", () => (clearTimeout(this.#retryTimer), hud.show({})));
    if (phase === "over") this.#showResults();
    else this.#showPause();
  }

  /** @type {Send} */
  input = (control, isDown, time) => {
    const { screens } = this.#kit;
    if (screens.isStacked) return false;
    if (isMove(control)) {
      const action = ACTIONS[control][isDown ? 0 : 1];
      if (action !== undefined && this.isPlaying) this.#loop.step(action, time);
      return this.isPlaying;
    }
    if (control === "retry") this.#holdRetry(isDown);
    else if (control === "heights") isDown && this.#feedback.readHeights();
    else if (control !== "pause") return !!this.#coach?.obey(control, isDown);
    else if (this.#phase === "over") return false;
    else if (isDown) this.isPlaying ? this.pause() : this.#goOn();
    return true;
  };

  get isPlaying() {
    return this.#phase === "playing";
  }

  get isPaused() {
    return this.#phase === "paused" || this.#phase === "ready";
  }

  pause() {
    clearTimeout(this.#retryTimer);
    this.#coach?.commit();
    if (this.isPlaying) this.#loop.run(performance.now());
    // It may have ended, or crashed, in those last milliseconds.
    if (!this.isPlaying || this.#signal.aborted) return;
    this.#loop.stop();
    this.#tetris.releaseAll();
    this.#phase = "paused";
    this.#beat = 0;
    this.#keeper.save();
    this.#showPause();
    this.#kit.emit("pause");
  }

  resume(withCountdown = false) {
    if (!this.isPaused) return;
    const { screens, stage, attention, controls, emit } = this.#kit;
    const isAtStart = this.#tetris.state().timeMs === 0;
    emit(this.#phase === "ready" ? "start" : "resume");
    this.#phase = "playing";
    attention.claim();
    screens.show();
    this.#dress();
    stage.restyle();
    this.#feedback.wake();
    if (withCountdown || (isAtStart && this.#keeper.plan.countdown)) this.#tetris.countDown();
    this.#loop.start();
    const now = performance.now();
    this.#loop.run(now);
    for (const side of controls.held)
      if (side === "left" || side === "right") this.input(side, true, now);
  }

  /** A race over lines shows the best one beside it. */
  #raceBest() {
    const { best, plan } = this.#keeper;
    try {
      if (best?.replay && modeOf(plan.mode).racesBest) this.#tetris.race(best.replay);
    } catch {
      // A best whose replay cannot be read still stands, but cannot be raced.
    }
  }

  /** An unbegun game waits for the focus, unless that comes for one of its card's buttons. */
  #beginIfAttended() {
    const { attention, screens } = this.#kit;
    const isWanted = attention.isAttended && !attention.isOnButton && !screens.isStacked;
    if (this.#phase === "ready" && isWanted) this.resume();
  }

  /** @type {Activity["giveUpFor"]} */
  giveUpFor = (next) => {
    if (this.#phase !== "over") this.#keeper.giveUpFor(next);
  };

  state() {
    return this.#tetris.state();
  }

  replay() {
    return this.#tetris.replay();
  }

  /** The player's own way back to the game. A ranked one was hidden, so it counts them in. */
  #goOn() {
    if (this.#phase === "over") this.#showResults();
    else this.resume(this.#phase === "paused" && this.#keeper.isRanked);
  }

  /** Passes on whatever the last move or frame brought about. */
  #follow() {
    const beat = this.#tetris.beat();
    if (beat !== this.#beat) {
      this.#feedback.count((this.#beat = beat));
      this.#dress();
    }
    const events = this.#tetris.takeEvents();
    if (!events.length) return;
    const locks = events.filter((event) => event.type === "lock");
    this.#feedback.hear(events);
    this.#coach?.hear(events);
    for (const { clear } of locks) if (clear.lines) this.#kit.emit("clear");
    if (events.some(({ type }) => type === "end")) this.#end();
    else if (locks.length) this.#keeper.save();
  }

  /** Changes the game other than by a move, as an undo does. @type {(change: () => unknown, deed?: "undo" | "redo" | "edit") => void} */
  #amend = (change, deed) => {
    this.#loop.run(performance.now());
    const isChanged = change() !== false;
    // A jump reports nothing of where it lands.
    this.#tetris.takeEvents();
    this.#loop.paint();
    if (isChanged && deed) this.#feedback.tellOf(deed);
    if (this.#tetris.state().status !== "playing")
      return void (this.#phase === "over" || this.#end());
    if (this.#phase === "over") this.#phase = "paused";
    if (!this.isPlaying) this.#loop.stop();
    this.#keeper.save();
  };

  #end() {
    this.#phase = "over";
    this.#keeper.file().then(() => this.#kit.screens.refresh());
    if (!this.#kit.screens.isStacked) this.#showResults();
    this.#kit.emit("end");
  }

  /** A slip must not end a long game, so there the key has to be held. @param {boolean} isDown */
  #holdRetry(isDown) {
    const { t, messages, go } = this.#kit;
    const retry = () => go.retry(this.#keeper.plan);
    clearTimeout(this.#retryTimer);
    if (!isDown) return;
    if (this.#phase === "over" || modeOf(this.#keeper.plan.mode).hasCountdown) return retry();
    messages.flash(t("message.holdToRetry"));
    this.#retryTimer = window.setTimeout(retry, RETRY_HOLD_MS);
  }

  #dress() {
    const { t, hud, settings, controls, devices, toggleMute } = this.#kit;
    const data = {
      t,
      beat: this.#beat,
      muted: settings.current.muted,
      controls: controlsIn(this.#tetris),
      coaching: this.#coach?.describe(),
      hasRoomForTools: !modeOf(this.#keeper.plan.mode).hasCountdown,
    };
    const dressing = hudOf(data, {
      pause: () => this.pause(),
      toggleMute,
      obey: (control) => this.#coach?.obey(control, true),
      press: (move, time) => controls.press(`touch ${move}`, move, time) && devices.buzz(6),
      release: (move, time) => controls.release(`touch ${move}`, time),
    });
    hud.show({ ...dressing, hidesWell: this.#phase === "paused" && this.#keeper.isRanked });
  }

  #showPause() {
    const { t, screens, go } = this.#kit;
    const actions = {
      resume: () => this.#goOn(),
      retry: () => go.retry(this.#keeper.plan),
      menu: () => go.home(),
      open: (/** @type {"settings" | "help"} */ place) => go.open(place, this.#keeper.plan),
      edit: this.#coach?.canEdit ? () => this.#coach?.obey("edit", true) : undefined,
    };
    this.#dress();
    screens.show(() => pauseScreen({ t, hasBegun: this.#phase !== "ready" }, actions));
  }

  #showResults() {
    const { t, screens, messages, settings, devices, share, go } = this.#kit;
    const [tetris, keeper] = [this.#tetris, this.#keeper];
    const game = {
      t,
      mode: keeper.plan.mode,
      state: tetris.state(),
      stats: tetris.stats(),
      // A drag is a step for every cell, which says nothing of the player's economy.
      countsKeys: devices.inUse !== "touch" || settings.current.touch !== "gestures",
      judgesFinesse: tetris.judgesFinesse(),
      standing: keeper.standing,
    };
    const actions = {
      again: () => go.retry(keeper.plan),
      watch: () => go.review(tetris.replay(), keeper),
      copyLink: () => share.link(tetris.replay()),
      copy: (/** @type {string} */ text) => messages.copy(text),
      menu: () => go.home(),
      undo: this.#coach?.canEdit ? () => this.#coach?.obey("undo", true) : undefined,
    };
    screens.show(() => resultsScreen({ ...game, rank: keeper.rank }, actions));
  }
}
