// When there is sound, and how loud. There is none until a game has begun.

import { tonesFor } from "./effects.js";
import { loopOf } from "./music.js";
import { playTone } from "./synth.js";

/** @import { Cue } from "./effects.js" */
/** @import { Piece } from "./music.js" */

/**
 * @typedef {object} Mix
 * @property {Piece} [scene] Without one, all is silent.
 * @property {number} effectsVolume
 * @property {number} musicVolume
 */

/** The menu's music waits this many seconds for a game's last notes. */
const MENU_DELAY = 1.5;

export class Sound {
  /** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | undefined} */
  #audio;
  /** @type {Mix} */
  #mix = { effectsVolume: 0, musicVolume: 0 };
  /** @type {{ piece: Piece, source?: AudioBufferSourceNode } | undefined} */
  #playing;
  #isAllowed = false;

  /** Browsers start, and restart, sound only during a gesture. @param {HTMLElement} root */
  listenForGestures(root) {
    for (const gesture of ["keydown", "click", "pointerup"]) {
      root.addEventListener(gesture, () => this.#isAllowed && this.#wake());
      // A first move sounds before that listener's turn, and needs the audio to be there.
      root.addEventListener(gesture, () => this.#isAllowed && !this.#audio && this.#wake(), true);
    }
  }

  /** A game has begun. A gamepad sends no event to wake on, so with one the sound starts `now`. @param {boolean} now */
  allow(now) {
    this.#isAllowed = true;
    if (now) this.#wake();
  }

  #wake() {
    if (!this.#audio && this.#mix.scene && window.AudioContext) {
      const context = new AudioContext();
      const [effects, music] = [context.createGain(), context.createGain()];
      for (const bus of [effects, music]) bus.connect(context.destination);
      // A call or another app can suspend it behind our back.
      context.onstatechange = () => this.#apply();
      this.#audio = { context, effects, music };
    }
    this.#apply();
  }

  /** @param {Mix} mix */
  setMix(mix) {
    this.#mix = mix;
    this.#apply();
  }

  /** Many of one kind at once, as with ARR 0, sound as one. @param {Cue[]} cues */
  play(cues) {
    const effects = this.#audio?.effects;
    if (!effects || !this.#mix.scene || !this.#mix.effectsVolume) return;
    for (const cue of new Map(cues.map((cue) => [cue.type, cue])).values()) {
      for (const tone of tonesFor(cue)) playTone(effects, tone);
    }
  }

  dispose() {
    this.#audio?.context.close();
    this.#audio = undefined;
  }

  #apply() {
    if (!this.#audio) return;
    const { context, effects, music } = this.#audio;
    const { scene, effectsVolume, musicVolume } = this.#mix;
    // Squared, since loudness is not heard in proportion.
    effects.gain.value = (effectsVolume / 100) ** 2;
    music.gain.value = (musicVolume / 100) ** 2;
    if (!scene !== (context.state !== "running")) {
      // The next gesture tries again after a refusal.
      (scene ? context.resume() : context.suspend()).catch(() => {});
    }
    if (scene && musicVolume && scene !== this.#playing?.piece) this.#playMusic(scene, music);
  }

  /**
   * @param {Piece} piece
   * @param {GainNode} output
   */
  async #playMusic(piece, output) {
    this.#playing?.source?.stop();
    const playing = (this.#playing = { piece });
    const buffer = await loopOf(piece);
    if (playing !== this.#playing || !this.#audio) return;
    const source = new AudioBufferSourceNode(output.context, { buffer, loop: true });
    source.connect(output);
    source.start(output.context.currentTime + (piece === "menu" ? MENU_DELAY : 0));
    this.#playing.source = source;
  }
}
