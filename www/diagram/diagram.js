// A diagram at work: a still picture of one of its pages, until the reader asks to try it.

import "../i18n/later-words.js";
import { render } from "preact";
import { Tetris, consume, dealPattern, freshSeed, loadEngine } from "../core/engine.js";
import { isOn } from "../core/flags.js";
import { Language } from "../core/language.js";
import { loadChunk } from "../core/chunks.js";
import { diagramCss, diagramView } from "../screens/diagram/diagram.jsx";
import { adoptStyle } from "../ui/frame.js";
import { writeFumen, writePages } from "../core/fumen.js";
import { mirrorGoal, mirrorLetters, mirrorPage } from "./mirror.js";
import { readDiagram } from "./pages.js";

/** @import { Goal } from "../../pkg/page.js" */
/** @import { FumenPage } from "../core/fumen.js" */

/** @type {import("../core/on-demand.js").Show} */
export const show = (host, shadow, signal) => new Diagram(host, shadow, signal);

class Diagram {
  /** @type {FumenPage[]} */
  #pages = [];
  #page = 0;
  #goalText = "";
  /** Each try deals another of its queues. @type {string | undefined} */
  #pattern;
  /** @type {Goal | undefined} */
  #goal;
  #isMirrored = false;
  /** The fumen that was last asked for, and whether the clipboard took it. @type {{ code: string, isCopied: boolean } | undefined} */
  #copy;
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
      this.#pages = pages;
      this.#page = first;
      this.#pattern = pattern;
      this.#goalText = goal;
      await this.#readGoal();
      if (isOn(host, "mirror")) await this.#mirror();
    });
  }

  /** Only the engine can read a goal, so the goal is added to the picture once that has loaded. */
  async #readGoal() {
    if (!this.#goalText) return;
    const puzzle = this.#puzzle;
    if (!this.#goal) this.#render();
    await loadEngine();
    this.#goal = consume(Tetris.fromPuzzle(puzzle), (tetris) => tetris.verdict()?.goal);
  }

  async #mirror() {
    this.#isMirrored = !this.#isMirrored;
    this.#pages = this.#pages.map(mirrorPage);
    this.#pattern = mirrorLetters(this.#pattern);
    this.#goalText = mirrorGoal(this.#goal, this.#goalText);
    await this.#readGoal();
  }

  /** It holds what is pictured. A page that has no piece may have a queue, which only a quiz can hold. */
  get #fumen() {
    const [{ position, piece }, second] = this.#pages;
    if (this.#goal?.aim === "shape") return writeFumen({ board: this.#goal.shape });
    const isQuiz = !second && !piece && position.queue;
    return isQuiz ? writeFumen(position, this.#pattern) : writePages(this.#pages);
  }

  async #copyFumen() {
    const code = this.#fumen;
    try {
      await navigator.clipboard.writeText(code);
      this.#copy = { code, isCopied: true };
    } catch {
      this.#copy = { code, isCopied: false };
    }
  }

  get #puzzle() {
    return { ...this.#pages[this.#page].position, goal: this.#goalText };
  }

  /** Does `work`, and shows any error inside the diagram. @param {() => Promise<unknown>} work */
  async #attempt(work) {
    this.#fault = undefined;
    this.#copy = undefined;
    await work().catch((error) => {
      this.#fault = error;
    });
    this.#render();
  }

  #tryIt = () =>
    this.#attempt(async () => {
      const importing = loadChunk(import(/* webpackChunkName: "trial" */ "./trial.js"));
      const [{ firstPuzzle, startTrial }] = await Promise.all([importing, loadEngine()]);
      const puzzle = await firstPuzzle(this.#puzzle, this.#pattern, this.#signal);
      if (this.#trial || this.#signal.aborted) return;
      this.#trial = new AbortController();
      const { signal } = this.#trial;
      this.#render();
      const box = /** @type {HTMLElement} */ (this.#shadow.querySelector(".trial"));
      const course = { title: this.#t("diagram.title"), words: this.#pages[this.#page].comment };
      const trial = { puzzle, pattern: this.#pattern, course: { ...course, leave: this.#leave } };
      await startTrial(box, { ...trial, theme: this.#theme }, signal);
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
      {
        ...data,
        isStill,
        theme: this.#theme,
        fault,
        hasPattern: !!this.#pattern,
        isTried: !!this.#trial,
        isMirrored: this.#isMirrored,
        copy: this.#copy,
      },
      {
        turnTo: (page) => {
          this.#page = page;
          this.#render();
        },
        tryIt: this.#tryIt,
        mirror: () => this.#attempt(() => this.#mirror()),
        copyFumen: () => this.#attempt(() => this.#copyFumen()),
      },
    );
    this.#host.toggleAttribute("playing", !!this.#trial);
    render(view, this.#shadow);
  }
}
