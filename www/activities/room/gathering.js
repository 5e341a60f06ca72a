// An evening in a room: its lobby, and one match after another, played or watched.

import { freshSeed } from "../../core/engine.js";
import { cleanName } from "../../core/names.js";
import { Meeting } from "../../net/meeting.js";
import { remember } from "../../net/memory.js";
import { leavingScreen } from "../../screens/game/match.jsx";
import { namesIn } from "../../screens/room/names.js";
import { Activity } from "../activity.js";
import { Play } from "../play/play.js";
import { lobbyView } from "./lobby.js";

/** @import { Bout, Introduction, Tetris } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Memory } from "../../net/memory.js" */
/** @import { Wire } from "../../net/wire.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { View } from "../../ui/screens.jsx" */
/** @import { Venue } from "../play/venue.js" */

/** One who will not play next sees the results for this long, and then the lobby. */
const RESULTS_MS = 10_000;

export class Gathering extends Activity {
  /** Another tab of this browser made the link. */
  isOwnLink = false;
  /** The match that is being played, or whose results show. @type {Play | undefined} */
  #play;
  /** The match as it last stood. @type {Bout | null} */
  #bout = null;
  #matchLife = new AbortController();
  /** @type {number | undefined} */
  #pingMs;
  /** The edition of the terms that the lobby last showed. @type {number | undefined} */
  #seenEdition;
  /** The question whether to leave, as it was last asked. @type {View | undefined} */
  #leaving;
  #memory;
  #wire;
  #keeperOf;
  #meeting;
  #kit;
  #signal;

  /**
   * @param {{ wire: Wire, link: string, memory: Memory, keeperOf(plan: Plan, id: string): Keeper }} place
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor({ wire, link, memory, keeperOf }, kit, signal) {
    super();
    this.link = link;
    this.#memory = memory;
    this.#wire = wire;
    this.#keeperOf = keeperOf;
    this.#kit = kit;
    this.#signal = signal;
    const rules = kit.settings.familyOf("versus") === "modern" ? "modern" : "league";
    this.#meeting = new Meeting(
      wire,
      {
        id: memory.id,
        seed: freshSeed(),
        isFounder: memory.isHost,
        introduction: this.#introduction,
        terms: { rules, firstTo: kit.settings.current.firstTo, format: "all" },
      },
      signal,
    );
    this.#meeting.watch(() => this.#takeStock(), signal);
    // Some troubles show only with time.
    const clock = setInterval(
      () => (this.#play ? this.#measurePing() : kit.screens.refresh()),
      1000,
    );
    // A page that the browser has kept and brought back has left its room all the same.
    addEventListener("pageshow", ({ persisted }) => persisted && kit.go({ name: "versus" }), {
      signal,
    });
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      this.#matchLife.abort();
    });
    this.#showLobby();
  }

  /** @type {Send} */
  input = (...signal) => this.#play?.input(...signal) ?? false;

  get isPlaying() {
    return !!this.#play?.isPlaying;
  }

  /** A live match cannot be paused, so Back asks before it forfeits, or leaves the others. */
  interrupt() {
    const { screens } = this.#kit;
    if (this.#isAlone) return false;
    if (screens.top && screens.top === this.#leaving) screens.back();
    else this.#askToLeave();
    return true;
  }

  get #isAlone() {
    const { id, roll } = this.#meeting.outlook;
    const hasOthers = roll.members.some(
      (it) => it.id !== id && !it.skill && it.presence !== "gone",
    );
    return !hasOthers && this.#play?.isOver !== false;
  }

  state() {
    return this.#play?.state() ?? null;
  }

  replay() {
    return this.#play?.replay() ?? null;
  }

  /** In a group, everyone needs a name. @returns {Introduction} */
  get #introduction() {
    const { t, settings } = this.#kit;
    const { name, srsPlus } = settings.current;
    const { id, watches = false } = this.#memory;
    return {
      name: cleanName(name) || t("room.unnamed", { number: 10 + (id % 90) }),
      srsPlus,
      watches,
    };
  }

