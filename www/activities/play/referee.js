// What a game with other seats adds: whatever moves them, and the score over the wells.

import { protocol } from "../../core/engine.js";
import { groupDressing } from "../../screens/game/group.jsx";
import { leadStrip, scoreStrip } from "../../screens/game/match.jsx";
import { SiteBot } from "./site-bot.js";

/** @import { Status, Tetris } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { Venue } from "./venue.js" */

/**
 * What a driver may do with the game.
 * @typedef {object} Driven
 * @property {Tetris} tetris
 * @property {() => boolean} isRunning
 * @property {(work?: () => unknown) => void} run Brings the game up to now, and does `work` there.
 * @property {() => void} redraw
 */

/** The speed of a round in which only bots stand, since nobody wants to wait for them. */
const HURRY = 4;

export class Referee {
  /** How many times faster than life the game is to run. */
  speed = 1;
  /** The first seat is somebody else's. */
  isWatching;
  /** @type {SiteBot | undefined} */
  #siteBot;
  /** The seats of the other people at this device. @type {number[]} */
  #people = [];
  /** In a group, how each well stands. @type {Status[]} */
  #statuses = [];
  #isGallery = false;
  #culling = 0;
  #kinds;
  #lead;
  #game;
  #venue;
  #kit;

  /**
   * @param {Driven} game
   * @param {Venue | undefined} venue
   * @param {Pick<Kit, "t" | "sound" | "settings" | "stage">} kit
   * @param {AbortSignal} signal
   */
  constructor(game, venue, kit, signal) {
    this.#game = game;
    this.#venue = venue;
    this.#kit = kit;
    this.#lead = game.tetris.lead();
    const { status, seats } = game.tetris.summary();
    this.#kinds = seats.map(({ player }) => player.kind);
    this.isWatching = !!venue && this.#kinds[0] !== "person";
    for (const [seat, kind] of this.#kinds.entries()) {
      if (seat === 0 || status !== "playing") continue;
      if (kind === "person") this.#people.push(seat);
      if (kind === "program") this.#siteBot = new SiteBot(game, kit.settings.site.bot, signal);
    }
    if (this.#isGroup) this.#followGroup();
    venue?.connect(game);
    signal.addEventListener("abort", () => clearInterval(this.#culling));
  }

  get #isGroup() {
    return this.isWatching || (this.#kinds.length > 2 && !this.#kinds.includes("ghost"));
  }

  describe() {
    const { t } = this.#kit;
    const { tetris } = this.#game;
    const summary = tetris.summary();
    const room = this.#venue?.tidings() ?? {};
    if (this.#kinds[1] === "ghost") return leadStrip(t, summary, this.#lead);
    if (!this.#isGroup) return scoreStrip(t, summary, room);
    const group = {
      statuses: this.#statuses,
      isGallery: this.#isGallery,
      isHurried: this.speed > 1,
      hasSlept: tetris.state().lossReason === "missed",
    };
    return groupDressing({ t, summary, room, ...group }, (seat) =>
      this.#game.run(() => tetris.aim(seat === tetris.chosenTarget() ? undefined : seat)),
    );
  }

  /** Returns whether there is a choice of targets. */
  aimAtNext() {
    if (this.#isGroup) this.#game.run(() => this.#game.tetris.aimAtNext());
    return this.#isGroup;
  }

  /** Returns whether another person at this device has placed a piece. */
  follow() {
    const { tetris, redraw } = this.#game;
    this.#siteBot?.follow();
    const hasGroupChanged = this.#isGroup && this.#followGroup();
    if (hasGroupChanged || this.#lead !== tetris.lead()) {
      this.#lead = tetris.lead();
      redraw();
    }
    // The first well's end has its tune already.
    const events = this.#people
      .flatMap((seat) => tetris.takeSeatEvents(seat))
      .filter(({ type }) => type !== "end");
    if (events.length) this.#kit.sound.play(events);
    return events.some(({ type }) => type === "lock");
  }

  /** One who is out sees all the wells alike. Returns whether any well has ended or begun. */
  #followGroup() {
    const { tetris } = this.#game;
    const statuses = tetris.statuses();
    if (String(statuses) === String(this.#statuses)) return false;
    this.#statuses = statuses;
    const playing = this.#kinds.filter((_, seat) => statuses[seat] === "playing");
    this.speed = playing.length && playing.every((kind) => kind === "bot") ? HURRY : 1;
    clearInterval(this.#culling);
    // In a room, it is for the host to put a bot out.
    if (this.speed > 1 && !this.#venue)
      this.#culling = window.setInterval(
        () => this.#game.run(() => tetris.cullBot()),
        protocol().cullMs,
      );
    const isOut = playing.length ? statuses[0] === "lost" : this.#isGallery;
    if (this.#isGallery !== (this.isWatching || isOut)) {
      this.#isGallery = !this.#isGallery;
      tetris.setGallery(this.#isGallery);
      this.#kit.stage.restyle();
    }
    return true;
  }
}
