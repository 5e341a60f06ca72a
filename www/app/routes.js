// Every way from one activity to the next. A game is made before the last one is left, so a
// refusal costs the player nothing.

import { Home } from "../activities/home.js";
import { Play } from "../activities/play/play.js";
import { Tetris, consume, modeOf } from "../core/engine.js";
import { gameOf } from "../core/games.js";
import { forgetLink } from "../core/links.js";
import { arrival } from "../core/parts.js";
import { Refusal } from "../i18n/words.js";
import { Keeper } from "../store/keeper.js";

/** @import { Mode, Table } from "../../pkg/fourfall.js" */
/** @import { Retrial } from "../activities/play/play.js" */
/** @import { StartOptions } from "../fourfall.js" */
/** @import { Plan, SavedGame } from "../store/formats.js" */
/** @import { Subject } from "./courses.js" */
/** @import { Failures } from "./failures.js" */
/** @import { Parts } from "./mount.js" */
/** @import { Place } from "./places.js" */

/**
 * All that an activity may be given. Each names the members that it needs.
 * @typedef {Omit<Parts, "switcher" | "store"> & {
 *   go: Routes,
 *   load: Failures["load"],
 *   emit(type: string): void,
 * }} Kit
 */

export class Routes {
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
   */
  constructor(host, parts, failures, emit) {
    this.#host = host;
    this.#parts = parts;
    this.#failures = failures;
    this.#kit = {
      ...parts,
      go: this,
      load: (importing, use) => failures.load(importing, use),
      emit: (type) => emit(type, parts.switcher.current.state()),
    };
  }

  get isOnline() {
    return this.#host.hasAttribute("online");
  }

  home = ({ keepsLink = false } = {}) => {
    if (!keepsLink) forgetLink(this.#host);
    this.#parts.switcher.run((signal) => new Home(this.#kit, signal));
  };

  /**
   * Opens a screen over the present one.
   * @param {Place} place
   * @param {Plan | Table | { chapter: string }} [about] The game whose rules the help explains, or the part to show.
   */
  open = (place, about) =>
    this.#failures.load(import(/* webpackChunkName: "places" */ "./places.js"), ({ openPlace }) =>
      openPlace(place, about, this.#parts, this),
    );

  /** @param {Mode} mode */
  playMode = (mode, isClassic = false) => {
    const { settings } = this.#parts;
    settings.change({ mode, ...(isClassic !== settings.current.isClassic && { isClassic }) });
    this.#play(counted(settings.planOf(mode, isClassic)));
  };

  playLast = () => this.#play(counted(this.#parts.settings.lastPlan));

  /** The site's own way to begin a game. Its attributes fill in what is left out. @param {StartOptions} [options] */
  start = (options) => {
    const { t, settings } = this.#parts;
    const isObject = options === undefined || options?.constructor?.name === "Object";
    const all = isObject ? { ...settings.site.options, ...options } : options;
    const mode = all?.mode ?? "endless";
    if (!modeOf(mode)?.hasOpponent) return this.#play({ mode, options: all });
    const { opponent = "bot", ...rest } = all;
    const [name, opponentName] = [1, 2].map((place) => t("seat.player", { place }));
    if (opponent === "bot") this.#play({ mode, options: rest, skill: settings.planOf(mode).skill });
    else if (opponent === "local")
      this.#play({ mode, options: rest, opponent, terms: { name, opponentName } });
    else if (opponent === "site" && settings.site.bot)
      this.#play(siteMatch(t, { seed: rest.seed }));
    else this.#failures.refuse(new Refusal("error.opponent", { found: String(opponent) }));
  };

  playSiteBot = () => {
    const { t, settings } = this.#parts;
    this.#play(counted(siteMatch(t, { firstTo: settings.current.firstTo })));
  };

  /** A position's link stays in the address for as long as that position is practised. @param {Plan} plan */
  retry = (plan) =>
    plan.opponent === "friend" ? this.meet() : this.#play(plan, { keepsLink: !!plan.floor });

  /** Opens a room, and resolves to its link. */
  invite = async () => (await arrival(friends())).invite(this.#host, this.#parts, this.#kit);

  /** Goes to the room that a link names, or to a new one. @param {string} [link] */
  meet = (link) =>
    this.#visit(friends(), ({ meet }) => meet(this.#host, this.#parts, this.#kit, link));

  /** Offers the game in a link as one to beat. @param {string} link */
  race = (link) =>
    this.#visit(import(/* webpackChunkName: "race" */ "./race.js"), ({ offerRace }) =>
      offerRace(link, this.#kit),
    );

  /** Begins a lesson, a puzzle or a drill. @param {Subject} subject */
  study = (subject) =>
    this.#visit(import(/* webpackChunkName: "courses" */ "./courses.js"), (part) =>
      part.begin(subject, this.#host, this.#parts, this.#kit),
    );

  /** Practice, in which a piece that took too many keys is given back. */
  train = () => this.#play({ mode: "practice", options: { mode: "practice" }, trainer: true });

  /** The last mode, waiting for the focus. */
  offer = () => this.#play(counted(this.#parts.settings.lastPlan), { waits: true });

  /** Returns whether it could be opened. It comes back paused. @param {SavedGame} saved */
  takeUp = (saved) => {
    const tetris = this.#parts.saves.open(saved);
    if (tetris) this.#seat(tetris, saved.plan, "paused", { savedId: saved.id });
    return !!tetris;
  };

  /** @type {(viewed: Tetris, retrial?: Retrial) => void} */
  takeOver = (viewed, retrial) => {
    const plan = consume(viewed.clone(), (tetris) => {
      tetris.practise();
      // At the end of a lost game, the piece that lost it is the one to try again.
      if (tetris.state().status === "lost") tetris.undo();
      return practiceFrom(tetris);
    });
    this.#play(plan, { retrial });
  };

  /**
   * Opens a replay, or throws if it cannot. One that is only a position or a puzzle is played at once.
   * @param {string} text
   * @param {() => unknown} [back] The way to where the player is now. Without one, it came by a link.
   */
  watch = (text, back) => {
    const { plan, isPosition, isPuzzle } = consume(Tetris.fromReplay(text), (tetris) => {
      const { mode, pieces, timeMs } = tetris.state();
      return {
        plan: practiceFrom(tetris),
        isPosition: modeOf(mode).isEditable && !pieces && !timeMs,
        isPuzzle: tetris.isPuzzle(),
      };
    });
    this.#parts.switcher.current.pause();
    if (isPosition && isPuzzle) return this.study({ link: text });
    if (isPosition) return this.#practise(plan, !back);
    return this.#failures.load(
      import(/* webpackChunkName: "viewer" */ "../activities/viewer.js"),
      ({ Viewer }) => {
        if (back) forgetLink(this.#host);
        this.#parts.switcher.run(
          (signal) =>
            new Viewer(Tetris.fromReplay(text), back ?? (() => this.home()), this.#kit, signal),
        );
      },
    );
  };

  /** Shows the results of a game that has ended. @param {{ id: string, plan: Plan, replay: string }} game */
  results = ({ id, plan, replay }) => {
    try {
      this.#seat(gameOf(plan, { replay }), plan, "over", { resultId: id });
    } catch (error) {
      this.#failures.refuse(error, "failure.open");
    }
  };

  /** Offers the first page of a fumen as practice. @param {string} code */
  fumen = (code) =>
    this.#visit(import(/* webpackChunkName: "fumen" */ "../core/fumen.js"), ({ readFumen }) => {
      const plan = consume(new Tetris({ mode: "practice" }), (tetris) => {
        tetris.edit(readFumen(code)[0]);
        if (tetris.state().status === "lost") throw new Refusal("error.noRoom");
        return practiceFrom(tetris);
      });
      this.#practise(plan, false);
    });

  demo = () =>
    this.#failures.load(
      import(/* webpackChunkName: "demo" */ "../activities/demo.js"),
      ({ Demo }) => this.#parts.switcher.run((signal) => new Demo(this.#kit, signal)),
    );

  /** @type {(error: unknown, plan?: Plan) => void} */
  crash = (error, plan) =>
    this.#failures.halt("failure.crash", error, () => (plan ? this.retry(plan) : this.home()));

  /** @type {Failures["load"]} */
  #visit(importing, use) {
    this.#parts.switcher.current.pause();
    return this.#failures.load(importing, use);
  }

  /** A position comes unasked, so the game that was in play stays saved. @type {(plan: Plan, keepsLink: boolean) => void} */
  #practise(plan, keepsLink) {
    this.#play({ ...plan, floor: plan.turns }, { waits: true, keepsLink });
  }

  /** @type {(plan: Plan, how?: { waits?: boolean, keepsLink?: boolean, retrial?: Retrial }) => void} */
  #play(plan, { waits, keepsLink, retrial } = {}) {
    const { switcher, attention } = this.#parts;
    let tetris;
    try {
      tetris = gameOf(plan);
    } catch (error) {
      return this.#failures.refuse(error);
    }
    if (!waits) switcher.current.giveUpFor(plan);
    if (!keepsLink) forgetLink(this.#host);
    const play = this.#seat(tetris, plan, "ready");
    if (retrial) play.reopen(retrial);
    if (!waits || attention.isAttended) play.resume();
  }

  /**
   * @param {Tetris} tetris
   * @param {Plan} plan
   * @param {"ready" | "paused" | "over"} phase
   * @param {{ savedId?: string, resultId?: string }} [ids]
   */
  #seat(tetris, plan, phase, { savedId, resultId } = {}) {
    const { switcher, results, saves, settings } = this.#parts;
    return switcher.run((signal) => {
      const slot = saves.slot(settings.site.scope, savedId, signal);
      return new Play(
        { tetris, keeper: new Keeper(tetris, plan, results, slot, resultId), phase },
        this.#kit,
        signal,
      );
    });
  }
}

const friends = () => import(/* webpackChunkName: "friends" */ "./friends.js");

/** The menu's games count down where their mode does. @type {(plan: Plan) => Plan} */
const counted = (plan) => ({ ...plan, countdown: modeOf(plan.mode).hasCountdown });

/** The protocol knows only the modern rules. @type {(t: Parts["t"], choices: { seed?: number, firstTo?: number }) => Plan} */
const siteMatch = (t, { seed, firstTo }) => ({
  mode: "versus",
  options: { mode: "versus", seed },
  opponent: "site",
  terms: { firstTo, opponentName: t("seat.siteBot") },
});

/** @type {(tetris: Tetris) => Plan} */
const practiceFrom = (tetris) => ({
  mode: "practice",
  options: {},
  replay: tetris.replay(),
  turns: tetris.turns(),
});
