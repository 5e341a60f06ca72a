// Makes all of the game's sound, a block at a time. It uses no browser, so a test can measure it.

import { notesFor } from "../effects.js";
import { barOf, barSeconds } from "../music/arrange.js";
import { PIECES } from "../music/pieces.js";
import { Reverb } from "./reverb.js";
import { BLOCK, voicesOf } from "./voice.js";

/** @import { Cue } from "../effects.js" */
/** @import { Mood } from "../music/arrange.js" */
/** @import { Bus, Note, Voice } from "./voice.js" */

/** What is to be heard. The gains are from 0 to 1. @typedef {Mood & { piece: keyof typeof PIECES, musicGain: number, effectsGain: number }} Programme */
/** @typedef {{ programme: Programme } | { cues: Cue[] }} Order */

/** A true peak can lie between two samples, so the samples stay well under -1 dB. */
const CEILING = 0.72;
const RECOVERY_SECONDS = 0.15;
const MOST_VOICES = 64;

/** @returns {Bus} */
const newBus = () => ({
  left: new Float32Array(BLOCK),
  right: new Float32Array(BLOCK),
  reverb: new Float32Array(BLOCK),
});

export class Mixer {
  /** @type {Programme | undefined} */
  #programme;
  /** The piece that is playing, its next bar, and when that begins. */
  #playing = { piece: "", bar: 0, at: 0 };
  /** Each with its time on the mixer's clock. @type {Note[]} */
  #waiting = [];
  /** @type {Voice[]} */
  #voices = [];
  #time = 0;
  #limit = 1;
  #bus = newBus();
  #reverb;
  #rate;

  /** @param {number} rate Samples a second. */
  constructor(rate) {
    this.#rate = rate;
    this.#reverb = new Reverb(rate);
  }

  /** @param {Order} order */
  obey(order) {
    if ("programme" in order) this.#programme = order.programme;
    else if (this.#programme) {
      const { piece, effectsGain } = this.#programme;
      const notes = order.cues.flatMap((cue) => notesFor(cue, PIECES[piece]));
      this.#schedule(notes, this.#time, effectsGain);
    }
  }

  /** Fills both sides, whose length is a multiple of a block. @type {(left: Float32Array, right: Float32Array) => void} */
  play(left, right) {
    const bus = this.#bus;
    for (let first = 0; first < left.length; first += BLOCK) {
      this.#conduct();
      this.#startVoices();
      bus.left.fill(0);
      bus.right.fill(0);
      bus.reverb.fill(0);
      for (const voice of this.#voices) voice.play(bus);
      this.#reverb.play(bus);
      this.#keepUnderCeiling();
      left.set(bus.left, first);
      right.set(bus.right, first);
      this.#time += BLOCK / this.#rate;
    }
  }

  /** A change of piece or of mood waits for the next bar, as a band's would. */
  #conduct() {
    if (!this.#programme?.musicGain || this.#time < this.#playing.at) return;
    const { piece, musicGain } = this.#programme;
    const bar = piece === this.#playing.piece ? this.#playing.bar : 0;
    const at = Math.max(this.#playing.at, this.#time - BLOCK / this.#rate);
    this.#schedule(barOf(PIECES[piece], bar, this.#programme), at, musicGain * PIECES[piece].gain);
    this.#playing = { piece, bar: bar + 1, at: at + barSeconds(PIECES[piece]) };
  }

  /** @type {(notes: Note[], start: number, gain: number) => void} */
  #schedule(notes, start, gain) {
    if (!gain) return;
    for (const { at, level = 1, ...note } of notes)
      this.#waiting.push({ ...note, at: start + at, level: level * gain });
    this.#waiting.sort((a, b) => b.at - a.at);
  }

  #startVoices() {
    if (this.#voices.some((voice) => voice.isOver))
      this.#voices = this.#voices.filter((voice) => !voice.isOver);
    while ((this.#waiting.at(-1)?.at ?? Infinity) <= this.#time) {
      const note = /** @type {Note} */ (this.#waiting.pop());
      this.#voices = [...this.#voices, ...voicesOf(note, this.#rate)].slice(-MOST_VOICES);
    }
  }

  /** A limiter: it turns down at once, and comes back slowly. */
  #keepUnderCeiling() {
    const { left, right } = this.#bus;
    const recovery = 1 / (RECOVERY_SECONDS * this.#rate);
    for (let at = 0; at < BLOCK; at++) {
      const peak = Math.max(Math.abs(left[at]), Math.abs(right[at]));
      this.#limit = Math.min(this.#limit + (1 - this.#limit) * recovery, CEILING / peak);
      left[at] *= this.#limit;
      right[at] *= this.#limit;
    }
  }
}
