// The sounds that the music is played with.

/** @import { Patch } from "../synth/voice.js" */

// prettier-ignore
/** @satisfies {Record<string, Patch>} */
export const TONES = {
  marimba: { wave: "bell", shape: 4, bite: 1.3, gain: 0.4, decay: 0.6, release: 0.3, reverb: 0.25 },
  steelPan: { wave: "bell", shape: 2, bite: 1.9, gain: 0.34, decay: 0.8, release: 0.3, bend: [-0.4, 0.02], reverb: 0.3 },
  glass: { wave: "bell", shape: 3.5, bite: 0.9, gain: 0.26, decay: 1.6, release: 0.9, reverb: 0.55 },
  flute: { wave: "bell", shape: 1, bite: 0.9, gain: 0.26, attack: 0.045, decay: 0.6, sustain: 0.65, release: 0.15, vibrato: 0.14, reverb: 0.4 },
  reed: { wave: "pulse", shape: 0.3, gain: 0.17, attack: 0.015, decay: 0.4, sustain: 0.6, vibrato: 0.12, filter: ["low", 5000, 2600, 0.2], reverb: 0.3 },
  twang: { wave: "saw", gain: 0.46, decay: 0.9, release: 0.15, bend: [-0.8, 0.03], filter: ["low", 6500, 1500, 0.12], resonance: 0.45, reverb: 0.35 },
  horn: { wave: "saw", gain: 0.3, attack: 0.025, decay: 0.5, sustain: 0.7, detune: 0.14, vibrato: 0.08, filter: ["low", 5200, 2800, 0.25], reverb: 0.35 },
  pluck: { wave: "saw", gain: 0.17, decay: 0.3, filter: ["low", 5000, 900, 0.07], resonance: 0.35, reverb: 0.3 },
  drop: { wave: "sine", gain: 0.12, decay: 0.25, bend: [-5, 0.012], reverb: 0.5 },
  keys: { wave: "bell", shape: 1, bite: 1.4, gain: 0.1, decay: 1.2, release: 0.15, reverb: 0.25 },
  strum: { wave: "pulse", shape: 0.22, gain: 0.08, decay: 0.5, filter: ["low", 3800, 1200, 0.1], reverb: 0.25 },
  pad: { wave: "saw", gain: 0.065, attack: 0.35, decay: 1, sustain: 0.8, release: 0.5, detune: 0.16, filter: ["low", 700, 2000, 0.6], reverb: 0.5 },
  roundBass: { wave: "bell", shape: 1, bite: 1.7, gain: 0.19, decay: 0.7, sustain: 0.3 },
  sawBass: { wave: "saw", gain: 0.24, decay: 0.4, sustain: 0.45, release: 0.05, filter: ["low", 2200, 500, 0.08], resonance: 0.4 },
  // A console has two pulse waves, a triangle and noise, and no room around them.
  chipLead: { wave: "pulse", shape: 0.25, gain: 0.15, decay: 0.4, sustain: 0.6, release: 0.02, vibrato: 0.15, pan: -0.2 },
  chipSecond: { wave: "pulse", shape: 0.5, gain: 0.05, decay: 0.2, sustain: 0.3, release: 0.02, pan: 0.3 },
  chipBass: { wave: "triangle", gain: 0.2, decay: 1, sustain: 0.9, release: 0.02 },
};

// prettier-ignore
/** Each drum is one or two sounds, with the pitch of those that have one. @satisfies {Record<string, [Patch, pitch?: number][]>} */
export const DRUMS = {
  kick: [[{ wave: "sine", gain: 0.36, decay: 0.17, bend: [26, 0.018] }, 36], [{ wave: "noise", gain: 0.14, decay: 0.015, filter: ["band", 2400] }]],
  snare: [[{ wave: "noise", gain: 0.42, decay: 0.17, filter: ["band", 2600], reverb: 0.25 }], [{ wave: "triangle", gain: 0.16, decay: 0.09, bend: [7, 0.02] }, 55]],
  rim: [[{ wave: "bell", shape: 1.47, bite: 1.5, gain: 0.17, decay: 0.05, pan: -0.25, reverb: 0.3 }, 80]],
  hat: [[{ wave: "noise", gain: 0.17, decay: 0.05, filter: ["band", 7500], pan: 0.35 }]],
  shaker: [[{ wave: "noise", gain: 0.15, attack: 0.014, decay: 0.07, filter: ["band", 5500], resonance: 0.3, pan: -0.4, reverb: 0.1 }]],
  tom: [[{ wave: "bell", shape: 1.6, bite: 1.2, gain: 0.2, decay: 0.2, bend: [7, 0.04], pan: 0.3, reverb: 0.2 }, 52]],
  chipKick: [[{ wave: "triangle", gain: 0.26, decay: 0.1, bend: [24, 0.02] }, 38]],
  chipSnare: [[{ wave: "noise", gain: 0.2, decay: 0.11, filter: ["low", 7000] }]],
  chipHat: [[{ wave: "noise", gain: 0.08, decay: 0.035, filter: ["high", 6000] }]],
};
