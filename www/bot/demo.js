// The bot playing in silence, for as long as it can be seen and nobody starts a game.

import { Tetris } from "../../pkg/fourfall.js";
import { Loop } from "../loop.js";
import { TEXT } from "../text.js";
import { button, primary, row } from "../ui/widgets.js";

/** @import { App } from "../app.js" */

const SKILL = 3;
/** It opens this far in, so that even a still picture shows a game. */
const HEAD_START_MS = 9000;

export class Demo {
  game = new Tetris({ mode: "zen" });
  #life = new AbortController();
  #isOnScreen = false;
  #prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
  #observer = new IntersectionObserver((entries) => {
    this.#isOnScreen = !!entries.at(-1)?.isIntersecting;
    this.#runIfSeen();
  });
  #loop;

  /** @param {App} app */
  constructor(app) {
    const { game } = this;
    game.autoplay(SKILL);
    game.advance(HEAD_START_MS);
    this.#loop = new Loop({
      advance: (ms) => game.advance(ms),
      msUntilChange: () => game.msUntilChange(),
      paint: () => app.stage.paint(),
      stall: () => this.#loop.start(),
      crash: (error) => app.crash(error),
    });
    this.screen = {
      name: "demo",
      title: TEXT.name,
      back: () => app.showMenu(),
      content: [
        row(
          primary(TEXT.play, () => app.playMode(app.settings.mode)),
          button(TEXT.menu, () => app.showMenu()),
        ),
      ],
    };
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => this.#runIfSeen(), { signal });
    this.#prefersStill.addEventListener("change", () => this.#runIfSeen(), { signal });
    this.#observer.observe(app.root);
  }

  dispose() {
    this.#life.abort();
    this.#observer.disconnect();
    this.#loop.stop();
    this.game.free();
  }

  #runIfSeen() {
    this.#loop.stop();
    if (this.#isOnScreen && !document.hidden && !this.#prefersStill.matches) this.#loop.start();
  }
}
