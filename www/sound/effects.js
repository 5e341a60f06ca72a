// The tones for each event of a game.

/** @import { Clear, GameEvent } from "../../pkg/fourfall.js" */
/** @import { Tone } from "./synth.js" */

/** @typedef {GameEvent | { type: "count", beat: number } | { type: "best" }} Cue */

/** A pentatonic scale, so that any run of clears stays in tune with the music. @param {number} step */
const scale = (step) => 69 + 12 * Math.floor(step / 5) + [0, 3, 5, 7, 10][step % 5];

/**
 * @param {number[]} pitches
 * @param {number} gap Seconds between them.
 * @param {Partial<Tone>} [voice]
 * @returns {Tone[]}
 */
const run = (pitches, gap, voice) =>
  pitches.map((pitch, index) => ({
    pitch,
    length: 0.35,
    volume: 0.22,
    ...voice,
    delay: (voice?.delay ?? 0) + index * gap,
  }));

/** A single is a tick. A bigger clear has more notes, and each clear in a row starts a step higher. @param {Clear} clear */
function clearTones({ lines, spin, combo, perfect }) {
  const isBig = lines >= 4 || spin !== "none";
  const notes = Math.min(lines, 4) + (perfect ? 6 : +isBig);
  const pitches = Array.from({ length: notes }, (_, note) => scale(Math.min(combo, 9) + note));
  if (!isBig && !perfect) return run(pitches, 0.05, { length: 0.08 + 0.08 * lines });
  const shimmer = run(pitches, 0.05, { wave: "square", volume: 0.05, length: 0.6 });
  return [
    ...run(pitches, 0.05),
    ...shimmer,
    ...run([45], 0, { length: 0.5, volume: 0.35, wave: "sine" }),
  ];
}

/**
 * @param {Cue} cue
 * @returns {Tone[]}
 */
export function tonesFor(cue) {
  switch (cue.type) {
    case "move":
      return [{ pitch: 76, length: 0.03, volume: 0.1 }];
    case "rotate":
      return [{ pitch: cue.spin === "none" ? 79 : 86, slide: 4, length: 0.07, volume: 0.12 }];
    case "hold":
      return run([72, 67], 0.04, { wave: "sine", length: 0.1 });
    case "hard-drop":
      return [{ pitch: 57, slide: -22, length: 0.14, volume: 0.45, wave: "sine" }];
    case "lock":
      return cue.clear.lines ? clearTones(cue.clear) : [{ pitch: 52, length: 0.07, volume: 0.25 }];
    case "level-up":
      return run([76, 81, 88, 93], 0.08, { wave: "sine", delay: 0.25 });
    case "wipe":
      return [{ pitch: 81, slide: -24, length: 0.6, volume: 0.15, wave: "sine" }];
    case "end":
      return run(cue.won ? [69, 73, 76, 81, 85] : [64, 60, 57, 52, 45], 0.13, { length: 0.7 });
    case "best":
      return run([81, 85, 88, 93, 88, 93, 97], 0.1, { delay: 0.9, length: 0.6, volume: 0.18 });
    case "count":
      return [{ pitch: cue.beat ? 69 : 81, length: 0.2, volume: 0.25, wave: "sine" }];
    default:
      return [];
  }
}
