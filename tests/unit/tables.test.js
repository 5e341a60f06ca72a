// Which table a game enters, and its place there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtInDrills } from "../../www/core/drills.js";
import { snapshotOf } from "../../www/core/games.js";
import { answerText, answeredIn } from "../../www/core/links.js";
import { Action, Tetris } from "../../www/node.js";
import { gameOf, pageOf } from "../../www/store/pages.js";
import { stamp } from "../../www/store/records.js";
import { Results } from "../../www/store/results.js";
import { databaseWith, open } from "./database.js";

const FIGURES = { date: 1, score: 900, lines: 9, level: 300, pieces: 40, timeMs: 5000 };

async function tablesOf(...best) {
  const results = new Results(await open(databaseWith()));
  results.add({ best, recent: [], pinned: [] });
  return [...results.tables.values()].map((table) => table.map(({ id }) => id));
}

test("classic records of earlier releases go to the table of their replay's starting level", async () => {
  const classic = { ...FIGURES, rules: "classic", mode: "endless" };
  const from = (level) => new Tetris({ rules: "classic", level }).replay();
  assert.deepEqual(
    await tablesOf(
      { ...classic, id: "old 18", replay: from(18) },
      { ...classic, id: "old 0", replay: from(undefined) },
      { ...classic, id: "new 18", startLevel: 18, score: 1000 },
    ),
    [["new 18", "old 18"], ["old 0"]],
  );
});

test("master goes by the grade, then the level, and then the time", async () => {
  const master = { ...FIGURES, rules: "master", mode: "master", grade: "S1" };
  assert.deepEqual(
    await tablesOf(
      { ...master, id: "slow", timeMs: 6000, score: 21_000 },
      { ...master, id: "quick" },
      { ...master, id: "far", level: 301, timeMs: 9000 },
      { ...master, id: "low", grade: "1", level: 900 },
    ),
    [["far", "quick", "slow", "low"]],
  );
});

test("a drill's game keeps its table and its figures, in a page of the history too", async () => {
  const results = new Results(await open(databaseWith()));
  const setup = builtInDrills().find(({ name }) => name === "survival");
  const tetris = new Tetris(setup);
  tetris.advance(1000);
  while (tetris.state().status === "playing") tetris.step(Action.HardDrop);
  results.file(snapshotOf(tetris), { setup });
  const [{ replay, ...best }] = results.ranked(tetris.summary().standing.table);
  assert.deepEqual([best.name, best.ranking, replay], ["survival", "endurance", tetris.replay()]);
  assert.deepEqual(gameOf(pageOf([best]), "drill"), best);
});

test("what version 2 would misread is stamped as newer", () => {
  const records = [
    ["setting/das", 100],
    ["setting/families.versus", "league"],
    ["setting/levels.master", 500],
    ["best/a", { rules: "classic", startLevel: 18 }],
  ];
  assert.deepEqual(
    records.map((record) => stamp(...record).version),
    [2, 3, 3, 3],
  );
});

test("an answer carries all that ranks it, and one of an earlier release still reads", () => {
  const old = { status: "won", score: 5200, lines: 40, timeMs: 61_234 };
  const full = { ...old, pieces: 101, count: 40, level: 312, grade: "S2" };
  assert.deepEqual(answeredIn(answerText(full)), full);
  assert.deepEqual(answeredIn("&answers=won-5200-40-61234."), {
    ...old,
    ...{ pieces: 0, count: 0, level: 0, grade: undefined },
  });
});