  /** @param {Partial<Memory>} changes */
  #remember(changes) {
    remember(Object.assign(this.#memory, changes));
  }

  async #measurePing() {
    const { partner } = this.#meeting.outlook;
    if (!this.isPlaying) return;
    const late = new Promise((resolve) => setTimeout(resolve, 1000));
    this.#pingMs = partner ? await Promise.race([this.#wire.ping(partner), late]) : undefined;
    if (!this.#signal.aborted) this.#play?.redress();
  }

  #takeStock() {
    const { id, roll, bout } = this.#meeting.outlook;
    const before = this.#bout;
    this.#bout = bout;
    this.#remember({ id, isAnswered: roll.members.some((it) => it.id !== id && !it.skill) });
    // A match that was cut off here may turn out to have gone on.
    const isRevived = before?.isOver && (!bout?.isOver || bout.hasWinner !== before.hasWinner);
    const isNews = bout && bout.seed !== this.#memory.decidedSeed;
    if (bout?.hasWinner) this.#remember({ decidedSeed: bout.seed });
    if (isNews && (bout.seed !== before?.seed || isRevived)) this.#showMatch(bout);
    else if (!bout?.isRoundOver) this.#play?.resume();
    if (this.#play && bout?.isOver && (!before?.isOver || isRevived)) this.#returnIfIdle();
    this.#play?.redress();
    this.#kit.screens.refresh();
  }

  /** A screen that only watches has nobody to press its keys. */
  #returnIfIdle() {
    const { signal } = this.#matchLife;
    setTimeout(() => {
      const { id, lineUp } = this.#meeting.outlook;
      if (!signal.aborted && !this.#bout?.hasSeat && !lineUp.includes(id)) this.#showLobby();
    }, RESULTS_MS);
  }

  #endMatch() {
    this.#meeting.shown = undefined;
    this.#play = undefined;
    this.#matchLife.abort();
    this.#matchLife = new AbortController();
  }

  #showLobby() {
    this.#endMatch();
    const introduce = (/** @type {Partial<Memory>} */ changes = {}) => {
      this.#remember(changes);
      this.#meeting.wish({ introduce: this.#introduction });
    };
    const room = {
      meeting: this.#meeting,
      wire: this.#wire,
      link: this.link,
      memory: this.#memory,
    };
    const view = lobbyView(
      { ...room, introduce, leave: () => this.#askToLeave(), isOwnLink: () => this.isOwnLink },
      this.#kit,
    );
    this.#kit.screens.show(() => {
      this.#seenEdition = this.#meeting.outlook.roll.edition;
      return view();
    });
  }

  /** @param {Bout} bout */
  #showMatch({ seed, isRoundOver }) {
    this.#endMatch();
    const tetris = this.#meeting.game();
    const { rules, seats, firstTo } = tetris.setup();
    /** @type {Plan} */
    const plan = {
      setup: { mode: "versus", rules, seed, seats, firstTo },
      countdown: !isRoundOver,
    };
    // The same match may be filed again, once more is known of it.
    const keeper = this.#keeperOf(plan, `${seed}-${this.#memory.id}`);
    const game = { tetris, keeper, venue: this.#venue(tetris) };
    this.#play = new Play({ ...game, phase: "ready" }, this.#kit, this.#matchLife.signal);
    this.#play.resume();
  }

  /** @type {(tetris: Tetris) => Venue} */
  #venue(tetris) {
    const meeting = this.#meeting;
    const { edition } = meeting.outlook.roll;
    const company = () => {
      const { outlook } = meeting;
      const hasSeenTerms = outlook.roll.edition === this.#seenEdition;
      const canRematch = hasSeenTerms && outlook.isPlayable && outlook.lineUp.includes(outlook.id);
      return {
        outlook,
        canRematch,
        areTermsNew: outlook.roll.edition !== edition && !hasSeenTerms,
      };
    };
    const setUp = () => {
      meeting.wish("unready");
      this.#showLobby();
    };
    return {
      connect: ({ run }) => {
        meeting.shown = { tetris, run };
      },
      tidings: () => {
        const { id, roll, awaited, waiting, bout } = meeting.outlook;
        const names = (/** @type {number[]} */ ids) => namesIn(this.#kit.t, roll, ids);
        const silent = bout?.isRoundOver ? "" : names(awaited.filter((it) => it !== id));
        return {
          pingMs: this.#pingMs,
          watchers: bout?.watchers,
          silent,
          next: waiting[0] === id ? this.#kit.t("match.you") : names(waiting.slice(0, 1)),
        };
      },
      askToLeave: () => this.#askToLeave(),
      interval: () => {
        const { roll, awaited, canGoOn, bout } = meeting.outlook;
        const goOn = canGoOn ? () => meeting.wish("goOn") : undefined;
        return { startsIn: bout?.startsIn, awaited: namesIn(this.#kit.t, roll, awaited), goOn };
      },
      company,
      isLeft: () => this.#signal.aborted,
      again: () =>
        company().canRematch ? meeting.wish({ ready: meeting.outlook.roll.edition }) : setUp(),
      setUp,
    };
  }

  #askToLeave() {
    const { t, screens, controls, go } = this.#kit;
    const { seats } = this.#meeting.shown?.tetris.summary() ?? { seats: [] };
    if (this.#isAlone) return go({ name: "versus" });
    const isIn = this.#play?.isOver === false && this.#bout?.hasSeat && !seats[0].forfeit;
    const stay = () => screens.close(view);
    const giveUp = () => {
      stay();
      this.#meeting.wish("giveUp");
    };
    const leave = isIn ? giveUp : () => go({ name: "versus" });
    const stake = seats.length > 2 ? "group" : "pair";
    const view = () => leavingScreen({ t, stake: isIn ? stake : "room" }, { stay, leave });
    this.#leaving = view;
    controls.releaseAll();
    screens.push(view);
  }
}
