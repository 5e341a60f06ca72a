// The music, written for this game: a piece for each scene, one for zen and one for classic rules.
//
// A theme is four bars. A bar is the degree of its chord, a colon, and the melody in eighth notes. A
// degree is a base-36 digit, with 0 for the key note and 7 for its octave. A `-` holds the last note,
// and a `.` rests. Rhythms are in sixteenth notes, where `x` is a stroke and `o` a soft one. In a
// bass line or a ripple, a digit is a number of degrees above the chord's root.

/** @import { DRUMS, TONES } from "./instruments.js" */

/** @typedef {keyof typeof TONES} Tone */
/** @typedef {Partial<Record<keyof typeof DRUMS, string>>} Beat */

/**
 * @typedef {object} Piece
 * @property {number} beatsPerMinute
 * @property {number} key The MIDI number of degree 0 in the melody.
 * @property {number[]} scale
 * @property {number} gain What makes it as loud as the others.
 * @property {number} [swing] The share of a sixteenth by which every second one is late.
 * @property {[string, string, string]} themes
 * @property {[Tone, Tone]} leads They take turns at the melody.
 * @property {[Tone, rhythm: string]} chords
 * @property {[Tone, line: string]} bass
 * @property {[Tone, line: string]} ripple It joins at the highest energy.
 * @property {[Beat, Beat]} beats The second joins the first as the energy rises.
 * @property {Beat} alarm It joins in danger.
 */

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const MINOR = [0, 2, 3, 5, 7, 8, 10];

const ALARM = { tom: "x..x..x.x..x.xx.", rim: "oxoxoxoxoxoxoxox" };

