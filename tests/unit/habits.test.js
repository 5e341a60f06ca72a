// The notes of reviews, and the habits and drills that come of them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chanceOf, draw, positionsIn, reasonsIn, wastesIn } from "../../www/core/habits.js";
import { averageOf } from "../../www/core/tables.js";
import { Action, Tetris } from "../../www/node.js";
import { mergeBackup, parseBackup, writeBackup } from "../../www/store/backup.js";
import { check } from "../../www/store/formats.js";
import { Notes } from "../../www/store/notes.js";
import { Results } from "../../www/store/results.js";
import { JOBS } from "../../www/worker/jobs.js";
import { databaseWith, open } from "./database.js";
import { finish } from "./engine.js";

/** A game of pieces that are tapped toward the left wall, or only dropped. */
function carelessGame(options) {
  const tetris = new Tetris({ seed: 3, ...options });
  for (let piece = 0; piece < 14; piece++) {
    for (let tap = 0; tap < 3 * (piece % 2); tap++) tetris.step(Action.Left);
    tetris.step(Action.HardDrop);
  }
  return { replay: tetris.replay(), round: 0 };
}

const noteOf = (game, hands) => finish(JOBS.review({ ...game, tapRate: 8, ...hands })).note;

async function opened() {
  const store = await open(databaseWith());
  return { store, notes: new Notes(store), results: new Results(store) };
}

const game = carelessGame();
const finding = noteOf(game);

test("a note is small, fits its format, and its positions open before their moves", () => {
  assert.deepEqual(check("note", { ...finding, date: 1 }).data, { ...finding, date: 1 });
  assert.ok(JSON.stringify(finding).length < 2000);
  assert.ok(finding.positions.length > 0);
  for (const { replay, played } of finding.positions) {
    const placements = Tetris.fromReplay(replay).placements();
    assert.ok(placements.some(({ cells }) => String(cells) === String(played)));
  }
});

test("practice gets no note, and a game that was dragged has no wasted presses", () => {
  assert.equal(noteOf(carelessGame({ mode: "practice" })), undefined);
  assert.deepEqual(noteOf(game, { ignoresPresses: true }).wastes, {});
  assert.ok(wastesIn([finding]).every(({ cells, presses }) => cells[0][0] <= 1 && presses > 0));
  assert.notDeepEqual(finding.wastes, {});
});

test("the last 50 games are kept, each once, and an older one is not asked for", async () => {
  const { notes } = await opened();
  const numbered = (round) => ({ ...game, round });
  for (let round = 1; round <= 55; round++) notes.keep(numbered(round), finding, round);
  notes.keep(numbered(55), finding, 99);
  const dates = [...notes.all.values()].map(({ date }) => date);
  assert.deepEqual([dates.length, dates[0], dates.at(-1)], [50, 55, 6]);
  assert.deepEqual([notes.lacks(numbered(2), 2), notes.lacks(numbered(56), 56)], [false, true]);
  const [[reason, count]] = reasonsIn([...notes.all.values()]);
  assert.equal(count, 50 * finding.reasons[reason]);
});

test("notes and how their drills went are in the backup", async () => {
  const from = await opened();
  const to = await opened();
  from.notes.keep(game, finding);
  const [id] = from.notes.all.keys();
  from.notes.countTry(id, 0, true);
  await mergeBackup(to.store, to.results, parseBackup(writeBackup(from.store, from.results)));
  assert.deepEqual(to.notes.all, from.notes.all);
  assert.equal(to.notes.all.get(id).positions[0].solved, 1);
});

test("a position comes back less often with each solve, and as often as ever after a miss", async () => {
  const { notes } = await opened();
  for (const round of [0, 1]) notes.keep({ ...game, round }, finding, round);
  const { reason } = finding.positions[0];
  const [{ id }] = positionsIn(notes.all, reason);
  const share = () =>
    Array.from({ length: 100 }, (_, lot) =>
      draw(positionsIn(notes.all, reason), chanceOf, undefined, () => lot / 100),
    ).filter((it) => it.id === id).length;
  const shares = [true, true, false].map((isSolved) => {
    notes.countTry(id, 0, isSolved);
    return share();
  });
  assert.deepEqual(shares, [34, 20, 50]);
});

test("an average leaves out the best and the worst of the last games", () => {
  const times = [1, 50_000, 10_000, 41_000, 42_000, 43_000];
  assert.deepEqual([averageOf(times, 5), averageOf(times, 12)], [42_000, undefined]);
});
