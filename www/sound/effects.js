// The sound of each event of a game. Every pitch is a degree of the music's own scale.

import { pitchOf } from "./music/arrange.js";

/** @import { Clear, GameEvent } from "../../pkg/page.js" */
/** @import { Piece } from "./music/pieces.js" */
/** @import { Note, Patch } from "./synth/voice.js" */

/** @typedef {GameEvent | { type: "count", beat: number } | { type: "best" } | { type: "stars", stars: number }} Cue */
/** Some degrees that are played one after another. @typedef {[patch: Patch, degrees: number[], gap?: number, delay?: number]} Run */

// prettier-ignore
/** @satisfies {Record<string, Patch>} */
const SOUNDS = {
  tick: { wave: "triangle", gain: 0.14, decay: 0.035 },
  flick: { wave: "triangle", gain: 0.17, decay: 0.07, bend: [-4, 0.02] },
  soft: { wave: "sine", gain: 0.26, decay: 0.14, reverb: 0.1 },
  knock: { wave: "bell", shape: 2.7, bite: 2.5, gain: 0.22, decay: 0.07 },
  thud: { wave: "bell", shape: 1.5, bite: 2, gain: 0.42, decay: 0.16, bend: [19, 0.022] },
  puff: { wave: "noise", gain: 0.3, decay: 0.08, filter: ["band", 3200, 700, 0.03] },
  chime: { wave: "bell", shape: 2, bite: 1.4, gain: 0.3, decay: 0.35, reverb: 0.25 },
  brass: { wave: "saw", gain: 0.24, attack: 0.008, decay: 0.9, detune: 0.2, filter: ["low", 7000, 1200, 0.25], reverb: 0.4 },
  crash: { wave: "noise", gain: 0.34, decay: 0.9, filter: ["band", 7000, 2500, 0.4], reverb: 0.4 },
  whirl: { wave: "pulse", shape: 0.2, gain: 0.19, decay: 0.45, bend: [-12, 0.05], vibrato: 1.2, filter: ["band", 700, 3200, 0.1], resonance: 0.6, reverb: 0.4 },
  sparkle: { wave: "bell", shape: 3.5, bite: 1, gain: 0.2, decay: 0.7, reverb: 0.55 },
  anvil: { wave: "bell", shape: 1.41, bite: 3, gain: 0.26, decay: 0.3, reverb: 0.3 },
  choir: { wave: "saw", gain: 0.15, attack: 0.25, decay: 2.2, detune: 0.22, filter: ["low", 900, 4500, 0.5], reverb: 0.7 },
  beep: { wave: "pulse", gain: 0.12, decay: 0.09, filter: ["low", 3000], pan: -0.5 },
  rumble: { wave: "noise", gain: 0.75, attack: 0.03, decay: 0.4, filter: ["band", 180, 1100, 0.2], resonance: 0.6 },
  siren: { wave: "saw", gain: 0.2, attack: 0.03, decay: 0.55, bend: [-3, 0.1], filter: ["low", 2200], resonance: 0.5, reverb: 0.3 },
  sigh: { wave: "triangle", gain: 0.22, decay: 0.3, bend: [5, 0.09], filter: ["low", 2000, 500, 0.15] },
};

/** The notes of the key's chord, from its key note up. @param {number} place */
const chordDegree = (place) => 7 * Math.floor(place / 3) + 2 * (place % 3);

/** @type {(count: number, first?: number) => number[]} */
const climb = (count, first = 0) => Array.from({ length: count }, (_, n) => chordDegree(first + n));

/** A single is a tick, and each clear in a row starts a step higher. @param {Clear} clear @returns {Run[]} */
function clearRuns({ lines, spin, combo, backToBack, perfect }) {
  /** @type {[boolean, ...Run[]][]} */
  const parts = [
    [true, [SOUNDS.chime, climb(lines).map((degree) => degree + Math.min(combo, 10)), 0.045]],
    [lines >= 4, [SOUNDS.brass, [-7, 0, 4, 7, 9]], [SOUNDS.crash, [0]]],
    [spin !== "none", [SOUNDS.whirl, [4, 7, 11].slice(0, spin === "mini" ? 1 : 3), 0.07]],
    [backToBack, [SOUNDS.anvil, [11, 11, 14], 0.09, 0.2]],
    [perfect, [SOUNDS.choir, [0, 4, 7, 9, 11]], [SOUNDS.sparkle, climb(8, 1), 0.08, 0.2]],
  ];
  return parts.flatMap(([applies, ...runs]) => (applies ? runs : []));
}

/** @param {Cue} cue @returns {Run[]} */
function runsFor(cue) {
  switch (cue.type) {
    case "move":
      return [[SOUNDS.tick, [4]]];
    case "rotate":
      return [[SOUNDS.flick, cue.spin === "none" ? [7] : [11, 14], 0.03]];
    case "hold":
      return [[SOUNDS.soft, [4, 0], 0.045]];
    case "hard-drop":
      return [
        [SOUNDS.thud, [-14]],
        [SOUNDS.puff, [0]],
      ];
    case "lock":
      return cue.clear.lines ? clearRuns(cue.clear) : [[SOUNDS.knock, [-7]]];
    case "combo-end":
      // Two clears in a row are no loss to speak of.
      return cue.combo > 1 ? [[SOUNDS.sigh, [2, -1, -3], 0.11, 0.05]] : [];
    case "garbage-coming":
      return [[SOUNDS.beep, Array(Math.min(4, cue.rows) + 1).fill(8), 0.08]];
    case "garbage-risen":
      return [
        [SOUNDS.rumble, [0]],
        [SOUNDS.thud, [-14, -12, -10].slice(0, cue.rows), 0.07],
      ];
    case "danger":
      return cue.present ? [[SOUNDS.siren, [1, 0, 1, 0], 0.2]] : [];
    case "level-up":
      return [[SOUNDS.soft, [4, 7, 11, 14], 0.08, 0.25]];
    case "wipe":
      return [[SOUNDS.sigh, [7, 4, 0], 0.12]];
    case "end":
      return [
        cue.won ? [SOUNDS.brass, [0, 2, 4, 7], 0.11] : [SOUNDS.chime, [4, 2, 0, -3, -7], 0.15],
      ];
    case "best":
      return [[SOUNDS.sparkle, [7, 9, 11, 14, 11, 14, 16], 0.1, 0.9]];
    case "stars":
      // Each rings as its star lands on the results.
      return [
        [SOUNDS.sparkle, climb(cue.stars, 5), 0.35, 1],
        [SOUNDS.soft, climb(cue.stars, 2), 0.35, 1],
      ];
    case "count":
      return [[SOUNDS.soft, [cue.beat ? 0 : 7]]];
    default:
      return [];
  }
}

/** @type {(cue: Cue, piece: Piece) => Note[]} */
export const notesFor = (cue, piece) =>
  runsFor(cue).flatMap(([patch, degrees, gap = 0, delay = 0]) =>
    degrees.map((degree, place) => ({
      patch,
      pitch: pitchOf(piece, degree),
      at: delay + place * gap,
    })),
  );
