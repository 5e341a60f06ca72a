// What a game with other seats adds: whatever moves them, and the score over the wells.

import { leadStrip, scoreStrip } from "../../screens/game/match.jsx";
import { SiteBot } from "./site-bot.js";

/** @import { Flow, Tetris } from "../../../pkg/fourfall.js" */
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

/**
 * Moves a seat that neither a person here nor the engine plays.
 * @typedef {object} Driver
 * @property {(flow: Flow[]) => void} follow Called after every move and every frame.
 * @property {number} [pingMs]
 */

export class Referee {
  /** @type {Driver[]} */
  #drivers = [];
  /** The seats of the other people at this device. @type {number[]} */
  #people = [];
  #lead;
  #game;
  #kit;

  /**
   * @param {Driven} game
   * @param {Venue | undefined} venue
   * @param {Pick<Kit, "t" | "sound" | "settings">} kit
   * @param {AbortSignal} signal
   */
  constructor(game, venue, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    this.#lead = game.tetris.lead();
    const { status, seats } = game.tetris.summary();
    for (const [seat, { player }] of seats.entries()) {
      if (seat === 0 || status !== "playing") continue;
      if (player.kind === "person") this.#people.push(seat);
      if (player.kind === "remote" && venue) this.#drivers.push(venue.connect(game, signal));
      if (player.kind === "program")
        this.#drivers.push(new SiteBot(game, kit.settings.site.bot, signal));
    }
  }

  describe() {
    const { t } = this.#kit;
    const summary = this.#game.tetris.summary();
    if (summary.seats[1].player.kind === "ghost") return leadStrip(t, summary, this.#lead);
    return scoreStrip(t, summary, this.#drivers.at(0)?.pingMs);
  }

  /** Returns whether another person at this device has placed a piece. @param {Flow[]} flow */
  follow(flow) {
    const { tetris, redraw } = this.#game;
    for (const driver of this.#drivers) driver.follow(flow);
    if (this.#lead !== tetris.lead()) {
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
}
