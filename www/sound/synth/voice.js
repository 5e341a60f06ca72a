// One sounding note: an oscillator, a filter and an envelope. Every effect and instrument is made of these.

/**
 * How a note sounds. Times are in seconds, and frequencies in hertz.
 * @typedef {object} Patch
 * @property {keyof typeof WAVES} wave
 * @property {number} gain
 * @property {number} [attack]
 * @property {number} decay The time in which it falls most of the way to its `sustain`.
 * @property {number} [sustain] The share of its level that lasts as long as the note.
 * @property {number} [release]
 * @property {number} [shape] A pulse's width, or the ratio of a bell's overtone.
 * @property {number} [bite] How strong a bell's overtone is at first.
 * @property {number} [detune] Semitones by which a second copy, on the other side, differs.
 * @property {number} [vibrato] In semitones.
 * @property {[semitones: number, time: number]} [bend] How far off the pitch it starts, and how soon it arrives.
 * @property {[kind: "low" | "band" | "high", from: number, to?: number, time?: number]} [filter]
 * @property {number} [resonance] From 0 to 1.
 * @property {number} [pan] From -1 at the left to 1 at the right.
 * @property {number} [reverb] The share that is sent to it.
 */

/**
 * @typedef {object} Note
 * @property {Patch} patch
 * @property {number} at
 * @property {number} [pitch] A MIDI note number. Noise has none.
 * @property {number} [length]
 * @property {number} [level]
 * @property {number} [pan]
 */

/** Where voices add what they play. @typedef {Record<"left" | "right" | "reverb", Float32Array>} Bus */

/** Sound is made this many samples at a time. Pitch and filters move once a block. */
export const BLOCK = 128;

const TAU = 2 * Math.PI;
const SILENCE = 0.001;
const VIBRATO_HERTZ = 5.3;

/** Rounds off a jump in a wave, which would otherwise alias. @type {(phase: number, step: number) => number} */
function rounding(phase, step) {
  if (phase < step) return -((1 - phase / step) ** 2);
  return phase > 1 - step ? (1 + (phase - 1) / step) ** 2 : 0;
}

/** @type {(phase: number, step: number) => number} */
const saw = (phase, step) => 2 * phase - 1 - rounding(phase, step);

/** Each takes the cycles so far, the cycles in a sample, and the patch's shape and bite. @satisfies {Record<string, (cycles: number, step: number, shape: number, bite: number) => number>} */
const WAVES = {
  sine: (cycles) => Math.sin(TAU * cycles),
  triangle: (cycles) => 4 * Math.abs(((cycles + 0.75) % 1) - 0.5) - 1,
  saw: (cycles, step) => saw(cycles % 1, step),
  pulse: (cycles, step, width) => saw(cycles % 1, step) - saw((cycles + width) % 1, step),
  bell: (cycles, _, ratio, bite) => Math.sin(TAU * cycles + bite * Math.sin(TAU * cycles * ratio)),
  noise: () => 2 * Math.random() - 1,
};

const samples = new Float32Array(BLOCK);

export class Voice {
  isOver = false;
  #age = 0;
  #cycles = 0;
  #level = 0;
  /** The two memories of its state-variable filter. */
  #band = 0;
  #low = 0;
  #note;
  #rate;

  /**
   * @param {Note} note
   * @param {number} rate Samples a second.
   */
  constructor(note, rate) {
    this.#note = note;
    this.#rate = rate;
  }

  /** Adds its next block to a bus. @param {Bus} bus */
  play({ left, right, reverb }) {
    const { patch, pan = patch.pan ?? 0, level = 1 } = this.#note;
    this.#oscillate();
    if (patch.filter) this.#filter(patch.filter, patch.resonance ?? 0.1);
    this.#age += BLOCK / this.#rate;
    const from = this.#level;
    const to = this.#envelope() * patch.gain * level;
    const angle = ((pan + 1) * Math.PI) / 4;
    const toLeft = Math.cos(angle);
    const toRight = Math.sin(angle);
    const toReverb = patch.reverb ?? 0;
    for (let at = 0; at < BLOCK; at++) {
      const sample = samples[at] * (from + ((to - from) * (at + 1)) / BLOCK);
      left[at] += sample * toLeft;
      right[at] += sample * toRight;
      reverb[at] += sample * toReverb;
    }
    this.#level = to;
    this.isOver = to < from && to < SILENCE * patch.gain;
  }

  #oscillate() {
    const { patch, pitch = 0 } = this.#note;
    const {
      wave,
      shape = 0.5,
      bite = 0,
      vibrato = 0,
      decay,
      bend: [offset, time] = [0, 1],
    } = patch;
    const age = this.#age;
    const wobble = vibrato * Math.min(1, age * 3) * Math.sin(TAU * VIBRATO_HERTZ * age);
    const semitones = pitch - 69 + offset * Math.exp(-age / time) + wobble;
    const step = (440 * 2 ** (semitones / 12)) / this.#rate;
    const overtone = bite * (0.25 + 0.75 * Math.exp((-4 * age) / decay));
    const sampleOf = WAVES[wave];
    for (let at = 0; at < BLOCK; at++)
      samples[at] = sampleOf(this.#cycles + at * step, step, shape, overtone);
    this.#cycles += BLOCK * step;
  }

  /** @type {(filter: NonNullable<Patch["filter"]>, resonance: number) => void} */
  #filter([kind, from, to = from, time = 1], resonance) {
    const cutoff = to + (from - to) * Math.exp(-this.#age / time);
    const slope = Math.tan(Math.PI * Math.min(0.45, cutoff / this.#rate));
    const damping = 1.5 * (1 - resonance);
    const scale = 1 / (1 + slope * (slope + damping));
    let bandMemory = this.#band;
    let lowMemory = this.#low;
    for (let at = 0; at < BLOCK; at++) {
      const band = scale * (bandMemory + slope * (samples[at] - lowMemory));
      const low = lowMemory + slope * band;
      bandMemory = 2 * band - bandMemory;
      lowMemory = 2 * low - lowMemory;
      if (kind === "high") samples[at] -= damping * band + low;
      else samples[at] = kind === "low" ? low : band;
    }
    this.#band = bandMemory;
    this.#low = lowMemory;
  }

  #envelope() {
    const { patch, length = Infinity } = this.#note;
    const { attack = 0.002, decay, sustain = 0, release = 0.08 } = patch;
    const held = Math.min(this.#age, length);
    const fall = sustain + (1 - sustain) * Math.exp((-3 * Math.max(0, held - attack)) / decay);
    return Math.min(1, held / attack) * fall * Math.exp((-3 * (this.#age - held)) / release);
  }
}

/** A detuned note is two voices, one to each side. @type {(note: Note, rate: number) => Voice[]} */
export function voicesOf(note, rate) {
  const { patch, pitch = 0, level = 1 } = note;
  const { detune } = patch;
  if (!detune) return [new Voice(note, rate)];
  return [-1, 1].map((side) => {
    const half = { pitch: pitch + (side * detune) / 2, pan: side * 0.7, level: level * 0.7 };
    return new Voice({ ...note, ...half }, rate);
  });
}
