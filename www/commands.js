// What each control means, which depends on what the game is showing.

import { traitsOf } from "./modes.js";
import { isMove } from "./player.js";
import { TEXT } from "./text.js";

/** @import { App } from "./app.js" */
/** @import { Send } from "./input/bindings.js" */

const RETRY_HOLD_MS = 400;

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
    switch (control) {
      case "retry":
        this.#retry(isDown);
        return true;
      case "heights":
        if (isDown) app.narrator.readHeights(player.tetris);
        return true;
      case "pause":
        if (isDown && app.paused) app.resume();
        else if (isDown) app.pause();
        return !player.isOver;
      default:
        return !!app.game?.coach?.obey(control, isDown);
    }
  };

  releaseAll() {
    clearTimeout(this.#retryTimer);
  }

  /** @param {boolean} isDown */
  #retry(isDown) {
    const app = this.#app;
    this.releaseAll();
    if (!isDown) return;
    if (app.player?.isOver || traitsOf(app.plan.mode).isShort) return app.retry();
    // A slip must not end a long game.
    app.screens.flash(TEXT.holdToRetry);
    this.#retryTimer = window.setTimeout(() => app.retry(), RETRY_HOLD_MS);
  }
}
