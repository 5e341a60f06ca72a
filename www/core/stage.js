// The canvas, kept at one canvas pixel to one device pixel, and the style of the game on it.

/** @import { Style, Tetris } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */

const INKS = "i j l o s t z grey panel well rim text muted accent danger".split(" ");

export class Stage {
  /** In CSS pixels. */
  cellSize = 0;
  /** @type {{ tetris: Tetris, draw: () => void } | undefined} */
  #shown;
  /** @type {Style} */
  #style = {};
  #score = NaN;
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
    // The blocks' bitmaps were lost with the context, and a new style makes them again.
    canvas.addEventListener("contextrestored", () => this.restyle());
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

  /** Colours come from CSS: the site's if it sets them, or else the theme's. @param {Style} [style] */
  restyle({ ghost, effects, patterns } = this.#style) {
    this.#style = { ghost, effects, patterns };
    if (!this.#shown) return;
    const css = getComputedStyle(this.#element);
    const colour = (/** @type {string} */ ink) =>
      css.getPropertyValue(`--fourfall-${ink}`) || css.getPropertyValue(`--theme-${ink}`);
    const colors = Object.fromEntries(INKS.map((ink) => [ink, colour(ink)]));
    // The page's colour is behind the canvas already.
    colors.page = "transparent";
    this.#shown.tetris.setStyle({ ...this.#style, colors, words: this.#t.canvas });
    this.#refresh();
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
    classList.toggle("roomy", side.height / devicePixelRatio > 440);
    const length = (/** @type {number} */ pixels) => `${pixels / devicePixelRatio}px`;
    const across = (/** @type {number} */ x) => `calc(50% + ${length(x - this.#canvas.width / 2)})`;
    const properties = {
      widest: `${widest} / 100`,
      cell: length(cell),
      "well-x": across(well.x + well.width / 2),
      "well-left": across(well.x),
      "well-floor": length(well.y + well.height),
      "side-x": across(side.x),
      "side-y": length(side.y + side.height),
    };
    for (const [name, value] of Object.entries(properties)) style.setProperty(`--${name}`, value);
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
