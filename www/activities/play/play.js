// A game in the player's hands, from its start to its results, in any mode.

import { modeOf } from "../../core/engine.js";
import { Loop } from "../../core/loop.js";
import { ACTIONS, controlsIn, isMove } from "../../input/bindings.js";
import { endingScreen } from "../../screens/dialogs.js";
import { hudOf } from "../../screens/hud.js";
import { Activity } from "../activity.js";
import { Coach } from "./coach.js";
import { Feedback } from "./feedback.js";
import { pauseView } from "./pause.js";
import { Primer } from "./primer.js";

/** @import { Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../../app/routes.js" */
/** @import { Move } from "../../input/bindings.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { View } from "../../ui/screens.js" */

/** @typedef {"ready" | "playing" | "paused" | "over"} Phase */
/** @typedef {Omit<Kit, "saves">} PlayKit */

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
  #primer;

  /**
   * @param {{ tetris: Tetris, keeper: Keeper, phase: Exclude<Phase, "playing"> }} game
   * @param {PlayKit} kit
   * @param {AbortSignal} signal
   */
  constructor({ tetris, keeper, phase }, kit, signal) {
    super();
    const { stage, hud, settings, devices, attention, go } = kit;
    this.#tetris = tetris;
    this.#keeper = keeper;
    this.#phase = phase;
    this.#kit = kit;
    this.#signal = signal;
    this.#feedback = new Feedback(tetris, kit);
    // A game from a replay may come with buttons held.
    tetris.releaseAll();
    const crash = (/** @type {unknown} */ error) => go.crash(error, keeper.plan);
    const primer = (this.#primer = new Primer(tetris, kit));
    const clock = {
      advance: (/** @type {number} */ ms) => tetris.advance(primer.step ? 0 : ms),
      msUntilChange: () => (primer.step ? Infinity : tetris.msUntilChange()),
    };
    const driver = { clock, changed: () => this.#follow(), stall: () => this.pause(), crash };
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
      this.#teach(() => primer.review());
    };
    applySettings();
    for (const part of [settings, devices]) part.watch(applySettings, signal);
    attention.watch(() => this.#beginIfAttended(), signal);
    signal.addEventListener("abort", () => (clearTimeout(this.#retryTimer), hud.show({})));
    if (phase === "over") this.#showResults();
    else this.#showPause(phase === "paused");
  }

  /** @type {Send} */
  input = (control, isDown, time) => {
    const { screens } = this.#kit;
    if (screens.isStacked) return false;
    if (isMove(control)) {
      if (this.isPlaying) this.#move(control, isDown, time);
      return this.isPlaying;
    }
    if (control === "retry") this.#holdRetry(isDown);
    else if (control === "heights") isDown && this.#feedback.readHeights();
    else if (control !== "pause") return !!this.#coach?.obey(control, isDown);
    else if (this.#phase === "over") return false;
    else if (isDown) this.isPlaying ? this.pause() : this.#goOn();
    return true;
  };

  /** @type {(move: Move, isDown: boolean, time: number) => void} */
  #move(move, isDown, time) {
    const action = ACTIONS[move][isDown ? 0 : 1];
    if (action === undefined || !this.#primer.allows(move)) return;
    // Letting go of one side may hand the piece to the other, but letting go of all moves nothing.
    if (isDown || this.#kit.controls.held.length) this.#loop.step(action, time);
    else this.#loop.stepUnseen(action, time);
    if (this.#primer.step) this.#teach(() => this.#primer.hear(move));
  }

  /** The time that the primer has held back is never played. @param {() => unknown} change */
  #teach(change) {
    const wasWaiting = this.#primer.step;
    change();
    if (wasWaiting && !this.#primer.step && this.isPlaying) this.#loop.start();
    this.#dress();
  }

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
    const counts = withCountdown || (isAtStart && this.#keeper.plan.countdown);
    if (counts && !this.#primer.step) this.#tetris.countDown();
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
    const keeper = this.#keeper;
    keeper.file().then(() => {
      this.#kit.screens.refresh();
      if (!this.#signal.aborted && keeper.rank === 1 && keeper.rival) this.#feedback.cheer();
    });
    if (!this.#kit.screens.isStacked) this.#showResults(true);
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
      step: this.#primer.step,
    };
    const dressing = hudOf(data, {
      pause: () => this.pause(),
      toggleMute,
      useButtons: () => settings.change({ touch: "buttons" }),
      skipPrimer: () => this.#teach(() => this.#primer.finish()),
      obey: (control) => this.#coach?.obey(control, true),
      press: (move, time) => controls.press(`touch ${move}`, move, time) && devices.buzz(6),
      release: (move, time) => controls.release(`touch ${move}`, time),
    });
    hud.show({ ...dressing, hidesWell: this.#phase === "paused" && this.#keeper.isRanked });
  }

  #showPause(isRestored = false) {
    const [tetris, { plan }] = [this.#tetris, this.#keeper];
    const reason = this.#phase === "ready" ? "ready" : isRestored ? "restored" : "paused";
    const [resume, edit] = [() => this.#goOn(), this.#tool("edit")];
    this.#dress();
    this.#kit.screens.show(pauseView({ tetris, plan, reason, resume, edit }, this.#kit));
  }

  /** One of the tools that only practice has. @param {"edit" | "undo"} control */
  #tool(control) {
    return this.#coach?.canEdit ? () => this.#coach?.obey(control, true) : undefined;
  }

  /** @param {boolean} isSudden The game has only just ended, so its well stays in view for a moment. */
  #showResults(isSudden = false) {
    const { t, screens, go } = this.#kit;
    const [tetris, keeper, state] = [this.#tetris, this.#keeper, this.state()];
    const actions = { again: () => go.retry(keeper.plan), menu: () => go.home() };
    /** @type {View} */
    let view = () => endingScreen({ t, plan: keeper.plan, state }, actions);
    screens.show(() => ({ ...view(), wait: isSudden ? state.status : undefined }));
    import(/* webpackChunkName: "results" */ "./ending.js").then(
      ({ resultsView }) => {
        if (this.#signal.aborted) return;
        view = resultsView({ tetris, keeper, undo: this.#tool("undo") }, this.#kit);
        screens.refresh();
      },
      () => {},
    );
  }
}
