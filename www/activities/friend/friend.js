// Play by link: the lobby, and one match after another with the friend who comes to it.

import { cleanName } from "../../core/names.js";
import { seatOf } from "../../input/bindings.js";
import { Meeting } from "../../net/meeting.js";
import { remember } from "../../net/memory.js";
import { lobbyScreen } from "../../screens/room/lobby.jsx";
import { intervalScreen, leavingScreen } from "../../screens/game/match.jsx";
import { sharing } from "../../screens/common/sharing.jsx";
import { Activity } from "../activity.js";
import { comparisonView } from "../play/comparison.js";
import { Duel } from "./duel.js";
import { Patience } from "./patience.js";

/** @import { Kit } from "../kit.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Memory } from "../../net/memory.js" */
/** @import { Room } from "../../net/room.js" */
/** @import { Caution } from "../../screens/room/lobby.jsx" */
/** @import { Wait } from "./patience.js" */

export class Friend extends Activity {
  /** @type {Duel | undefined} */
  #duel;
  #duelLife = new AbortController();
  #patience = new Patience();
  /** Something to read before the next match, which therefore does not begin unasked. @type {Caution | undefined} */
  #caution;
  /** One who has changed something in the lobby says for themselves when they are ready. */
  #isDeliberate = false;
  #hasFriend = false;
  #memory;
  #room;
  #meeting;
  #kit;
  #signal;

