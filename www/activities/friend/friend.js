// Play by link: the lobby, and one match after another with the friend who comes to it.

import { limitOf } from "../../core/engine.js";
import { gameOf } from "../../core/games.js";
import { cleanName } from "../../core/names.js";
import { Meeting } from "../../net/meeting.js";
import { remember } from "../../net/memory.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { leavingScreen } from "../../screens/game/match.jsx";
import { lobbyScreen } from "../../screens/room/lobby.jsx";
import { Activity } from "../activity.js";
import { Play } from "../play/play.js";
import { RemoteSeat } from "./remote-seat.js";
import { Waiting } from "./waiting.js";

/** @import { Player } from "../../../pkg/fourfall.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Memory } from "../../net/memory.js" */
/** @import { Room } from "../../net/room.js" */
/** @import { Caution } from "../../screens/room/lobby.jsx" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Keeper } from "../../store/keeper.js" */
/** @import { Venue } from "../play/venue.js" */
/** @import { Wait } from "./waiting.js" */

export class Friend extends Activity {
  /** The match that is being played, or whose results show. @type {Play | undefined} */
  #play;
  /** @type {RemoteSeat | undefined} */
  #remote;
  #matchLife = new AbortController();
  #waiting = new Waiting();
  /** Something to read before the next match, which therefore does not begin unasked. @type {Caution | undefined} */
  #caution;
  /** One who has changed something in the lobby says for themselves when they are ready. */
  #isDeliberate = false;
  #hasFriend = false;
  #memory;
  #room;
  #keeperOf;
  #meeting;
  #kit;
  #signal;

  /**
   * @param {{ room: Room, link: string, memory: Memory, keeperOf(plan: Plan): Keeper }} place
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor({ room, link, memory, keeperOf }, kit, signal) {
    super();
    this.link = link;
    this.#memory = { ...memory, hasForfeited: false };
    this.#caution = memory.hasForfeited ? "forfeited" : undefined;
    this.#room = room;
    this.#keeperOf = keeperOf;
    this.#kit = kit;
    this.#signal = signal;
    const { name, srsPlus, firstTo } = kit.settings.current;
    const rules = kit.settings.familyOf("versus") === "modern" ? "modern" : "league";
    const wholeAttack = limitOf("attack").max;
    const meeting = new Meeting(
      room,
      {
        isHost: memory.isHost,
        player: { name: cleanName(name), srsPlus },
        offer: { rules, firstTo, shares: memory.shares ?? [wholeAttack, wholeAttack] },
      },
      {
        begin: (seed) => this.#begin(seed),
        isBetweenRounds: () => !!this.#play?.isPaused,
        hear: (tape) => this.#remote?.hear(tape),
        stop: (forfeit) => this.#remote?.stop(forfeit),
      },
    );
    this.#meeting = meeting;
    meeting.watch(() => this.#takeStock(0), signal);
    const clock = setInterval(() => {
      this.#takeStock(1);
      this.#remote?.measurePing();
    }, 1000);
    room.beforeUnloading(() => this.#leave(true), signal);
    // A page that the browser has kept and brought back has left its room all the same.
    addEventListener("pageshow", ({ persisted }) => persisted && kit.go({ name: "versus" }), {
      signal,
    });
    // A round must not begin on a page that nobody is looking at.
    document.addEventListener("visibilitychange", () => document.hidden && meeting.withdraw(), {
      signal,
    });
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      this.#leave(false);
      this.#matchLife.abort();
    });
    room.serve(meeting, signal);
    this.#showLobby();
  }

  /** @type {Send} */
  input = (...signal) => this.#play?.input(...signal) ?? false;

  get isPlaying() {
    return !!this.#play?.isPlaying;
  }

  /** A live match cannot be paused, so Back asks before it forfeits. */
  interrupt() {
    const { screens } = this.#kit;
    if (!this.#play || this.#play.isOver) return false;
    if (this.isPlaying && screens.top) screens.back();
    else this.#askToLeave();
    return true;
  }

  state() {
    return this.#play?.state() ?? null;
  }

  replay() {
    return this.#play?.replay() ?? null;
  }

  /** @param {Caution} caution */
  caution(caution) {
    this.#caution ??= caution;
    this.#takeStock(0);
  }

  /** @param {Partial<Memory>} changes */
  #remember(changes) {
    remember(Object.assign(this.#memory, changes));
  }

  /** @param {boolean} isUnloading */
  #leave(isUnloading) {
    if (isUnloading && this.#play?.isOver === false) this.#remember({ hasForfeited: true });
    this.#giveUp();
    this.#meeting.leave();
  }

  /** A friend who is away may give up too, and neither would hear of the other's. */
  #giveUp() {
    this.#remote?.stop({ by: "first", cause: this.#meeting.isFriendAway ? "cut" : "left" });
  }

  /** A first touch game is never sprung on a player who has not seen the gestures. */
  get #needsGestures() {
    const { touch, taught } = this.#kit.settings.current;
    return this.#kit.devices.inUse === "touch" && touch === "gestures" && !taught.length;
  }

