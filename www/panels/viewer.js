// Plays a replay back, with its controls docked under the game.

import { Action, Tetris } from "../engine.js";
import { linkTo } from "../links.js";
import { Loop } from "../loop.js";
import { TEXT, duration } from "../text.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { button, icon, row, tool } from "../ui/widgets.js";
import { saveFile } from "./files.js";
import { addPanelStyle } from "./parts.js";
import { WORDS } from "./text.js";

/** @import { App } from "../app.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const [TO_START, TO_END] = [-(2 ** 31), 2 ** 31 - 1];

/** For each key that is shown: the action that taps it, then those that press and release it. */
const KEYS = /** @type {const} */ ([
  ["left", Action.Left, Action.PressLeft, Action.ReleaseLeft],
  ["right", Action.Right, Action.PressRight, Action.ReleaseRight],
  ["softDrop", Action.SoftDrop, Action.PressDown, Action.ReleaseDown],
  ["hardDrop", Action.HardDrop],
  ["rotateCcw", Action.RotateCcw],
  ["rotateCw", Action.RotateCw],
  ["rotate180", Action.Rotate180],
  ["hold", Action.Hold],
]);
const TAP_MS = 160;

/**
 * Opens a replay. One that is only a position goes straight to practice.
 * @param {App} app
 * @param {string} text
 */
export function watch(app, text) {
  const tetris = Tetris.fromReplay(text);
  const { mode, pieces, timeMs } = tetris.state();
  if (mode === "practice" && !pieces && !timeMs) {
    app.offer({ mode, options: {}, replay: tetris.replay() });
    return tetris.free();
  }
  const viewer = new Viewer(app, tetris);
  app.exhibit(viewer);
  if (app.isAttended) viewer.play();
}

class Viewer {
  #app;
  #speed = 1;
  /** Finer than a millisecond, for slow speeds. */
  #position = 0;
  #length;
  #loop;
  #keys = KEYS.map(([name]) => h("span", { class: name }, icon(name)));
  #clock = h("small");
  #toggle = h("button", {
    class: "primary",
    onclick: () => (this.#loop.running ? this.pause() : this.play()),
  });
  /** @type {HTMLInputElement} */
  #bar = h("input", {
    type: "range",
    "aria-label": WORDS.seek,
    oninput: () => this.#seek(this.#bar.valueAsNumber),
  });

  /**
   * @param {App} app
   * @param {Tetris} tetris At the replay's end.
   */
  constructor(app, tetris) {
    this.#app = app;
    this.game = tetris;
    this.text = tetris.replay();
    this.#length = tetris.state().timeMs;
    this.#bar.max = String(this.#length);
    this.#bar.onkeydown = (event) => {
      const seconds = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!seconds) return;
      event.preventDefault();
      this.#seek(this.#position + 1000 * seconds);
    };
    this.#loop = new Loop({
      advance: (ms) => ms && this.#moveTo(this.#position + ms * this.#speed),
      msUntilChange: () => 0,
      // A jump to the end drops the last effects, which would otherwise stay frozen.
      paint: () => (this.#position < this.#length ? this.#show() : this.#stepPieces(TO_END)),
      stall: () => this.pause(),
      crash: (error) => app.crash(error),
    });
    tetris.seekPieces(TO_START);
  }

  get screen() {
    const app = this.#app;
    addPanelStyle(app);
    const speed = select(
      SPEEDS,
      this.#speed,
      (times) => `${times} ×`,
      (times) => (this.#speed = times),
      { "aria-label": WORDS.speed },
    );
    this.#show();
    return {
      name: "viewer",
      title: WORDS.replay,
      back: () => app.showMenu(),
      content: [
        h("div", { class: "keys" }, ...this.#keys, this.#clock),
        this.#bar,
        row(
          tool("left", WORDS.pieceBack, () => this.#stepPieces(-1)),
          this.#toggle,
          tool("right", WORDS.pieceOn, () => this.#stepPieces(1)),
          speed,
        ),
        row(
          button(WORDS.takeOver, () => this.#takeOver()),
          button(TEXT.copyLink, () => app.screens.copy(linkTo(this.text))),
          button(WORDS.save, () => saveFile("fourfall-replay.txt", this.text)),
          button(TEXT.menu, () => app.showMenu()),
        ),
      ],
    };
  }

  play() {
    if (this.#position >= this.#length) this.#stepPieces(TO_START);
    this.#loop.start();
  }

  pause() {
    this.#loop.stop();
    this.#show();
  }

  dispose() {
    this.#loop.stop();
    this.game.free();
  }

  #takeOver() {
    this.game.practise();
    // At the end of a lost game, the piece that lost it is the one to try again.
    if (this.game.state().status === "lost") this.game.undo();
    this.#app.play({ mode: "practice", options: {}, replay: this.game.replay() });
  }

  /** @param {number} ms */
  #moveTo(ms) {
    this.#position = Math.max(0, Math.min(this.#length, ms));
    this.game.seek(Math.floor(this.#position));
  }

  /** @param {number} ms */
  #seek(ms) {
    this.#moveTo(ms);
    this.#releaseKeys();
    this.#show();
  }

  /** @param {number} count */
  #stepPieces(count) {
    this.game.seekPieces(count);
    this.#position = this.game.state().timeMs;
    this.#releaseKeys();
    this.pause();
  }

  #releaseKeys() {
    this.game.takeEvents();
    for (const key of this.#keys) key.classList.remove("down");
  }

  #show() {
    for (const event of this.game.takeEvents())
      if (event.type === "input") this.#light(event.action);
    const ms = Math.floor(this.#position);
    const label = this.#loop.running ? TEXT.controls.pause : TEXT.play;
    this.#bar.valueAsNumber = ms;
    this.#bar.ariaValueText =
      this.#clock.textContent = `${duration(ms)} / ${duration(this.#length)}`;
    if (this.#toggle.textContent !== label) this.#toggle.textContent = label;
    this.#app.stage.paint();
  }

  /** @param {Action} action */
  #light(action) {
    for (const [index, [, tap, press, release]] of KEYS.entries()) {
      const key = this.#keys[index];
      if (action === tap || action === press) key.animate({ opacity: [1, 1] }, TAP_MS);
      if (action === press || action === release) key.classList.toggle("down", action === press);
    }
  }
}
