// Renders the game's sound with no browser, and measures it as ITU-R BS.1770 does.

import { Mixer } from "../../www/sound/synth/mixer.js";
import { BLOCK } from "../../www/sound/synth/voice.js";

const RATE = 48_000;

/** The two sides of `seconds` of sound. `cuesAt(block)` gives the cues for each block. */
export function render(seconds, programme, cuesAt = () => []) {
  const mixer = new Mixer(RATE);
  const usual = { piece: "shore", energy: 1, isInDanger: false, musicGain: 1, effectsGain: 1 };
  mixer.obey({ programme: { ...usual, ...programme } });
  const blocks = Math.ceil((seconds * RATE) / BLOCK);
  const sides = [0, 1].map(() => new Float32Array(blocks * BLOCK));
  for (let block = 0; block < blocks; block++) {
    const cues = cuesAt(block);
    if (cues.length) mixer.obey({ cues });
    mixer.play(...sides.map((side) => side.subarray(block * BLOCK, (block + 1) * BLOCK)));
  }
  return sides;
}

function biquad(samples, [b0, b1, b2, a1, a2]) {
  const out = new Float32Array(samples.length);
  for (let at = 0, first = 0, second = 0; at < samples.length; at++) {
    out[at] = b0 * samples[at] + first;
    first = b1 * samples[at] - a1 * out[at] + second;
    second = b2 * samples[at] - a2 * out[at];
  }
  return out;
}

export function energy(samples) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at] ** 2;
  return sum;
}

/** A fourth-order Butterworth filter. */
function pass(samples, side, hertz) {
  const angle = (2 * Math.PI * hertz) / RATE;
  const sign = side === "above" ? 1 : -1;
  return [0.5412, 1.3066].reduce((input, quality) => {
    const alpha = Math.sin(angle) / (2 * quality);
    const gain = (1 + sign * Math.cos(angle)) / 2;
    const terms = [gain, -2 * sign * gain, gain, -2 * Math.cos(angle), 1 - alpha];
    return biquad(
      input,
      terms.map((term) => term / (1 + alpha)),
    );
  }, samples);
}

export const band = (samples, from, to) => pass(pass(samples, "above", from), "below", to);

/** The standard's two weighting filters, at 48 kHz. */
const WEIGHTING = [
  [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077],
  [1, -2, 1, -1.99004745, 0.99007225],
];

/** In LUFS. It has no gate, since the music has no silence. */
export function loudness(sides) {
  const powers = sides.map((side) => energy(WEIGHTING.reduce(biquad, side)) / side.length);
  return -0.691 + 10 * Math.log10(powers[0] + powers[1]);
}

/** In dBTP, from three more points between each two samples. */
export function truePeak(sides) {
  const TAPS = 12;
  const windowed = (x) =>
    (Math.sin(Math.PI * x) / (Math.PI * x)) * Math.cos((Math.PI * x) / (2 * TAPS)) ** 2;
  const kernels = [0.25, 0.5, 0.75].map((shift) =>
    Array.from({ length: 2 * TAPS }, (_, tap) => windowed(tap - TAPS + 1 - shift)),
  );
  let peak = 0;
  for (const side of sides) {
    for (let at = TAPS; at < side.length - TAPS; at++) {
      peak = Math.max(peak, Math.abs(side[at]));
      if (Math.abs(side[at]) < peak / 2) continue;
      for (const kernel of kernels) {
        const between = kernel.reduce(
          (sum, weight, tap) => sum + weight * side[at - TAPS + 1 + tap],
          0,
        );
        peak = Math.max(peak, Math.abs(between));
      }
    }
  }
  return 20 * Math.log10(peak);
}
