// When there is sound, and how loud. There is none until a game has begun, and no game waits for it.

import { connectMixer } from "./output.js";

/** @import { Cue } from "./effects.js" */
/** @import { Order, Programme } from "./synth/mixer.js" */

/**
 * @typedef {object} Mix
 * @property {"play" | "menu"} [during] With neither, all is silent.
 * @property {number} effectsVolume
 * @property {number} musicVolume
 */

/** What a game asks of the music. @typedef {Pick<Programme, "piece" | "energy" | "isInDanger">} Score */

/** Loudness is not heard in proportion to gain, so the volume is squared. @param {number} volume */
const gainOf = (volume) => (volume / 100) ** 2;

export class Sound {
  /** @type {AudioContext | undefined} */
  #context;
  /** It is undefined until the mixer has arrived. @type {((order: Order) => void) | undefined} */
  #send;
  #isConnecting = false;
  /** @type {Mix} */
  #mix = { effectsVolume: 0, musicVolume: 0 };
  /** @type {Score} */
  #score = { piece: "shore", energy: 0, isInDanger: false };
  #isAllowed = false;

  /** Browsers start, and restart, sound only during a gesture. @param {HTMLElement} root */
  constructor(root) {
    const restart = () => {
      if (this.#context?.state !== "running") this.#apply();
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

  /** @param {Mix} mix */
  setMix(mix) {
    this.#mix = mix;
    this.#apply();
  }

  /** @param {Score} score */
  setScore(score) {
    this.#score = score;
    this.#sendProgramme();
  }

  /** Several cues of one kind at once, as with ARR 0, are played as one. @param {Cue[]} cues */
  play(cues) {
    // Cues would gather while the audio is suspended, and all burst out when it starts.
    if (!this.#mix.during || this.#context?.state !== "running") return;
    this.#send?.({ cues: [...new Map(cues.map((cue) => [cue.type, cue])).values()] });
  }

  dispose() {
    this.#isAllowed = false;
    if (!this.#context) return;
    // Chromium never frees a context that has had a worklet, so it must not hold on to the game.
    this.#context.onstatechange = null;
    this.#context.close();
    this.#context = undefined;
  }

  #apply() {
    const isWanted = !!this.#mix.during;
    if (this.#isAllowed && isWanted && window.AudioContext && !this.#context) {
      this.#context = new AudioContext();
      // A phone call or another app can suspend the context at any time.
      this.#context.onstatechange = () => this.#apply();
    }
    const context = this.#context;
    if (!context) return;
    if (isWanted !== (context.state === "running")) {
      // Ignore a refusal to resume: the next gesture tries again.
      (isWanted ? context.resume() : context.suspend()).catch(() => {});
    }
    if (this.#send) this.#sendProgramme();
    else if (isWanted) this.#connect(context);
  }

  /** @param {AudioContext} context */
  async #connect(context) {
    if (this.#isConnecting) return;
    this.#isConnecting = true;
    // If the mixer does not arrive, the game is silent, and the next change of screen tries again.
    this.#send = await connectMixer(context).catch(() => undefined);
    this.#isConnecting = false;
    this.#sendProgramme();
  }

  /** Between games, the last game's piece goes on at rest. */
  #sendProgramme() {
    const { during, musicVolume, effectsVolume } = this.#mix;
    const mood = during === "menu" && { energy: -1, isInDanger: false };
    const gains = { musicGain: gainOf(musicVolume), effectsGain: gainOf(effectsVolume) };
    if (during) this.#send?.({ programme: { ...this.#score, ...mood, ...gains } });
  }
}
