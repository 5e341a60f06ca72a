// When there is sound, and how loud. There is none until a game has begun.

import { tonesFor } from "./effects.js";
import { loopOf } from "./music.js";
import { playTone, prepareWaves, rest } from "./synth.js";

/** @import { Cue } from "./effects.js" */
/** @import { Piece } from "./music.js" */

/**
 * @typedef {object} Mix
 * @property {Piece} [scene] Without one, all is silent.
 * @property {number} effectsVolume
 * @property {number} musicVolume
 */

/** The menu's music waits this many seconds for a game's last notes, and for its results to be drawn. */
const MENU_DELAY = 1.5;
/** The key that starts the audio still makes its sound, if that takes no longer than this. */
const STARTING_MS = 400;

export class Sound {
  /** @type {{ context: AudioContext, effects: GainNode, music: GainNode } | undefined} */
  #audio;
  /** @type {Mix} */
  #mix = { effectsVolume: 0, musicVolume: 0 };
  /** @type {{ piece: Piece, source?: AudioBufferSourceNode } | undefined} */
  #playing;
  #isAllowed = false;
  /** The last cues that came while the audio was not running. @type {{ cues: Cue[], time: number } | undefined} */
  #missed;

  /** Browsers start, and restart, sound only during a gesture. @param {HTMLElement} root */
  constructor(root) {
    const restart = () => this.#audio?.context.state === "running" || this.#apply();
    for (const gesture of ["keydown", "click", "pointerup"]) {
      root.addEventListener(gesture, restart, true);
    }
  }

  /** A game is about to begin. Making the audio holds up the page, so it is done before the clock runs. */
  allow() {
    this.#isAllowed = true;
    this.#apply();
  }

  #makeAudio() {
    const context = new AudioContext();
    const [effects, music] = [context.createGain(), context.createGain()];
    for (const bus of [effects, music]) bus.connect(context.destination);
    prepareWaves(context);
    // A call or another app can suspend it behind our back.
    context.onstatechange = () => {
      this.#apply();
      const missed = this.#missed;
      this.#missed = undefined;
      if (missed && performance.now() - missed.time < STARTING_MS) this.play(missed.cues);
    };
    return { context, effects, music };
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
    // Tones would gather while the audio is suspended, and all burst out when it starts.
    if (effects.context.state !== "running") {
      this.#missed = { cues, time: performance.now() };
      return;
    }
    for (const cue of new Map(cues.map((cue) => [cue.type, cue])).values()) {
      for (const tone of tonesFor(cue)) playTone(effects, tone);
    }
  }

  dispose() {
    this.#isAllowed = false;
    this.#audio?.context.close();
    this.#audio = undefined;
  }

  #apply() {
    if (this.#isAllowed && this.#mix.scene && window.AudioContext)
      this.#audio ??= this.#makeAudio();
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
    const playing = { piece };
    this.#playing = playing;
    if (piece === "menu") await rest(output, MENU_DELAY);
    const buffer = playing === this.#playing && (await loopOf(piece));
    if (!buffer || playing !== this.#playing || !this.#audio) return;
    const source = new AudioBufferSourceNode(output.context, { buffer, loop: true });
    source.connect(output);
    source.start();
    this.#playing.source = source;
  }
}
