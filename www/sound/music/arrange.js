// Turns a piece's three themes into ten sections, and says what each player plays in a bar.

import { DRUMS, TONES } from "./instruments.js";

/** @import { Note } from "../synth/voice.js" */
/** @import { Beat, Piece, Tone } from "./pieces.js" */

/**
 * @typedef {object} Mood
 * @property {number} energy From 0 to 2 as a game goes on, and -1 between games, where no drum plays.
 * @property {boolean} isInDanger
 */

/** A note of a line, in degrees and in sixteenths. @typedef {{ degree: number, step: number, steps: number }} Stroke */

const STEPS = 16;
export const SECTION_BARS = 8;

/** The ways in which a melody comes back changed. @satisfies {Record<string, (melody: Stroke[]) => Stroke[]>} */
const TREATMENTS = {
  plain: (melody) => melody,
  /** Only the notes on the two strong beats, held long. */
  bare: (melody) =>
    [0, 8].flatMap((step) => {
      const sounding = melody.findLast((stroke) => stroke.step <= step);
      return sounding ? [{ degree: sounding.degree, step, steps: 8 }] : [];
    }),
  /** A long note ends in a step toward the next. */
  flowing: (melody) =>
    melody.flatMap((stroke, place) => {
      const { degree, step, steps } = stroke;
      if (steps < 4) return [stroke];
      const toward = Math.sign((melody[place + 1] ?? melody[0]).degree - degree) || 1;
      const passing = { degree: degree + toward, step: step + steps - 2, steps: 2 };
      return [{ ...stroke, steps: steps - 2 }, passing];
    }),
  /** A second voice, a third below. */
  doubled: (melody) => [...melody, ...melody.map((it) => ({ ...it, degree: it.degree - 2 }))],
};

/**
 * Each section plays a theme twice, in two treatments.
 * @type {{ theme: number, lead: number, treatments: (keyof typeof TREATMENTS)[], isBreak?: boolean }[]}
 */
export const FORM = [
  { theme: 0, lead: 0, treatments: ["plain", "flowing"] },
  { theme: 1, lead: 0, treatments: ["plain", "doubled"] },
  { theme: 0, lead: 1, treatments: ["bare", "plain"] },
  { theme: 2, lead: 0, treatments: ["plain", "flowing"] },
  { theme: 1, lead: 1, treatments: ["bare", "flowing"], isBreak: true },
  { theme: 0, lead: 0, treatments: ["flowing", "doubled"] },
  { theme: 2, lead: 1, treatments: ["bare", "plain"] },
  { theme: 1, lead: 0, treatments: ["flowing", "plain"] },
  { theme: 2, lead: 0, treatments: ["doubled", "flowing"] },
  { theme: 0, lead: 1, treatments: ["doubled", "bare"], isBreak: true },
];

/** @param {Piece} piece */
export const barSeconds = ({ beatsPerMinute }) => 240 / beatsPerMinute;

/** The MIDI number of any degree of a piece's scale. @type {(piece: Piece, degree: number) => number} */
export const pitchOf = ({ key, scale }, degree) =>
  key + 12 * Math.floor(degree / 7) + scale[((degree % 7) + 7) % 7];

/** Reads a bar of any number of letters, as pieces.js writes it. @type {(line: string) => Stroke[]} */
const strokesIn = (line) =>
  [...line.matchAll(/[^.-]-*/g)].map(({ 0: note, index }) => ({
    degree: parseInt(note[0], 36),
    step: (index * STEPS) / line.length,
    steps: (note.length * STEPS) / line.length,
  }));

/**
 * The notes of one bar, timed from its start.
 * @type {(piece: Piece, bar: number, mood: Mood) => Note[]}
 */
export function barOf(piece, bar, { energy, isInDanger }) {
  const { theme, lead, treatments, isBreak } = FORM[Math.floor(bar / SECTION_BARS) % FORM.length];
  const place = bar % SECTION_BARS;
  const [chord, tune] = piece.themes[theme].split(" ")[place % 4].split(":");
  // A root high in the scale is taken an octave down, so that the bass stays low.
  const root = Number(chord) > 3 ? Number(chord) - 7 : Number(chord);
  const stepSeconds = barSeconds(piece) / STEPS;
  const timeOf = (/** @type {number} */ step) =>
    (step + (step % 2) * (piece.swing ?? 0)) * stepSeconds;

  /** @type {(tone: Tone, strokes: Stroke[], lift: number, level?: number) => Note[]} */
  const played = (tone, strokes, lift, level = 1) =>
    strokes.map(({ degree, step, steps }) => ({
      patch: TONES[tone],
      pitch: pitchOf(piece, degree + lift),
      at: timeOf(step),
      length: 0.92 * steps * stepSeconds,
      level: step % 4 ? 0.85 * level : level,
    }));
  /** @type {(beat: Beat) => Note[]} */
  const drummed = (beat) =>
    Object.entries(beat).flatMap(([drum, rhythm]) =>
      strokesIn(rhythm).flatMap(({ step }) =>
        DRUMS[/** @type {keyof typeof DRUMS} */ (drum)].map(([patch, pitch]) => {
          return { patch, pitch, at: timeOf(step), level: rhythm[step] === "x" ? 1 : 0.5 };
        }),
      ),
    );
  const panned = (/** @type {Note[]} */ notes) =>
    notes.map((note, index) => ({ ...note, pan: index % 2 ? 0.6 : -0.6 }));

  const treatment = treatments[Math.floor(place / 4)];
  const melody = TREATMENTS[treatment](strokesIn(tune));
  const triads = strokesIn(piece.chords[1]).flatMap((stroke) =>
    [0, 2, 4].map((degree) => ({ ...stroke, degree })),
  );
  const hasDrums = energy >= 0 && !(isBreak && place < 4);
  const isFill = hasDrums && place === SECTION_BARS - 1 && energy > 0;
  // In danger a high note nags on every eighth.
  const nagging = isInDanger && Object.keys(piece.alarm).length ? "b.b.b.b.b.b.c.c." : "";
  return [
    ...played(piece.leads[lead], melody, 0, treatment === "doubled" ? 0.72 : 1),
    ...panned(played(piece.chords[0], triads, root)),
    ...played(piece.bass[0], strokesIn(piece.bass[1]), root - 14),
    ...panned(played(piece.ripple[0], strokesIn(energy >= 2 ? piece.ripple[1] : ""), root)),
    ...played(piece.ripple[0], strokesIn(nagging), 0),
    ...(hasDrums ? piece.beats.slice(0, energy > 0 ? 2 : 1).flatMap(drummed) : []),
    ...(isFill ? drummed(piece.alarm).filter(({ at }) => at >= timeOf(12)) : []),
    ...(isInDanger ? drummed(piece.alarm) : []),
  ];
}
