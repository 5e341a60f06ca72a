// The one room that music and effects share: four delays that feed each other.

import { BLOCK } from "./voice.js";

/** In seconds. They share no factor, so that the echoes do not fall into step. */
const DELAYS = [0.0431, 0.0593, 0.0719, 0.0887];
const SMEARS = [0.0047, 0.0127];
const FEEDBACK = 0.8;
/** The share of each new sample that a delay's filter takes. Less makes a darker room. */
const BRIGHTNESS = 0.45;

class Delay {
  #place = 0;
  #samples;

  /** @param {number} length */
  constructor(length) {
    this.#samples = new Float32Array(Math.round(length));
  }

  get oldest() {
    return this.#samples[this.#place];
  }

  /** @param {number} sample */
  push(sample) {
    // A tail that decays for ever would reach the tiny numbers that processors are slow with.
    this.#samples[this.#place] = Math.abs(sample) < 1e-9 ? 0 : sample;
    this.#place = this.#place + 1 === this.#samples.length ? 0 : this.#place + 1;
  }
}

export class Reverb {
  #filtered = new Float32Array(DELAYS.length);
  #delays;
  #smears;

  /** @param {number} rate */
  constructor(rate) {
    this.#delays = DELAYS.map((seconds) => new Delay(seconds * rate));
    this.#smears = SMEARS.map((seconds) => new Delay(seconds * rate));
  }

  /** Adds the room's answer to a bus's two sides. @param {import("./voice.js").Bus} bus */
  play({ left, right, reverb }) {
    const delays = this.#delays;
    const echoes = this.#filtered;
    for (let at = 0; at < BLOCK; at++) {
      const input = this.#smear(reverb[at]);
      let sum = 0;
      for (let line = 0; line < delays.length; line++) {
        echoes[line] += BRIGHTNESS * (delays[line].oldest - echoes[line]) + 1e-12;
        sum += echoes[line];
      }
      // Each delay gets its own echo less half of all four, which mixes them and loses no energy.
      for (let line = 0; line < delays.length; line++)
        delays[line].push(input + FEEDBACK * (echoes[line] - sum / 2));
      left[at] += 0.45 * (echoes[0] - echoes[2]);
      right[at] += 0.45 * (echoes[1] - echoes[3]);
    }
  }

  /** All-pass filters blur a click before it echoes. @param {number} sample */
  #smear(sample) {
    let smeared = sample;
    for (const delay of this.#smears) {
      const fed = smeared + 0.6 * delay.oldest;
      smeared = delay.oldest - 0.6 * fed;
      delay.push(fed);
    }
    return smeared;
  }
}
