// What a game with a second well adds: the score over the wells, and the screen between rounds.

import { intervalScreen, leadStrip, scoreStrip } from "../../screens/game/match.jsx";
import { MENU } from "../place.js";
import { SiteBot } from "./site-bot.js";

/** @import { Kit } from "../kit.js" */
/** @import { Keeper } from "../../store/keeper.js" */

export class Referee {
  #lead = 0;
  #game;
  #kit;
  #siteBot;

  /**
   * @param {ConstructorParameters<typeof SiteBot>[0] & { keeper: Keeper, redraw(): void }} game
   * @param {Pick<Kit, "t" | "sound" | "settings" | "go">} kit
   * @param {AbortSignal} signal
   */
  constructor(game, kit, signal) {
    this.#game = game;
    this.#kit = kit;
    this.#lead = game.tetris.lead();
    if (game.keeper.plan.opponent === "site")
      this.#siteBot = new SiteBot(game, kit.settings.site.bot, signal);
  }

  describe() {
    const [{ tetris, keeper }, { t }] = [this.#game, this.#kit];
    const board = tetris.scoreboard();
    return board ? scoreStrip(t, board) : leadStrip(t, keeper.plan.mode, this.#lead);
  }

  /** Follows the other well. Returns whether a second player at this device has placed a piece. */
  follow() {
    const { tetris, keeper, redraw } = this.#game;
    this.#siteBot?.follow();
    if (this.#lead !== tetris.lead()) {
      this.#lead = tetris.lead();
      redraw();
    }
    if (keeper.plan.opponent !== "local") return false;
    // The first well's end has its tune already.
    const events = tetris.takeOpponentEvents().filter(({ type }) => type !== "end");
    this.#kit.sound.play(events);
    return events.some(({ type }) => type === "lock");
  }

  /** @param {() => unknown} next */
  interval(next) {
    const [{ tetris, keeper }, { t, go }] = [this.#game, this.#kit];
    const [board, state] = [tetris.scoreboard(), tetris.state()];
    return (
      board &&
      intervalScreen({ t, plan: keeper.plan, board, state }, { next, menu: () => go(MENU) })
    );
  }
}
