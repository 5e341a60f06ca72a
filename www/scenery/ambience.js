// What surrounds a game: its scene, its music and the celebration of its deeds.
// The scenes and celebrations load when a game first shows, and the game never waits for them.

import { SCENES } from "../core/choices.js";
import { catalog, stages } from "../core/engine.js";

/** @import { GameEvent, Mode, State } from "../../pkg/page.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Sound } from "../sound/sound.js" */
/** @import { Settings } from "../store/settings.js" */
/** @import { Frame } from "../ui/frame.js" */
/** @import { Layers } from "./layers.jsx" */

/** @typedef {(typeof SCENES)[number]} Scene */

/** @type {Partial<Record<Mode, Scene>>} */
const SCENE_OF_MODE = {
  sprint: "peaks",
  ultra: "falls",
  dig: "canyon",
  zen: "forest",
  versus: "aurora",
  drill: "canyon",
};
/** A marathon's fifteen levels pass through all six scenes. */
const LEVELS_A_SCENE = 2.5;

/** Master's 999 levels are as long a way as a marathon's fifteen. @param {State} state */
const levelOf = ({ rules, level }) => (rules === "master" ? 1 + level / 70 : level);

/** @type {(state: State, isDaily: boolean) => Scene} */
function sceneOf(state, isDaily) {
  const { mode, seed } = state;
  const level = levelOf(state);
  if (mode === "journey") return SCENES[(stages()[seed - 1]?.world ?? 1) - 1];
  if (isDaily) return SCENES[seed % SCENES.length];
  const passed = catalog.speedingUp.includes(mode) ? Math.max(0, level - 1) / LEVELS_A_SCENE : 0;
  return SCENE_OF_MODE[mode] ?? SCENES[Math.floor(passed) % SCENES.length];
}

/** From 0 to 2. Where the level stays as it is, the lines raise it. @param {State} state */
const energyOf = (state) =>
  Math.min(2, Math.floor(Math.max((levelOf(state) - 1) / 2, state.lines / 6)));

/** @param {GameEvent} event */
const isNews = (event) =>
  event.type === "lock"
    ? event.clear.lines > 0 || event.clear.spin !== "none"
    : event.type === "danger";

const nextFrame = () => new Promise(requestAnimationFrame);

export class Ambience {
  /** @type {Layers | undefined} */
  #layers;
  #isLoading = false;
  /** It is noted whenever the stage is restyled, since to ask the style in play would cost a frame. */
  #hasScenes = false;
  /** A daily's state names the mode that it is played as, so this is noted from its setup. */
  #isDaily = false;
  #frame;
  #parts;

  /**
   * @param {Frame} frame
   * @param {{ t: Words, stage: Stage, settings: Settings, sound: Sound }} parts
   * @param {AbortSignal} signal
   */
  constructor(frame, parts, signal) {
    this.#frame = frame;
    this.#parts = parts;
    parts.stage.watch(() => {
      this.#hasScenes = this.hasScenes;
      this.#isDaily = parts.stage.tetris?.setup().mode === "daily";
      this.#follow();
    }, signal);
  }

  /** The high-contrast theme, a site's own page colour and a setting each turn the scenes off. */
  get hasScenes() {
    const { scene, theme } = this.#parts.settings.current;
    const pageColour = getComputedStyle(this.#frame.root).getPropertyValue("--fourfall-page");
    return scene !== "off" && theme !== "contrast" && !pageColour.trim();
  }

  /** The frame that shows a clear has enough to do, so each part of this takes a later one. @param {GameEvent[]} events */
  async hear(events) {
    if (!events.some(isNews)) return;
    const lock = events.findLast((event) => event.type === "lock");
    const celebration = this.#parts.settings.current.effects
      ? this.#layers?.celebration
      : undefined;
    await nextFrame();
    await nextFrame();
    if (lock) celebration?.burst(lock);
    await nextFrame();
    if (lock) celebration?.name(lock);
    await nextFrame();
    this.#follow();
  }

  /** For a new best, or a puzzle that is solved. */
  cheer() {
    if (this.#parts.settings.current.effects) this.#layers?.celebration.throwConfetti();
  }

  #follow() {
    const { stage, settings, sound } = this.#parts;
    const state = stage.tetris?.state();
    if (!state) {
      // The next game may follow at once, and then a scene that stays is not drawn anew.
      queueMicrotask(() => stage.tetris ?? this.#layers?.show(undefined));
      return;
    }
    const chosen = SCENES.find((it) => it === settings.current.scene && state.mode !== "journey");
    const scene = chosen ?? sceneOf(state, this.#isDaily);
    const glow = stage.tetris?.glow();
    // The light behind the well takes the colour of its rim.
    this.#frame.well.style.color = `var(--${glow})`;
    sound.setScore({
      piece: state.rules === "classic" ? "classic" : state.mode === "zen" ? "zen" : scene,
      energy: energyOf(state),
      isInDanger: glow === "danger",
    });
    if (this.#layers) this.#layers.show(this.#hasScenes ? scene : undefined);
    else if (!this.#isLoading) this.#load();
  }

  async #load() {
    this.#isLoading = true;
    try {
      const { Layers } = await import(/* webpackChunkName: "scenery" */ "./layers.jsx");
      this.#layers = new Layers(this.#frame, this.#parts.t);
      this.#follow();
      // The canvas takes other colours on a scene.
      this.#parts.stage.restyle();
    } catch {
      // The game is whole without them, and its next clear tries again.
      this.#isLoading = false;
    }
  }
}