  /**
   * @param {{ room: Room, link: string, memory: Memory }} place
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor({ room, link, memory }, kit, signal) {
    super();
    this.link = link;
    this.#memory = { ...memory, hasForfeited: false };
    this.#caution = memory.hasForfeited ? "forfeited" : undefined;
    this.#room = room;
    this.#kit = kit;
    this.#signal = signal;
    const { name, srsPlus, firstTo } = kit.settings.current;
    const meeting = new Meeting(
      room,
      {
        isHost: memory.isHost,
        player: { name: cleanName(name), srsPlus },
        offer: { firstTo, shares: memory.shares ?? [100, 100] },
      },
      {
        begin: (seed) => this.#begin(seed),
        hear: (tape) => this.#duel?.hear(tape),
        stop: (forfeit) => this.#duel?.stop(forfeit),
      },
    );
    this.#meeting = meeting;
    meeting.watch(() => this.#review(0), signal);
    const clock = setInterval(() => {
      this.#review(1);
      this.#duel?.showPing();
    }, 1000);
    // Trystero leaves its rooms at the first of these, and a phone sends only the second.
    for (const type of ["beforeunload", "pagehide"])
      addEventListener(type, () => this.#leave(true), { signal, capture: true });
    signal.addEventListener("abort", () => {
      clearInterval(clock);
      this.#leave(false);
      this.#duelLife.abort();
    });
    room.serve(meeting, signal);
    this.#showLobby();
  }

  /** @type {Send} */
  input = (control, isDown, time) => {
    const [duel, { screens }] = [this.#duel, this.#kit];
    if (!duel?.isInRound || (isDown && screens.top)) return false;
    if (seatOf(control).move) return duel.cockpit.move(control, isDown, time);
    if (control === "heights") {
      if (isDown) duel.cockpit.feedback.readHeights();
    } else if (control === "pause") {
      if (isDown) this.#askToLeave();
    } else return false;
    return true;
  };

  get isPlaying() {
    return !!this.#duel?.isInRound;
  }

  /** A live match cannot be paused, so Back asks before it forfeits. */
  interrupt() {
    const { screens } = this.#kit;
    if (!this.#duel || this.#duel.board.isOver) return false;
    if (this.#duel.isInRound && screens.top) screens.back();
    else this.#askToLeave();
    return true;
  }

  state() {
    return this.#duel?.tetris.state() ?? null;
  }

  replay() {
    return this.#duel?.tetris.replay() ?? null;
  }

  /** @param {Caution} caution */
  caution(caution) {
    this.#caution ??= caution;
    this.#review(0);
  }

  /** @param {Partial<Memory>} changes */
  #remember(changes) {
    remember(Object.assign(this.#memory, changes));
  }

  /** @param {boolean} isUnloading */
  #leave(isUnloading) {
    if (isUnloading && this.#duel?.board.isOver === false) this.#remember({ hasForfeited: true });
    this.#duel?.stop({ by: "first", cause: "left" });
    this.#meeting.leave();
  }

  /** A first touch game is never sprung on a player who has not seen the gestures. */
  get #needsGestures() {
    const { touch, taught } = this.#kit.settings.current;
    return this.#kit.devices.inUse === "touch" && touch === "gestures" && !taught.length;
  }

  /** @returns {Wait | undefined} */
  get #awaited() {
    const { friend, isReady, lacksHost } = this.#meeting;
    if (this.#duel) {
      const isBetweenRounds = !this.#duel.isInRound && !this.#duel.board.isOver;
      return isBetweenRounds ? (isReady ? "silence" : "nextRound") : undefined;
    }
    if (!friend) return lacksHost ? "takeCharge" : "explain";
    const isReading = this.#caution || this.#needsGestures || this.#kit.screens.isStacked;
    return isReady || this.#isDeliberate || isReading || document.hidden ? undefined : "start";
  }

  /** Does whatever has been waited for long enough. @param {number} seconds Since the last call. */
  #review(seconds) {
    // The lobby changes wholly when a friend comes or goes, so the focus starts afresh.
    if (this.#hasFriend !== !!this.#meeting.friend) {
      this.#hasFriend = !this.#hasFriend;
      this.#isDeliberate = false;
      if (!this.#duel) this.#showLobby();
    }
    if (this.#hasFriend) this.#remember({ shares: this.#meeting.offer.shares });
    const wait = this.#awaited;
    this.#patience.spend(wait, seconds);
    if (wait && !this.#patience.leftFor(wait)) {
      if (wait === "silence") this.#duel?.stop({ by: "second", cause: "silent" });
      else if (wait === "takeCharge") this.#meeting.takeCharge();
      else if (wait !== "explain") this.#meeting.beReady();
    }
    this.#kit.screens.refresh();
  }

  #showLobby() {
    const { t, screens, settings, devices, go } = this.#kit;
    const [meeting, share] = [this.#meeting, sharing(this.#kit)];
    this.#duelLife.abort();
    this.#duel = undefined;
    /** @type {Parameters<typeof lobbyScreen>[1]} */
    const actions = {
      send: () => share.send(this.link),
      linger: () => {
        this.#isDeliberate = !!meeting.friend;
        this.#review(0);
      },
      rename(text) {
        const name = cleanName(text);
        settings.change({ name });
        meeting.introduce({ ...meeting.player, name });
      },
      propose(offer) {
        settings.change({ firstTo: offer.firstTo });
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
      const isLate = this.#patience.leftFor("explain") === 0;
      const trouble = meeting.obstacle ?? (isLate ? this.#room.trouble : undefined);
      const device = { settings: settings.current, device: devices.inUse };
      const startsIn = this.#patience.leftFor("start");
      const room = { link: this.link, meeting, trouble, caution: this.#caution };
      return lobbyScreen({ t, ...room, startsIn, ...device }, actions);
    });
  }

  /** @param {number} seed */
  #begin(seed) {
    const isNew = !this.#duel || this.#duel.board.isOver;
    if (!this.#duel || isNew) {
      this.#duelLife.abort();
      this.#duelLife = new AbortController();
      const owner = { exit: () => this.#askToLeave(), rest: () => this.#rest() };
      this.#duel = new Duel(seed, this.#meeting, owner, this.#kit, this.#duelLife.signal);
    }
    this.#caution = undefined;
    this.#duel.playRound();
    if (isNew) this.#kit.emit("start");
  }

  #askToLeave() {
    const { t, screens, controls } = this.#kit;
    const actions = {
      stay: () => screens.close(view),
      leave: () => this.#duel?.stop({ by: "first", cause: "left" }),
    };
    const view = () => leavingScreen({ t }, actions);
    controls.releaseAll();
    screens.push(view);
  }

  #rest() {
    const [duel, meeting, { t, screens, emit, go }] = [this.#duel, this.#meeting, this.#kit];
    if (!duel || this.#signal.aborted) return;
    const { board, tetris, plan } = duel;
    if (!board.isOver) {
      const actions = { next: () => meeting.beReady(), leave: () => this.#askToLeave() };
      return screens.show(() => {
        const pace = { startsIn: this.#patience.leftFor("nextRound"), isReady: meeting.isReady };
        const data = { t, plan, board, state: tetris.state(), ...pace };
        return { ...intervalScreen(data, actions), wait: "won" };
      });
    }
    const replay = tetris.replay();
    const setUp = () => {
      this.#isDeliberate = !!meeting.friend;
      meeting.withdraw();
      this.#showLobby();
    };
    const view = comparisonView(
      { tetris, plan, room: () => duel.room, signal: this.#duelLife.signal },
      this.#kit,
      {
        again: () => (duel.room.isTogether ? meeting.beReady() : setUp()),
        setUp,
        watch: () => go({ name: "replay", replay }),
      },
    );
    screens.show(() => ({ ...view(), wait: "lost" }));
    emit("end");
  }
}