  /** @returns {Wait | undefined} */
  get #awaited() {
    const { friend, isReady, isFriendAway, lacksHost } = this.#meeting;
    const canStart = !isReady && !isFriendAway && !document.hidden;
    if (this.#play) return this.#play.isPaused && canStart ? "nextRound" : undefined;
    if (!friend) return lacksHost ? "takeCharge" : "explain";
    const isReading = this.#caution || this.#needsGestures || this.#kit.screens.isStacked;
    return canStart && !this.#isDeliberate && !isReading ? "start" : undefined;
  }

  /** Does whatever has been waited for long enough. @param {number} seconds Since the last call. */
  #takeStock(seconds) {
    // The lobby changes wholly when a friend comes or goes, so the focus starts afresh.
    if (this.#hasFriend !== !!this.#meeting.friend) {
      this.#hasFriend = !this.#hasFriend;
      this.#isDeliberate = false;
      if (!this.#play) this.#showLobby();
    }
    if (this.#hasFriend) this.#remember({ shares: this.#meeting.offer.shares });
    const wait = this.#awaited;
    this.#waiting.spend(wait, seconds);
    if (wait && !this.#waiting.leftFor(wait)) {
      if (wait === "takeCharge") this.#meeting.takeCharge();
      else if (wait !== "explain") this.#meeting.beReady();
    }
    this.#kit.screens.refresh();
  }

  #showLobby() {
    const { t, screens, settings, devices, go } = this.#kit;
    const [meeting, share] = [this.#meeting, sharing(this.#kit)];
    this.#matchLife.abort();
    this.#play = undefined;
    this.#remote = undefined;
    /** @type {Parameters<typeof lobbyScreen>[1]} */
    const actions = {
      send: () => share.send(this.link),
      linger: () => {
        this.#isDeliberate = !!meeting.friend;
        this.#takeStock(0);
      },
      rename(text) {
        const name = cleanName(text);
        settings.change({ name });
        meeting.introduce({ ...meeting.player, name });
      },
      propose(offer) {
        settings.change({ firstTo: offer.firstTo });
        if (offer.rules !== meeting.offer.rules) settings.chooseFamily("versus", offer.rules);
        meeting.propose(offer);
      },
      useTouch: (touch) => settings.change({ touch }),
      ready: () => meeting.beReady(),
      withdraw: () => {
        this.#isDeliberate = true;
        meeting.withdraw();
      },
      race: () => go({ name: "challenges" }),
      back: () => go({ name: "versus" }),
    };
    screens.show(() => {
      const isLate = this.#waiting.leftFor("explain") === 0;
      const trouble = meeting.obstacle ?? (isLate ? this.#room.trouble : undefined);
      const device = { settings: settings.current, device: devices.inUse };
      const startsIn = this.#waiting.leftFor("start");
      const room = { link: this.link, meeting, trouble, caution: this.#caution };
      return lobbyScreen({ t, ...room, startsIn, ...device }, actions);
    });
  }

  /** Begins a round, and with it a match if none goes on. @param {number} seed */
  #begin(seed) {
    if (!this.#play || this.#play.isOver) {
      this.#matchLife.abort();
      this.#matchLife = new AbortController();
      const plan = planOf(seed, this.#meeting);
      const game = { tetris: gameOf(plan), keeper: this.#keeperOf(plan) };
      const venue = this.#venue();
      this.#play = new Play({ ...game, phase: "ready", venue }, this.#kit, this.#matchLife.signal);
    }
    this.#caution = undefined;
    this.#play.resume();
  }

  /** @returns {Venue} */
  #venue() {
    const meeting = this.#meeting;
    const pairing = meeting.pairings;
    const company = () => {
      const { friend, pairings, leads, isReady, isFriendReady } = meeting;
      // One who has left and come back is met afresh.
      return {
        friend,
        isTogether: !!friend && pairings === pairing,
        leads,
        isReady,
        isFriendReady,
      };
    };
    const setUp = () => {
      this.#isDeliberate = !!meeting.friend;
      meeting.withdraw();
      this.#showLobby();
    };
    return {
      connect: (game, signal) => {
        this.#remote = new RemoteSeat(game, meeting, signal);
        return this.#remote;
      },
      askToLeave: () => this.#askToLeave(),
      interval: () => ({
        next: () => meeting.beReady(),
        startsIn: this.#waiting.leftFor("nextRound"),
        awaited: meeting.isReady || meeting.isFriendAway ? meeting.friend : undefined,
      }),
      company,
      isLeft: () => this.#signal.aborted,
      again: () => (company().isTogether ? meeting.beReady() : setUp()),
      setUp,
    };
  }

  #askToLeave() {
    const { t, screens, controls } = this.#kit;
    const actions = {
      stay: () => screens.close(view),
      leave: () => this.#giveUp(),
    };
    const view = () => leavingScreen({ t }, actions);
    controls.releaseAll();
    screens.push(view);
  }
}

/** @type {(seed: number, meeting: Meeting) => Plan} */
function planOf(seed, { player, friend, offer }) {
  /** @type {Player[]} */
  const seats = [player, friend].map((one, seat) => ({
    kind: seat ? "remote" : "person",
    name: one?.name,
    attack: offer.shares[seat],
    rotation: one?.srsPlus && offer.rules === "modern" ? "srs+" : undefined,
  }));
  const { rules, firstTo } = offer;
  return { setup: { mode: "versus", rules, seed, seats, firstTo }, countdown: true };
}