// prettier-ignore
/** @satisfies {Record<string, Piece>} */
export const PIECES = {
  shore: {
    beatsPerMinute: 104, key: 67, scale: MAJOR, gain: 0.79, swing: 0.16,
    themes: [
      "0:4-.79-7. 3:8-7-5-.. 5:5-.79-b9 4:8---..46",
      "3:a-a9.7-5 0:9-97.4-. 1:5-58.a-9 4:8-6-4---",
      "5:.9cb9-7- 2:.9b96-4- 3:5-7a-9-7 4:8-.6.8b-",
    ],
    leads: ["steelPan", "marimba"],
    chords: ["keys", "x-.x-.x---..x-.."],
    bass: ["roundBass", "0--...4-7--.4-2."],
    ripple: ["drop", "7.9.b.9.e.b.9.b."],
    beats: [{ kick: "x.....x.x.......", shaker: "o.xoo.xoo.xoo.xo" }, { rim: "...x..x...x.x...", hat: "..x...x...x...x." }],
    alarm: ALARM,
  },
  forest: {
    beatsPerMinute: 96, key: 69, scale: DORIAN, gain: 0.8, swing: 0.1,
    themes: [
      "0:4--57-4. 6:6-8-6-3- 3:5--7a-87 0:7----.24",
      "2:9-b-9874 3:5-7-a--. 6:a-8a8-6- 4:8-4-6---",
      "0:.7.9b-97 4:8--64-.. 2:.6.9b-db 3:c-a-7-5-",
    ],
    leads: ["flute", "marimba"],
    chords: ["strum", "x-..x-x-..x-x-.."],
    bass: ["roundBass", "0-----4-..0-4-6-"],
    ripple: ["pluck", "479b749b479b7e9b"],
    beats: [{ kick: "x......x..x.....", rim: "....x.......x..o" }, { shaker: "xoxoxoxoxoxoxoxo", tom: "..............o." }],
    alarm: ALARM,
  },
  falls: {
    beatsPerMinute: 122, key: 70, scale: LYDIAN, gain: 0.72,
    themes: [
      "0:b97-974- 1:a85-8--. 5:c97-975- 4:6-8-b---",
      "5:5-.7.9-. 4:8-.6.4-. 2:6-.9.b-9 1:a--8--5-",
      "0:2-4-7--9 2:b--9-6-. 5:7-9-c--b 1:a-8-5-3-",
    ],
    leads: ["marimba", "reed"],
    chords: ["pad", "x---------------"],
    bass: ["sawBass", "0-.0-.0-.0-.4-7."],
    ripple: ["drop", "eb97eb97b974b974"],
    beats: [{ kick: "x...x...x...x...", hat: "..x...x...x...x." }, { snare: "....x.......x...", shaker: "oo.ooo.ooo.ooo.o" }],
    alarm: ALARM,
  },
  canyon: {
    beatsPerMinute: 112, key: 64, scale: MIXOLYDIAN, gain: 0.74, swing: 0.28,
    themes: [
      "0:7-.7b-9- 6:a-8-6--. 3:7-.5a-ca 0:b-9-7--.",
      "4:.8bd-b8- 3:.7ac-a7- 6:6-8-a-d- 0:e--b--..",
      "5:c-c9.7-9 3:a--7-5-. 1:8-8a.c-a 6:d-a-8-6-",
    ],
    leads: ["twang", "reed"],
    chords: ["strum", "..x-..xx..x-..x."],
    bass: ["roundBass", "0--.4--.0--.4-5-"],
    ripple: ["pluck", "7.b7.b9.7.b7.e9."],
    beats: [{ kick: "x.......x.x.....", rim: "..xo..xo..xo..xo" }, { snare: "....x.......x..o", hat: "x.x.x.x.x.x.x.x." }],
    alarm: ALARM,
  },
  peaks: {
    beatsPerMinute: 132, key: 71, scale: MINOR, gain: 0.73,
    themes: [
      "0:4--7--9- 5:7---5-7- 2:6--9--b- 6:a---8---",
      "3:a-9-7-5- 0:7--4-.24 5:5-7-9-c- 4:b---8-6-",
      "5:9-.9c-b9 6:8-.8a-86 2:9-b-d-b- 3:a--7--5-",
    ],
    leads: ["horn", "glass"],
    chords: ["pad", "x-------x-------"],
    bass: ["sawBass", "0.0.0.7.0.0.7.4."],
    ripple: ["pluck", "749b749b749b7b9e"],
    beats: [{ kick: "x.....x...x.....", hat: "x.o.x.o.x.o.x.oo" }, { snare: "....x.......x...", tom: ".............o.o" }],
    alarm: ALARM,
  },
  aurora: {
    beatsPerMinute: 88, key: 73, scale: MINOR, gain: 0.85,
    themes: [
      "0:8-7-4--. 5:.5-79--. 2:a-9-6--4 6:3-6-8---",
      "3:7--5--a- 5:9---7-5- 0:4--2--7- 4:6---4---",
      "5:.29-7-9b 6:a--8--6- 3:.37-5-7a 0:9--8--7-",
    ],
    leads: ["glass", "flute"],
    chords: ["pad", "x---------------"],
    bass: ["roundBass", "0---------0-4---"],
    ripple: ["drop", "7b9e7b9e8b9e8b9e"],
    beats: [{ kick: "x.........x.....", shaker: "..o...x...o...xo" }, { snare: "........x.......", hat: "o..o..o.o..o..o." }],
    alarm: ALARM,
  },
  zen: {
    beatsPerMinute: 66, key: 72, scale: MAJOR, gain: 1.1,
    themes: [
      "0:4---2-4- 3:5------. 5:7---5-2- 4:1------.",
      "3:.-7-8-7- 0:4-----.. 1:5---8-5- 4:4------.",
      "5:9---7--- 2:4-----2- 3:5---7--- 0:2------.",
    ],
    leads: ["glass", "flute"],
    chords: ["pad", "x---------------"],
    bass: ["roundBass", "0-----------...."],
    ripple: ["drop", "7...b...9...e..."],
    beats: [{ shaker: "....o.......o..." }, { kick: "o.........o....." }],
    alarm: {},
  },
  classic: {
    beatsPerMinute: 144, key: 67, scale: DORIAN, gain: 1,
    themes: [
      "0:7.47.9b. 2:9.69.b9. 3:a.7a.ca7 4:8-b-8.4.",
      "6:6686a-8. 0:7797b-9. 3:ca7.ca7. 4:b-8-6.8.",
      "2:b--9--6- 3:c--a--7- 6:d.a.8.a. 0:b97.4.7.",
    ],
    leads: ["chipLead", "chipLead"],
    chords: ["chipSecond", "..x...x...x...x."],
    bass: ["chipBass", "0-.07-0.4-.47-4."],
    ripple: ["chipSecond", "79b979b979b979b9"],
    beats: [{ chipKick: "x.....x.x.......", chipHat: "x.x.x.x.x.x.x.x." }, { chipSnare: "....x.......x..o" }],
    alarm: { chipSnare: "o.oo.oo.o.oo.ooo" },
  },
};
