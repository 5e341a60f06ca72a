// The canvas, kept at one canvas pixel to one device pixel, and the style of the game on it.

import { restart } from "./animation.js";
import { Notifier } from "./notifier.js";

/** @import { Counter, State, Style, Tetris } from "../../pkg/page.js" */
/** @import { Words } from "../i18n/words.js" */

const INKS = "i j l o s t z grey panel well rim text muted accent danger".split(" ");

/** A player chooses counters for each mode under each rule set. @param {Pick<State, "mode" | "rules">} game */
export const counterKeyOf = ({ mode, rules }) => `${mode}-${rules}`;

/** Its watchers hear when it shows another game, or the same one afresh. */
export class Stage extends Notifier {
  /** In CSS pixels. */
  cellSize = 0;
  /** The player's own, by `counterKeyOf`. @type {Record<string, Counter[] | undefined>} */
  counters = {};
  /** @type {{ tetris: Tetris, draw: () => void } | undefined} */
  #shown;
  /** The player's part of the style. @type {Style} */
  #choices = {};
  #score = NaN;
  /** They outlast a game, so a loss between two games has to be remembered. */
  #hasLostBitmaps = false;
  #element;
  #canvas;
  #t;

  /**
   * @param {HTMLElement} element The box around the canvas. Its style says where the game stands.
   * @param {HTMLCanvasElement} canvas
   * @param {Words} t
   * @param {AbortSignal} signal
   */
  constructor(element, canvas, t, signal) {
    super();
    this.#element = element;
    this.#canvas = canvas;
    this.#t = t;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const observer = new ResizeObserver(([entry]) => this.#fit(entry));
    const observe = () => {
      observer.disconnect();
      try {
        observer.observe(canvas, { box: "device-pixel-content-box" });
      } catch {
        observer.observe(canvas);
      }
      const thisRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      thisRatio.addEventListener("change", observe, { once: true, signal });
    };
    observe();
    canvas.addEventListener("contextrestored", () => {
      this.#hasLostBitmaps = true;
      this.restyle();
    });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * Shows a game until `signal` is aborted, and then frees it.
   * @param {Tetris} tetris
   * @param {() => void} draw Called whenever the canvas has to be painted afresh.
   * @param {AbortSignal} signal
   */
  show(tetris, draw, signal) {
    this.#shown = { tetris, draw };
    this.restyle();
    signal.addEventListener("abort", () => {
      this.#shown = undefined;
      this.#refresh();
      // Others who hear of the abort may still need the game, to save it.
      queueMicrotask(() => release(tetris));
    });
  }

  get tetris() {
    return this.#shown?.tetris;
  }

  /** The player's choices, with the colours and the typeface of the CSS. @returns {Style} */
  get style() {
    const css = getComputedStyle(this.#element);
    const colors = Object.fromEntries(INKS.map((ink) => [ink, css.getPropertyValue(`--${ink}`)]));
    // The page's colour is behind the canvas already.
    colors.page = "transparent";
    return { ...this.#choices, colors, font: css.fontFamily, words: this.#t.canvas() };
  }

  /** @param {Style} [choices] */
  restyle(choices = this.#choices) {
    this.#choices = choices;
    if (!this.#shown) return;
    const { tetris } = this.#shown;
    tetris.setStyle({ ...this.style, isLayered: true });
    tetris.setCounters(this.counters[counterKeyOf(tetris.state())] ?? []);
    if (this.#hasLostBitmaps) tetris.dropBitmaps();
    this.#hasLostBitmaps = false;
    // The language may be another.
    this.#score = NaN;
    this.#refresh();
  }

  /** Moving the whole canvas costs no painting. @param {number} pixels */
  nudge(pixels) {
    if (this.#choices.effects) restart(this.#canvas, { translate: [`0 ${pixels}px`, "0 0"] }, 120);
  }

  /** Whether a point of the window is on the hold's box. @param {{ x: number, y: number }} point */
  isOnHold({ x, y }) {
    const box = this.tetris?.holdBox(this.context);
    if (!box) return false;
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.width / width;
    const across = (x - left) * scale - box.x;
    const down = (y - top) * scale - box.y;
    return across >= 0 && across < box.width && down >= 0 && down < box.height;
  }

  /** For those who cannot read it from the picture. @param {number} score */
  showScore(score) {
    if (score === this.#score) return;
    this.#score = score;
    this.#canvas.ariaLabel = this.#t("speech.score", { score });
  }

  /** @param {ResizeObserverEntry} entry */
  #fit({ contentRect, devicePixelContentBoxSize }) {
    // Safari has no exact size, and device emulation gives one that ignores its pixel ratio.
    const pixels = (/** @type {number} */ css, exact = NaN) =>
      Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
    this.#canvas.width = pixels(contentRect.width, devicePixelContentBoxSize?.[0].inlineSize);
    this.#canvas.height = pixels(contentRect.height, devicePixelContentBoxSize?.[0].blockSize);
    this.#refresh();
  }

  #refresh() {
    this.context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#canvas.ariaHidden = String(!this.#shown);
    this.notify();
    if (!this.#shown) return;
    this.#shown.draw();
    this.showScore(this.#shown.tetris.score());
    this.#publishLayout(this.#shown.tetris);
  }

  /** @param {Tetris} tetris */
  #publishLayout(tetris) {
    const { cell, well, side, isNarrow, widest } = tetris.layout(this.context);
    const { classList, style } = this.#element;
    this.cellSize = cell / devicePixelRatio;
    classList.toggle("narrow", isNarrow);
    classList.toggle("upright", side.width === 0);
    const length = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    const across = (/** @type {number} */ x) => `calc(50% + ${length(x - this.#canvas.width / 2)})`;
    const properties = {
      widest: `${widest} / 100`,
      cell: length(cell),
      "well-x": across(well.x + well.width / 2),
      "well-left": across(well.x),
      "well-width": length(well.width),
      "well-floor": length(well.y + well.height),
      "well-top": length(side.y),
      "side-x": across(side.x),
    };
    for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
    for (const [seat, box] of tetris.boxes(this.context).entries()) {
      if (!box) continue;
      const right = across(this.#canvas.width - box.x - box.width);
      const bottom = length(this.#canvas.height - box.y - box.height);
      style.setProperty(`--box-${seat}`, `${length(box.y)} ${right} ${bottom} ${across(box.x)}`);
    }
  }
}

/** @param {Tetris} tetris */
function release(tetris) {
  try {
    tetris.free();
  } catch {
    // A game that panicked is still borrowed, and cannot be freed.
  }
}
