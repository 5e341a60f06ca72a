// A game in the player's hands, from its start to its results, whoever has the other seats.

import { modeOf } from "../../core/engine.js";
import { hasOpponent, snapshotOf } from "../../core/games.js";
import { isMove } from "../../input/bindings.js";
import { padPicker, seatingOf } from "../../input/seating.js";
import { Activity } from "../activity.js";
import { Coach } from "./coach.js";
import { Cockpit } from "./cockpit.js";
import { intervalOf, pauseOf } from "./pause.js";
import { Primer } from "./primer.js";
import { Quest } from "./quest.js";
import { Referee } from "./referee.js";
import { showResults } from "./results.js";
import { RetryKey } from "./retry-key.js";

/** @import { Flow, GameEvent, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Place } from "../place.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Advice } from "./coach.js" */
/** @import { Venue } from "./venue.js" */

/** @typedef {"ready" | "playing" | "paused" | "over"} Phase */
/** A mistake that is tried again: what was wrong, and the way to its review. @typedef {{ advice: Advice, back?: () => unknown }} Retrial */

export class Play extends Activity {
  /** @type {Phase} */
  #phase;
  /** Only practice and zen have one. @type {Coach | undefined} */
  #coach;
  /** Only a game with other seats has one. @type {Referee | undefined} */
  #referee;
  /** Only a game with stars has one. @type {Quest | undefined} */
  #quest;
  /** @type {Retrial | undefined} */
  #retrial;
  #tetris;
  #keeper;
  #venue;
  #takeBack;
  #kit;
  #signal;
  #cockpit;
  #retryKey;

