// The canvas, kept at one canvas pixel to one device pixel.

import { h } from "./ui/dom.js";

/** @import { Style, Tetris } from "../pkg/lean/fourfall.js" */

const INKS = "i j l o s t z grey panel well rim text muted accent danger".split(" ");

export class Stage {
  canvas = h("canvas", { "aria-hidden": "true" });
  /** The box around the canvas. Its style says where the game stands, for buttons to go by. */
  element = h("div", { class: "stage" }, this.canvas);
  /** In CSS pixels. */
  cellSize = 0;
  #context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  /** @type {Tetris | undefined} */
  #tetris;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const observer = new ResizeObserver(([entry]) => this.#fit(entry));
    const observe = () => {
      observer.disconnect();
      try {
        observer.observe(this.canvas, { box: "device-pixel-content-box" });
      } catch {
        observer.observe(this.canvas);
      }
      const thisRatio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      thisRatio.addEventListener("change", observe, { once: true, signal });
    };
    observe();
    this.canvas.addEventListener("contextrestored", () => this.show(this.#tetris));
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {Tetris} [tetris] */
  show(tetris) {
    this.#tetris = tetris;
    this.#context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    tetris?.draw(this.#context);
    this.#publishLayout();
  }

  /** Colours come from CSS: the site's if it sets them, or else the theme's. @param {Style} style */
  setStyle({ ghost, effects, patterns }) {
    const css = getComputedStyle(this.element);
    const colour = (/** @type {string} */ ink) =>
      css.getPropertyValue(`--fourfall-${ink}`) || css.getPropertyValue(`--theme-${ink}`);
    const colors = Object.fromEntries(INKS.map((ink) => [ink, colour(ink)]));
    // The page's colour is behind the canvas already.
    colors.page = "transparent";
    this.#tetris?.setStyle({ ghost, effects, patterns, colors });
    this.paint();
  }

  paint() {
    this.#tetris?.redraw(this.#context);
  }

  /** @param {ResizeObserverEntry} entry */
  #fit({ contentRect, devicePixelContentBoxSize }) {
    // Safari has no exact size, and device emulation gives one that ignores its pixel ratio.
    const pixels = (/** @type {number} */ css, exact = NaN) =>
      Math.abs(exact - css * devicePixelRatio) <= 1 ? exact : Math.round(css * devicePixelRatio);
    this.canvas.width = pixels(contentRect.width, devicePixelContentBoxSize?.[0].inlineSize);
    this.canvas.height = pixels(contentRect.height, devicePixelContentBoxSize?.[0].blockSize);
    this.show(this.#tetris);
  }

  #publishLayout() {
    if (!this.#tetris) return;
    const { cell, well, side, isNarrow, widest } = this.#tetris.layout(this.#context);
    this.cellSize = cell / devicePixelRatio;
    this.element.classList.toggle("narrow", isNarrow);
    this.element.classList.toggle("roomy", side.height / devicePixelRatio > 440);
    const length = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    const across = (/** @type {number} */ x) => `calc(50% + ${length(x - this.canvas.width / 2)})`;
    const properties = {
      widest: `${widest} / 100`,
      cell: length(cell),
      "well-x": across(well.x + well.width / 2),
      "well-left": across(well.x),
      "well-floor": length(well.y + well.height),
      "side-x": across(side.x),
      "side-y": length(side.y + side.height),
    };
    for (const [name, value] of Object.entries(properties)) {
      this.element.style.setProperty(`--${name}`, value);
    }
  }
}
