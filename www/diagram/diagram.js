// A diagram at work: a still picture of one of its pages, until the reader asks to try it.

import "../i18n/later-words.js";
import { render } from "preact";
import { Tetris, consume, dealPattern, freshSeed, loadEngine } from "../core/engine.js";
import { isOn } from "../core/flags.js";
import { Language } from "../core/language.js";
import { loadChunk } from "../core/chunks.js";
import { diagramCss, diagramView } from "../screens/diagram/diagram.jsx";
import { adoptStyle } from "../ui/frame.js";
import { readDiagram } from "./pages.js";

/** @import { Goal } from "../../pkg/fourfall.js" */
/** @import { FumenPage } from "../core/fumen.js" */

export class Diagram {
  /** @type {FumenPage[]} */
  #pages = [];
  #page = 0;
  #goalText = "";
  /** Each try deals another of its queues. @type {string | undefined} */
  #pattern;
  /** @type {Goal | undefined} */
  #goal;
  /** @type {unknown} */
  #fault;
  /** The game, while the reader is trying it. @type {AbortController | undefined} */
  #trial;
  #t;
  #host;
  #shadow;
  #signal;

  /**
   * @param {HTMLElement} host
   * @param {ShadowRoot} shadow
   * @param {AbortSignal} signal
   */
  constructor(host, shadow, signal) {
    this.#host = host;
    this.#shadow = shadow;
    this.#signal = signal;
    const language = new Language(host, signal);
    this.#t = language.t;
    language.watch(() => this.#render(), signal);
    shadow.textContent = "";
    adoptStyle(shadow, diagramCss);
    signal.addEventListener("abort", () => {
      this.#trial?.abort();
      render(null, shadow);
    });
    this.#attempt(async () => {
      const { pages, first, pattern, goal } = await readDiagram(host);
      [this.#pages, this.#page, this.#pattern, this.#goalText] = [pages, first, pattern, goal];
      if (!this.#goalText) return;
      // Only the engine can read a goal, so the goal is added to the picture once that has loaded.
      const puzzle = this.#puzzle;
      this.#render();
      await loadEngine();
      this.#goal = consume(Tetris.fromPuzzle(puzzle), (tetris) => tetris.verdict()?.goal);
    });
  }

  get #puzzle() {
    return { ...this.#pages[this.#page].position, goal: this.#goalText };
  }

  /** Does `work`, and shows any error inside the diagram. @param {() => Promise<unknown>} work */
  async #attempt(work) {
    this.#fault = undefined;
    await work().catch((error) => {
      this.#fault = error;
    });
    this.#render();
  }

  #tryIt = () =>
    this.#attempt(async () => {
      const importing = loadChunk(import(/* webpackChunkName: "trial" */ "./trial.js"));
      const [{ startTrial }] = await Promise.all([importing, loadEngine()]);
      if (this.#trial || this.#signal.aborted) return;
      const tetris = Tetris.fromPuzzle(this.#puzzle);
      this.#trial = new AbortController();
      const { signal } = this.#trial;
      this.#render();
      const box = /** @type {HTMLElement} */ (this.#shadow.querySelector(".trial"));
      const course = { title: this.#t("diagram.title"), words: this.#pages[this.#page].comment };
      await startTrial(box, tetris, { ...course, leave: this.#leave }, this.#theme, signal);
    });

  #leave = () => {
    this.#trial?.abort();
    this.#trial = undefined;
    if (this.#pattern)
      this.#pages[this.#page].position.queue = dealPattern(this.#pattern, freshSeed());
    this.#render();
    /** @type {HTMLElement | null} */ (this.#shadow.querySelector(".try"))?.focus();
  };

  get #theme() {
    return (
      /** @type {const} */ (["light", "contrast"]).find(
        (it) => it === this.#host.getAttribute("theme"),
      ) ?? "dark"
    );
  }

  #render() {
    if (this.#signal.aborted) return;
    const data = { t: this.#t, pages: this.#pages, page: this.#page, goal: this.#goal };
    const fault = this.#fault ? this.#t.error(this.#fault) : "";
    const isStill = isOn(this.#host, "still");
    const view = diagramView(
      { ...data, isStill, theme: this.#theme, fault, isTried: !!this.#trial },
      {
        turnTo: (page) => {
          this.#page = page;
          this.#render();
        },
        tryIt: this.#tryIt,
      },
    );
    this.#host.toggleAttribute("playing", !!this.#trial);
    render(view, this.#shadow);
  }
}
