// The layers under and over the canvas. The compositor moves them, so they cost a frame no painting.

import { render } from "preact";
import { adoptStyle } from "../ui/frame.js";
import { Celebration, Confetti } from "./celebration.jsx";
import celebrationCss from "./celebration.css";
import { Landscape, landscapeCss } from "./landscape.jsx";
import css from "./layers.css";

/** @import { ComponentChild } from "preact" */
/** @import { GameEvent } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Frame } from "../ui/frame.js" */
/** @import { Scene } from "./ambience.js" */

export class Layers {
  /** @type {Scene | undefined} */
  #scene;
  #frame;
  #t;

  /**
   * @param {Frame} frame
   * @param {Words} t
   */
  constructor(frame, t) {
    this.#frame = frame;
    this.#t = t;
    adoptStyle(
      /** @type {ShadowRoot} */ (frame.root.getRootNode()),
      landscapeCss + celebrationCss + css,
    );
  }

  /** A scene that follows another fades in over it. @param {Scene | undefined} scene */
  show(scene) {
    if (scene === this.#scene) return;
    const { backdrop, root } = this.#frame;
    const scenes = scene ? [this.#scene ?? [], scene].flat() : [];
    this.#scene = scene;
    root.classList.toggle("scenic", !!scene);
    const draw = (/** @type {Scene[]} */ shown) =>
      render(
        shown.map((it) => <Landscape key={it} scene={it} />),
        backdrop,
      );
    draw(scenes);
    backdrop.onanimationend = () => draw(scenes.slice(-1));
  }

  /** @param {GameEvent[]} events */
  celebrate(events) {
    const lock = events.findLast((event) => event.type === "lock");
    if (lock) showOnce(<Celebration t={this.#t} lock={lock} />, this.#frame.party);
  }

  throwConfetti() {
    showOnce(<Confetti />, this.#frame.confetti);
  }
}

/** Shows something afresh, until the animation of its outermost box ends. @type {(content: ComponentChild, layer: HTMLElement) => void} */
function showOnce(content, layer) {
  render(null, layer);
  render(content, layer);
  layer.onanimationend = ({ target }) => {
    if (target === layer.firstChild) render(null, layer);
  };
}
