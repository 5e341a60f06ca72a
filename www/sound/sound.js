// When there is sound, and how loud. There is none until a game has begun.

import { tonesFor } from "./effects.js";
import { loopOf } from "./music.js";
import { playTone, prepareWaves, rest } from "./synth.js";

/** @import { Cue } from "./effects.js" */
/** @import { Piece } from "./music.js" */

/**
 * @typedef {object} Mix
 * @property {Piece} [scene] The music to play. With no scene, the effects are silent too.
 * @property {number} effectsVolume
 * @property {number} musicVolume
 */

/** The menu's music waits this many seconds for a game's last notes, and for its results to be drawn. */
const MENU_DELAY = 1.5;
/** A sound that comes while the audio is starting is still played, if it is at most this old. */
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
    const restart = () => {
      if (this.#audio?.context.state !== "running") this.#apply();
    };
    for (const gesture of ["keydown", "click", "pointerup"]) {
      root.addEventListener(gesture, restart, true);
    }
  }

  /** Call before a game's clock starts, because creating the audio context blocks the page. */
  allow() {
    this.#isAllowed = true;
    this.#apply();
  }

  #makeAudio() {
    const context = new AudioContext();
    const effects = context.createGain();
    const music = context.createGain();
    for (const bus of [effects, music]) bus.connect(context.destination);
    prepareWaves(context);
    // A phone call or another app can suspend the context at any time.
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

  /** Plays the cues. Several of one kind at once, as with ARR 0, are played as one. @param {Cue[]} cues */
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
    // The volume is squared, because loudness is not heard in proportion to gain.
    effects.gain.value = (effectsVolume / 100) ** 2;
    music.gain.value = (musicVolume / 100) ** 2;
    if (!scene !== (context.state !== "running")) {
      // Ignore a refusal to resume: the next gesture tries again.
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
