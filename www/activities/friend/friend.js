// Play by link: the lobby, and one match after another with the friend who comes to it.

import { cleanName } from "../../core/names.js";
import { seatOf } from "../../input/bindings.js";
import { Meeting } from "../../net/meeting.js";
import { lobbyScreen } from "../../screens/lobby.js";
import { intervalScreen, leavingScreen } from "../../screens/match.js";
import { sharing } from "../../screens/sharing.js";
import { Activity } from "../activity.js";
import { comparisonView } from "../play/comparison.js";
import { Duel } from "./duel.js";

/** @import { Kit } from "../../app/routes.js" */
/** @import { Send } from "../../input/controls.js" */
/** @import { Room } from "../../net/room.js" */

/** How many seconds pass before each thing is done unasked. */
const PATIENCE = { start: 5, nextRound: 4, takeCharge: 3, explain: 20, silence: 10 };

export class Friend extends Activity {
  /** @type {Duel | undefined} */
  #duel;
  #duelLife = new AbortController();
  /** What is being waited for, and for how many seconds so far. */
  #wait = { name: "", seconds: 0 };
  /** One who has changed something in the lobby says for themselves when they are ready. */
  #isDeliberate = false;
  #hasFriend = false;
  #room;
  #meeting;
  #kit;
  #signal;

  /**
   * @param {{ room: Room, link: string, isHost: boolean }} place
   * @param {Kit} kit
   * @param {AbortSignal} signal
   */
  constructor({ room, link, isHost }, kit, signal) {
    super();
    this.link = link;
    this.#room = room;
    this.#kit = kit;
    this.#signal = signal;
    const { name, srsPlus, firstTo } = kit.settings.current;
    const meeting = (this.#meeting = new Meeting(
      room,
      {
        isHost,
        player: { name: cleanName(name), srsPlus },
        offer: { firstTo, shares: [100, 100] },
      },
      {
        begin: (seed) => this.#begin(seed),
        hear: (tape) => this.#duel?.hear(tape),
        stop: (forfeit) => this.#duel?.stop(forfeit),
      },
    ));
    meeting.watch(() => this.#review(0), signal);
    const clock = setInterval(() => (this.#review(1), this.#duel?.showPing()), 1000);
    const forfeit = () => this.#duel?.stop({ by: "first", cause: "left" });
    // Trystero leaves its rooms at the first of these, and a phone sends only the second.
    for (const type of ["beforeunload", "pagehide"])
      addEventListener(type, forfeit, { signal, capture: true });
    signal.addEventListener(
      "abort",
      () => (clearInterval(clock), forfeit(), this.#duelLife.abort()),
    );
    room.serve(meeting, signal);
    this.#showLobby();
  }

  /** @type {Send} */
  input = (control, isDown, time) => {
    const [duel, { screens }] = [this.#duel, this.#kit];
    if (!duel?.isInRound || (isDown && screens.top)) return false;
    if (seatOf(control).move) return duel.cockpit.move(control, isDown, time);
    if (control === "heights") isDown && duel.cockpit.feedback.readHeights();
    else if (control === "pause") isDown && this.#askToLeave();
    else return false;
    return true;
  };

  get isPlaying() {
    return !!this.#duel?.isInRound;
  }

  state() {
    return this.#duel?.tetris.state() ?? null;
  }

  replay() {
    return this.#duel?.tetris.replay() ?? null;
  }

  /** A first touch game is never sprung on a player who has not seen the gestures. */
  get #needsGestures() {
    const { touch, taught } = this.#kit.settings.current;
    return this.#kit.devices.inUse === "touch" && touch === "gestures" && !taught.length;
  }

  /** @returns {keyof typeof PATIENCE | ""} */
  get #awaited() {
    const { friend, isReady, lacksHost } = this.#meeting;
    if (this.#duel) {
      const isBetweenRounds = !this.#duel.isInRound && !this.#duel.board.isOver;
      return isBetweenRounds ? (isReady ? "silence" : "nextRound") : "";
    }
    if (!friend) return lacksHost ? "takeCharge" : "explain";
    const isBusy = this.#isDeliberate || this.#needsGestures || this.#kit.screens.isStacked;
    return isReady || isBusy || document.hidden ? "" : "start";
  }

  /** @param {keyof typeof PATIENCE} name */
  #secondsUntil(name) {
    return this.#wait.name === name ? Math.max(0, PATIENCE[name] - this.#wait.seconds) : undefined;
  }

  /** Does whatever has been waited for long enough. @param {number} seconds Since the last call. */
  #review(seconds) {
    // The lobby changes wholly when a friend comes or goes, so the focus starts afresh.
    if (this.#hasFriend !== !!this.#meeting.friend) {
      this.#hasFriend = !this.#hasFriend;
      this.#isDeliberate = false;
      if (!this.#duel) this.#showLobby();
    }
    const name = this.#awaited;
    this.#wait = { name, seconds: name === this.#wait.name ? this.#wait.seconds + seconds : 0 };
    if (name && !this.#secondsUntil(name)) {
      if (name === "silence") this.#duel?.stop({ by: "second", cause: "silent" });
      else if (name === "takeCharge") this.#meeting.takeCharge();
      else if (name !== "explain") this.#meeting.beReady();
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
      linger: () => ((this.#isDeliberate = !!meeting.friend), this.#review(0)),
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
      race: () => (go.home(), go.open("races")),
      back: () => (go.home(), go.open("versus")),
    };
    screens.show(() => {
      const isLate = this.#secondsUntil("explain") === 0;
      const trouble = meeting.obstacle ?? (isLate ? this.#room.trouble : undefined);
      const device = { settings: settings.current, device: devices.inUse };
      const startsIn = this.#secondsUntil("start");
      return lobbyScreen({ t, link: this.link, meeting, trouble, startsIn, ...device }, actions);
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
        const pace = { startsIn: this.#secondsUntil("nextRound"), isReady: meeting.isReady };
        const data = { t, plan, board, state: tetris.state(), ...pace };
        return { ...intervalScreen(data, actions), wait: "won" };
      });
    }
    const replay = tetris.replay();
    const lobby = () => ((this.#isDeliberate = !!meeting.friend), this.#showLobby());
    const view = comparisonView({ tetris, plan, meeting }, this.#kit, {
      again: () => (meeting.friend ? meeting.beReady() : lobby()),
      lobby,
      watch: () => go.watch(replay, () => go.home()),
    });
    screens.show(() => ({ ...view(), wait: "lost" }));
    emit("end");
  }
}
