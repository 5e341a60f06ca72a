// One game from its start to its results, and all that follows it: sound, speech, saving, events.

import { traitsOf } from "./modes.js";
import { loadPanels } from "./panels/load.js";
import { Player } from "./player.js";
import { Keeper } from "./store/keeper.js";
import { resultsScreen } from "./ui/results.js";

/** @import { GameEvent, Tetris } from "../pkg/lean/fourfall.js" */
/** @import { App } from "./app.js" */
/** @import { Coach } from "./panels/coach.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Screen } from "./ui/screens.js" */

export class Game {
  /** @type {Coach | undefined} */
  coach;
  /** @type {Screen | undefined} */
  results;
  #app;
  #keeper;

  /**
   * @param {App} app
   * @param {Plan} plan
   * @param {Tetris} tetris
   * @param {string} [id] That of the saved game that this goes on with.
   */
  constructor(app, plan, tetris, id) {
    this.#app = app;
    this.#keeper = new Keeper(app.store, plan, tetris, id);
    this.player = new Player(tetris, !!plan.countdown && !id, {
      paint: () => app.stage.paint(),
      hear: (events) => this.#hear(events),
      count: (beat) => {
        app.hud.count(beat);
        app.sound.play([{ type: "count", beat }]);
      },
      stall: () => app.pause(),
      crash: (error) => app.crash(error),
    });
    this.player.hasBegun = !!id;
    if (traitsOf(plan.mode).hasCoach) this.#addCoach();
  }

  save() {
    this.#keeper.save();
  }

  /** A game that is left unfinished is filed among the last games, and is no longer saved. */
  giveUp() {
    if (!this.player.isOver) this.#keeper.file();
  }

  dispose() {
    this.#app.hud.count(0);
    this.coach?.dispose();
    this.#keeper.release();
    this.player.dispose();
  }

  async #addCoach() {
    const app = this.#app;
    const panels = await loadPanels().catch((error) => app.refuse(error));
    if (!panels || app.game !== this) return;
    this.coach = new panels.Coach(app, this.player.tetris);
    app.stage.element.before(this.coach.element);
  }

  /** @param {GameEvent[]} events */
  #hear(events) {
    const app = this.#app;
    const { tetris } = this.player;
    const locks = events.filter((event) => event.type === "lock");
    app.sound.play(events);
    app.narrator.hear(events, tetris, app.settings.narration);
    for (const { clear } of locks) {
      app.devices.buzz(10 + 15 * clear.lines);
      if (clear.lines) app.emit("clear");
    }
    if (locks.length) {
      this.coach?.onLock();
      this.save();
    }
    if (!events.some(({ type }) => type === "end")) return;
    this.results = resultsScreen(app, tetris.state(), tetris.stats(), this.#keeper.file());
    app.show(this.results);
    app.emit("end");
  }
}
