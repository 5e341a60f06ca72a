// The layers under and over the canvas. The compositor moves them, so they cost a frame no painting.

import { render } from "preact";
import { adoptStyle } from "../ui/frame.js";
import { Celebration } from "./celebration.js";
import celebrationCss from "./celebration.css";
import { Landscape, landscapeCss } from "./landscape.jsx";
import css from "./layers.css";

/** @import { Words } from "../i18n/words.js" */
/** @import { Frame } from "../ui/frame.js" */
/** @import { Scene } from "./ambience.js" */

export class Layers {
  /** @type {Scene | undefined} */
  #scene;
  #frame;

  /**
   * @param {Frame} frame
   * @param {Words} t
   */
  constructor(frame, t) {
    this.#frame = frame;
    this.celebration = new Celebration(frame, t);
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
}
