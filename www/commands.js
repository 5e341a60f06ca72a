// What each control means, which depends on what the game is showing.

import { isMove } from "./player.js";
import { TEXT } from "./text.js";

/** @import { App } from "./app.js" */
/** @import { Send } from "./input/bindings.js" */

const RETRY_HOLD_MS = 400;
/** A slip must not end one of these. */
const LONG_MODES = ["endless", "marathon", "zen", "practice"];

export class Commands {
  #app;
  #retryTimer = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @type {Send} */
  send = (control, isDown, time) => {
    const app = this.#app;
    const { player } = app;
    const screen = app.screens.current?.name;
    if (control === "mute") {
      if (isDown) app.toggleMute();
      return true;
    }
    if (!player || (screen && screen !== "pause" && screen !== "results")) return false;
    if (isMove(control)) {
      player.input(control, isDown, time);
      return player.isPlaying;
    }
    if (control !== "pause" && control !== "retry" && control !== "heights")
      return !!app.game?.coach?.obey(control, isDown);
    if (control === "heights") {
      if (isDown) app.narrator.readHeights(player.tetris);
    } else if (control === "retry") this.#retry(isDown);
    else if (player.isOver) return false;
    else if (isDown && app.paused) app.resume();
    else if (isDown) app.pause();
    return true;
  };

  releaseAll() {
    clearTimeout(this.#retryTimer);
  }

  /** @param {boolean} isDown */
  #retry(isDown) {
    const app = this.#app;
    this.releaseAll();
    if (!isDown) return;
    if (app.player?.isOver || !LONG_MODES.includes(app.plan.mode)) return app.retry();
    app.screens.flash(TEXT.holdToRetry);
    this.#retryTimer = window.setTimeout(() => app.retry(), RETRY_HOLD_MS);
  }
}
