// Two pieces written for this game. Each is rendered once into a loop, so playing needs no timer.

import { playTone } from "./synth.js";

const SAMPLE_RATE = 22_050;
const STEPS_A_BAR = 8;
/** The bars rendered in one step. More would delay a frame, and fewer would make many audio contexts. */
const BARS_AT_ONCE = 4;

// A bar is a chord's root and third, then the melody in eighth notes. Each digit or letter is a
// base-36 count of semitones above the key note, and a dot lets the last one ring.
const PIECES = {
  menu: {
    beatsPerMinute: 72,
    key: 60,
    drums: false,
    bars: "04 g...e.7. 54 9..c..g. 93 e.c.9... 74 b..7..e. 04 g...j.e. 23 h..g..9. 54 c.e.g.l. 74 j...e...",
  },
  play: {
    beatsPerMinute: 126,
    key: 57,
    drums: true,
    bars:
      "03 c..fj.h. 03 f.c..a7. 34 a..cf.j. 54 h..ec... 03 c..fj.m. a4 o.m.h.e. 34 f..hj.a. 73 e.a.7... " +
      "84 o..mk.f. a4 m..jh.e. 03 fhj.o.j. 73 m..e..h. 84 k.f.kmo. a4 q..m.h.. 54 l.h.c.eh 73 j...e.a.",
  },
};

/** @typedef {keyof typeof PIECES} Piece */

/** @type {Partial<Record<Piece, Promise<AudioBuffer>>>} */
const loops = {};

/** @param {Piece} piece */
export const loopOf = (piece) => {
  loops[piece] ??= render(PIECES[piece]);
  return loops[piece];
};

/** @param {(typeof PIECES)[Piece]} piece */
async function render(piece) {
  const step = 30 / piece.beatsPerMinute;
  const bars = [...piece.bars.matchAll(/(.)(.) (.{8})/g)];
  const barLength = Math.round(STEPS_A_BAR * step * SAMPLE_RATE);
  const loop = new AudioBuffer({ length: bars.length * barLength, sampleRate: SAMPLE_RATE });
  const samples = loop.getChannelData(0);
  for (let first = 0; first < bars.length; first += BARS_AT_ONCE) {
    // The last notes ring into the next bar.
    const context = new OfflineAudioContext(1, barLength * (BARS_AT_ONCE + 1), SAMPLE_RATE);
    for (const [index, bar] of bars.slice(first, first + BARS_AT_ONCE).entries()) {
      for (const [at, tone] of tonesIn(bar, piece, step))
        playTone(context.destination, { ...tone, delay: (index * STEPS_A_BAR + at) * step });
    }
    const rendered = (await context.startRendering()).getChannelData(0);
    for (let at = 0; at < rendered.length; at++)
      samples[(first * barLength + at) % samples.length] += rendered[at];
  }
  return loop;
}

/**
 * Each tone of a bar, with the step on which it falls.
 * @param {string[]} bar
 * @param {(typeof PIECES)[Piece]} piece
 * @param {number} step In seconds.
 * @returns {Generator<[number, import("./synth.js").Tone]>}
 */
function* tonesIn([, root, third, melody], { key, drums }, step) {
  const bass = key - 24 + parseInt(root, 36);
  const chord = [12, 19, 24, 24 + Number(third), 31, 24 + Number(third), 24, 19];
  for (const [at, note] of [...melody].entries()) {
    if (note !== ".")
      yield [at, { pitch: key + parseInt(note, 36), length: 5 * step, volume: 0.22 }];
    yield [at, { pitch: bass + chord[at], length: 3 * step, volume: 0.09, wave: "sine" }];
    if (drums ? at % 3 === 0 : at === 0) yield [at, { pitch: bass, length: 5 * step, volume: 0.3 }];
    if (drums && at % 4 === 0)
      yield [at, { pitch: 48, slide: -20, length: 0.15, volume: 0.3, wave: "sine" }];
    if (drums && at % 4 === 2)
      yield [at, { pitch: 112, slide: -9, length: 0.04, volume: 0.02, wave: "square" }];
  }
}
