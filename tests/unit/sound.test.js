import assert from "node:assert/strict";
import { test } from "node:test";
import { notesFor } from "../../www/sound/effects.js";
import { FORM, SECTION_BARS, barOf, barSeconds } from "../../www/sound/music/arrange.js";
import { PIECES } from "../../www/sound/music/pieces.js";
import { band, energy, loudness, render, truePeak } from "./listening.js";

// Noise is the only chance in the sound, so the tests give it a seed.
let seed = 1;
Math.random = () => {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
};

const CALM = { energy: 0, isInDanger: false };
const cleared = (clear) => ({
  type: "lock",
  clear: { lines: 1, spin: "none", combo: 0, backToBack: false, perfect: false, ...clear },
});
const CUES = {
  single: cleared({}),
  four: cleared({ lines: 4 }),
  spin: cleared({ lines: 2, spin: "full" }),
  chain: cleared({ lines: 4, backToBack: true }),
  perfect: cleared({ lines: 2, perfect: true }),
  coming: { type: "garbage-coming", rows: 3 },
  rising: { type: "garbage-risen", rows: 3 },
  danger: { type: "danger", present: true },
  broken: { type: "combo-end", combo: 3 },
  star: { type: "stars", stars: 3 },
  move: { type: "move" },
  turn: { type: "rotate", spin: "none" },
  hold: { type: "hold" },
  drop: { type: "hard-drop" },
};

test("the pieces are within 2 LU of each other, in stereo, with a third of their energy from 500 Hz to 8 kHz", () => {
  const levels = Object.keys(PIECES).map((piece) => {
    const [left, right] = render(40, { piece });
    assert.ok(energy(band(left, 500, 8000)) / energy(left) > 1 / 3, piece);
    assert.ok(energy(left.map((sample, at) => sample - right[at])) / energy(left) > 0.01, piece);
    return loudness([left, right]);
  });
  assert.ok(Math.max(...levels) - Math.min(...levels) < 2, String(levels));
});

test("a busy game at full volume peaks under -1 dBTP", () => {
  const all = Object.values(CUES);
  const busy = (block) =>
    block % 40 ? [] : [CUES.drop, CUES.chain, all[(block / 40) % all.length]];
  for (const piece of ["peaks", "classic"])
    assert.ok(truePeak(render(10, { piece, energy: 2, isInDanger: true }, busy)) < -1, piece);
});

test("no section of a piece comes again within two minutes, and its bars are whole", () => {
  for (const [name, piece] of Object.entries(PIECES)) {
    const sectionAt = (place) =>
      JSON.stringify(
        Array.from({ length: SECTION_BARS }, (_, bar) =>
          barOf(piece, place * SECTION_BARS + bar, CALM),
        ),
      );
    assert.equal(new Set(FORM.map((_, place) => sectionAt(place))).size, FORM.length, name);
    assert.ok(FORM.length * SECTION_BARS * barSeconds(piece) > 120, name);
    for (const theme of piece.themes) assert.match(theme, /^([0-6]:[\da-e.-]{8}( |$)){4}$/, name);
  }
});

test("more players join as the energy rises, and in danger", () => {
  for (const [name, piece] of Object.entries(PIECES)) {
    const counts = [-1, 0, 1, 2].map((energy) => barOf(piece, 0, { ...CALM, energy }).length);
    assert.ok(
      counts.every((count, place) => !place || count > counts[place - 1]),
      name,
    );
    const isAlarmed = barOf(piece, 0, { ...CALM, isInDanger: true }).length > counts[1];
    assert.equal(isAlarmed, name !== "zen", name);
  }
});

test("each event has instruments of its own, in the key of every piece, and a combo rises", () => {
  for (const piece of Object.values(PIECES)) {
    const notes = Object.values(CUES).map((cue) => notesFor(cue, piece));
    const bands = notes.map((it) => JSON.stringify([...new Set(it.map(({ patch }) => patch))]));
    assert.equal(new Set(bands).size, notes.length);
    for (const { pitch } of notes.flat())
      assert.ok(piece.scale.includes((pitch - piece.key + 120) % 12));
    const [first, second] = [0, 1].map((combo) => notesFor(cleared({ combo }), piece)[0].pitch);
    assert.ok(second > first);
  }
});