  /**
   * @param {{ tetris: Tetris, keeper: Keeper, phase: Exclude<Phase, "playing">, venue?: Venue, takeBack?: () => (() => unknown) | undefined }} game
   *   `takeBack` gives the way back to the game that made way for this one, while there is one.
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor({ tetris, keeper, phase, venue, takeBack }, kit, signal) {
    super();
    const { settings, devices, attention } = kit;
    const { plan } = keeper;
    this.#tetris = tetris;
    this.#keeper = keeper;
    this.#venue = venue;
    this.#takeBack = takeBack;
    this.#phase = phase;
    this.#kit = kit;
    this.#signal = signal;
    this.#retryKey = new RetryKey(this.#retry, kit, signal);
    // A game from a replay may come with buttons held.
    tetris.releaseAll();
    // The primer holds the clock, which only the engine's own opponents can wait for.
    const canWait = !venue && !hasOpponent(plan.setup, "person", "program");
    const primer = canWait ? new Primer(tetris, kit) : undefined;
    const pause = () => this.pause();
    /** @type {ConstructorParameters<typeof Cockpit>[1]} */
    const owner = {
      primer,
      waitsForMove: !!plan.setup.stars && tetris.state().timeMs === 0,
      exit: venue?.askToLeave ?? pause,
      stall: venue ? undefined : pause,
      speed: () => this.#referee?.speed ?? 1,
      isWatching: () => !!this.#referee?.isWatching,
      crash: (error) => kit.crash(error, keeper.plan),
      hear: (events, flow) => this.#hear(events, flow),
      describe: () => ({
        exit: venue && (this.#referee?.isWatching ? "close" : "leave"),
        extra: (this.#coach ?? this.#quest ?? this.#referee)?.describe(),
        hidesWell: this.#phase === "paused" && this.#keeper.isRanked && !this.#isBetweenRounds,
      }),
    };
    const cockpit = new Cockpit(tetris, owner, kit, signal);
    this.#cockpit = cockpit;
    this.#addHelpers();
    this.#paceByBest();

    const padsOf = padPicker(plan.devices ?? [0, 1]);
    const applySettings = () => {
      const seats = hasOpponent(plan.setup, "person") ? settings.seats : undefined;
      for (const [seat, { handling }] of (seats ?? [settings]).entries())
        tetris.setSeatHandling(seat, { ...handling, ...plan.setup.handling });
      devices.seating = seats && seatingOf(padsOf, seats, settings.current.keys);
      cockpit.teach(() => primer?.followSettings());
    };
    applySettings();
    for (const part of [settings, devices]) part.watch(applySettings, signal);
    attention.watch(() => this.#beginIfAttended(), signal);
    // A browser may drop what is written as the page goes, so a live match is filed just before.
    const fileSoFar = () => {
      if (this.isPlaying) keeper.file(snapshotOf(tetris));
    };
    if (venue) addEventListener("beforeunload", fileSoFar, { signal });
    signal.addEventListener("abort", () => {
      devices.seating = undefined;
    });
    if (phase === "over") this.#showResults();
    else this.#showPause(phase === "paused" ? "restored" : undefined);
  }

  #addHelpers() {
    const tetris = this.#tetris;
    const keeper = this.#keeper;
    const kit = this.#kit;
    const signal = this.#signal;
    const game = {
      tetris,
      keeper,
      redraw: () => this.#cockpit.dress(),
      amend: this.#amend,
      save: () => this.#save(),
      isRunning: () => this.isPlaying,
      run: (/** @type {(() => unknown) | undefined} */ work = undefined) =>
        this.#cockpit.loop.run(performance.now(), work),
      goOn: () => this.#goOn(),
      settle: () => (this.#phase === "over" ? this.#showResults() : this.#showPause()),
    };
    if (modeOf(keeper.plan.setup.mode).hasHints) this.#coach = new Coach(game, kit, signal);
    if (keeper.plan.setup.stars) this.#quest = new Quest({ ...game, plan: keeper.plan }, kit);
    if (tetris.seatState(1)) this.#referee = new Referee(game, this.#venue, kit, signal);
  }

  /** @type {Send} */
  input = (control, isDown, time, seat) => {
    if (this.#kit.screens.isStacked) return !!this.#coach?.obeyInEditor(control, isDown);
    if (isMove(control)) return this.isPlaying && this.#cockpit.move(control, isDown, time, seat);
    switch (control) {
      case "heights":
        if (isDown) this.#cockpit.feedback.readHeights();
        return true;
      case "target":
        return !!this.#referee && (!isDown || !this.isPlaying || this.#referee.aimAtNext());
      case "retry":
        if (this.#venue) return false;
        if (isDown) this.#retryKey.press(this.#keeper.plan.setup, this.isOver);
        else this.#retryKey.release();
        return true;
      case "pause":
        return this.#togglePause(isDown);
      default:
        return this.#coach?.obey(control, isDown) ?? false;
    }
  };

  /** Returns whether the key meant anything. @param {boolean} isDown */
  #togglePause(isDown) {
    if (this.#phase === "over" || (this.#venue && !this.isPlaying)) return false;
    if (!isDown) return true;
    if (this.#venue) this.#venue.askToLeave();
    else if (this.isPlaying) this.pause();
    else this.#goOn();
    return true;
  }

  /** @param {Retrial} retrial */
  reopen(retrial) {
    this.#retrial = retrial;
    if (this.#coach) this.#coach.retrial = retrial.advice;
    this.#cockpit.dress();
  }

  /** Something that shows beside the well has changed. */
  redress() {
    this.#cockpit.dress();
  }

  get isPlaying() {
    return this.#phase === "playing";
  }

  get isPaused() {
    return this.#phase === "paused" || this.#phase === "ready";
  }

  get isOver() {
    return this.#phase === "over";
  }

  get #isBetweenRounds() {
    return !!this.#tetris.summary().rounds.at(-1)?.isOver;
  }

  pause() {
    this.#retryKey.release();
    this.#coach?.commit();
    if (this.isPlaying) this.#cockpit.loop.run(performance.now());
    // It may have ended, or crashed, in those last milliseconds.
    if (!this.isPlaying || this.#signal.aborted) return;
    this.#cockpit.loop.stop();
    // The last move may have been waiting for the frame that the stop has cancelled.
    this.#cockpit.loop.paint();
    this.#rest();
  }

  interrupt() {
    const wasPlaying = this.isPlaying;
    this.pause();
    return wasPlaying;
  }

  /** @type {Activity["viewOf"]} */
  viewOf = (place) => (place.name === "editor" ? this.#coach?.editorView() : undefined);

  /** @param {"ended"} [cause] A round has only just ended, so its wells stay in view for a moment. */
  #rest(cause) {
    this.#tetris.releaseAll();
    this.#phase = "paused";
    // A match with a friend cannot be taken up again, so each round files it anew.
    if (this.#venue) this.#keeper.file(snapshotOf(this.#tetris));
    else this.#save();
    this.#showPause(cause);
    this.#kit.emit("pause");
  }

  resume(withCountdown = false) {
    if (!this.isPaused) return;
    const isNewRound = this.#tetris.nextRound();
    // One may come to a room in the midst of a round.
    const isAtStart = this.#venue
      ? !this.#tetris.summary().rounds.at(-1)?.timeMs
      : this.#phase === "ready" || this.#tetris.state().timeMs === 0;
    this.#kit.emit(this.#phase === "ready" ? "start" : "resume");
    this.#phase = "playing";
    this.#keeper.isPutAway = false;
    this.#cockpit.start(
      withCountdown || isNewRound || (isAtStart && !!this.#keeper.plan.countdown),
    );
  }

  /** A game against the clock shows the progress of the best one beside its own. */
  #paceByBest() {
    const { best, plan } = this.#keeper;
    try {
      const isPaced = modeOf(plan.setup.mode).racesBest && !hasOpponent(plan.setup, "ghost");
      if (best?.replay && isPaced) this.#tetris.race(best.replay);
    } catch {
      // A best whose replay cannot be read still stands, but sets no pace.
    }
  }

  /** An unbegun game waits for the focus, unless that comes for one of its card's buttons. */
  #beginIfAttended() {
    const { attention, screens } = this.#kit;
    const isWanted = attention.isAttended && !attention.isOnButton && !screens.isStacked;
    if (this.#phase === "ready" && isWanted) this.resume();
  }

  /** @type {Activity["giveUpFor"]} */
  giveUpFor = (next) =>
    this.isOver ? undefined : this.#keeper.giveUpFor(next, snapshotOf(this.#tetris));

  state() {
    return this.#tetris.state();
  }

  replay() {
    return this.#tetris.replay();
  }

  /** The player's own way back to the game. One that was hidden, or has an opponent, counts them in. */
  #goOn() {
    const counts = this.#keeper.isRanked || !!this.#referee;
    if (this.#phase === "over") this.#showResults();
    else this.resume(this.#phase === "paused" && counts);
  }

  /** @type {(events: GameEvent[], flow: Flow[]) => void} */
  #hear(events, flow) {
    const hasOtherPlaced = this.#referee?.follow();
    if (events.length) this.#coach?.hear(events);
    this.#quest?.follow();
    if (flow.some(({ type }) => type === "match-over")) this.#end();
    else if (flow.some(({ type }) => type === "round-over")) this.#rest("ended");
    else if (hasOtherPlaced || events.some(({ type }) => type === "lock")) this.#save();
  }

  #save(isRewritten = false) {
    const tetris = this.#tetris;
    const pagesFrom = (/** @type {number} */ first) => tetris.replayPages(first);
    if (!this.#venue) this.#keeper.save(tetris.summary(), { pagesFrom, isRewritten });
  }

  /** Changes the game other than by a move, as an undo does. @type {(change: () => unknown, deed?: "undo" | "redo" | "edit") => void} */
  #amend = (change, deed) => {
    this.#cockpit.loop.run(performance.now());
    const isChanged = change() !== false;
    // A jump reports nothing of where it lands.
    this.#tetris.takeEvents();
    this.#tetris.takeFlow();
    this.#cockpit.loop.paint();
    this.#cockpit.dress();
    if (isChanged && deed) this.#cockpit.feedback.tellOf(deed);
    if (this.#tetris.state().status !== "playing") {
      if (this.#phase !== "over") this.#end();
      return;
    }
    if (this.#phase === "over") this.#phase = "paused";
    if (!this.isPlaying) this.#cockpit.loop.stop();
    this.#save(true);
  };

  #end() {
    this.#phase = "over";
    const game = snapshotOf(this.#tetris);
    this.#keeper.file(game).then(() => {
      const { rank, lead } = this.#keeper.placingOf(game.summary);
      this.#kit.screens.refresh();
      if (!this.#signal.aborted && rank === 1 && lead !== undefined) this.#cockpit.feedback.cheer();
    });
    if (this.#quest) this.#cockpit.feedback.award(this.#quest.record());
    if (this.#venue?.isLeft()) return;
    if (this.#venue || !this.#kit.screens.isStacked) this.#showResults(true);
    this.#kit.emit("end");
  }

  /** A mistake that is being tried again keeps its advice, and its way back. */
  #retry = () => {
    const { advice } = this.#retrial ?? {};
    const { words, cells } = advice ?? {};
    const retrial = words && cells && { advice: { words, cells }, isRetry: true };
    return this.#kit.go({ name: "game", plan: this.#keeper.plan, ...retrial });
  };

  /** @param {Place} place */
  #putAway = (place) => {
    this.#keeper.isPutAway = true;
    this.#save();
    return this.#kit.go(place);
  };

  /** @param {"restored" | "ended"} [cause] */
  #showPause(cause) {
    const tetris = this.#tetris;
    const { plan } = this.#keeper;
    const reason = this.#phase === "ready" ? "ready" : cause === "restored" ? cause : "paused";
    const resume = () => this.#goOn();
    this.#cockpit.dress();
    const game = { tetris, plan, resume, putAway: this.#putAway, venue: this.#venue };
    const tools = () => ({
      edit: this.#tool("edit"),
      review: this.#retrial?.back,
      retry: this.#retry,
      takeBack: this.#takeBack?.(),
      idea: this.#quest?.idea,
    });
    this.#kit.screens.show(() => ({
      ...(this.#isBetweenRounds && this.#referee
        ? intervalOf(game, this.#kit)
        : pauseOf({ ...game, reason, ...tools() }, this.#kit)),
      wait: cause === "ended" ? "lost" : undefined,
    }));
  }

  /** One of the tools that only practice has. @param {"edit" | "undo"} control */
  #tool(control) {
    return this.#coach?.canEdit ? () => this.#coach?.obey(control, true) : undefined;
  }

  /** @param {boolean} isSudden The game has only just ended, so its well stays in view for a moment. */
  #showResults(isSudden = false) {
    this.#cockpit.dress();
    const game = {
      tetris: this.#tetris,
      keeper: this.#keeper,
      venue: this.#venue,
      quest: this.#quest,
      signal: this.#signal,
      again: this.#venue?.again ?? this.#retry,
      undo: () => this.#tool("undo"),
    };
    showResults(game, this.#kit, isSudden);
  }
}
