// Every game leaves a summary, whichever lists it falls out of.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { dayAfter, streakOf } from "../../www/core/days.js";
import { gameOf } from "../../www/core/games.js";
import { mergeBackup, parseBackup, writeBackup } from "../../www/store/backup.js";
import { withSetup } from "../../www/store/old-plans.js";
import { Dailies } from "../../www/store/dailies.js";
import { Learning } from "../../www/store/learning.js";
import { MOST_PINNED, Results } from "../../www/store/results.js";
import { pastGames } from "../browser/past.js";
import { databaseWith, open } from "./database.js";

const gamesOf = (count) =>
  Object.values(pastGames(count, 1.8e12)).map(({ data }) => ({ ...data, replay: "FF" }));

async function resultsIn(database) {
  const store = await open(database);
  const results = new Results(store);
  return {
    store,
    results,
    all: () => results.recall().then(() => results.history.games()),
  };
}

async function played(games) {
  const database = databaseWith();
  const { store, results } = await resultsIn(database);
  for (const game of games) results.add({ best: [game], recent: [game], pinned: [] });
  await store.sync();
  return database;
}

const essence = (games) =>
  games.map(({ id, timeMs, faults, isRanked }) => [id, timeMs, faults, isRanked]);

test("every game stays in the history, and what is read at the start stays bounded", async () => {
  const games = gamesOf(300);
  const database = await played(games);
  const { store, results, all } = await resultsIn(database);
  assert.equal(store.all("summary").size, 0);
  assert.ok(store.all("best").size <= 10 + 10 + 10 + 14);
  assert.equal(results.recent.length, 20);
  assert.deepEqual(essence(await all()), essence(games));
  assert.equal(store.all("summary").size, 3);
  await store.sync();
  assert.deepEqual(essence(await (await resultsIn(database)).all()), essence(games));
});

test("a result from the first release stays ranked after it has left every list", async () => {
  const [first, ...later] = gamesOf(40);
  const { all } = await resultsIn(await played([{ ...first, isRanked: undefined }, ...later]));
  assert.equal((await all())[0].isRanked, true);
});

test("a pinned replay outlasts the lists, up to a limit, and its game outlasts the pin", async () => {
  const games = gamesOf(MOST_PINNED + 1);
  const { results, all } = await resultsIn(databaseWith());
  assert.deepEqual(games.map((game) => results.pin(game, true)).slice(-2), [true, false]);
  assert.equal(results.pinned.at(-1).replay, "FF");
  results.pin(games[0], false);
  assert.deepEqual([results.pinned.length, (await all()).length], [MOST_PINNED - 1, MOST_PINNED]);
});

test("a backup carries the history and the pins, and twice is the same as once", async () => {
  const from = await resultsIn(await played(gamesOf(80)));
  from.results.pin(gamesOf(80)[0], true);
  const games = await from.all();
  const to = await resultsIn(databaseWith());
  for (let time = 0; time < 2; time++)
    await mergeBackup(to.store, to.results, parseBackup(writeBackup(from.store, from.results)));
  assert.deepEqual(
    [essence(await to.all()), to.results.pinned],
    [essence(games), from.results.pinned],
  );
});

test("the first backup with a history opens whole", async () => {
  const text = readFileSync("tests/data/stored/backup-1-history.json", "utf8");
  const { store, results } = await resultsIn(databaseWith());
  await mergeBackup(store, results, parseBackup(text));
  await results.recall();
  const upgraded = JSON.parse(text, (key, value) =>
    key === "plan" ? { setup: { mode: value.mode, ...value.options } } : value,
  );
  assert.deepEqual(JSON.parse(writeBackup(store, results)), {
    ...upgraded,
    version: 2,
    learned: {},
    notes: {},
    challenges: {},
    handed: {},
  });
});

test("a backup of the second release opens whole, and each of its plans deals its game", async () => {
  const text = readFileSync("tests/data/stored/backup-1-plans.json", "utf8");
  const { store, results } = await resultsIn(databaseWith());
  await mergeBackup(store, results, parseBackup(text));
  const withoutPlans = (json) =>
    JSON.parse(json, (key, value) => (key === "plan" ? undefined : value));
  assert.deepEqual(withoutPlans(writeBackup(store, results)), {
    ...withoutPlans(text),
    version: 2,
    notes: {},
    challenges: {},
    handed: {},
  });
  const seatsOf = ({ plan, replay }) =>
    gameOf(plan, { replay })
      .summary()
      .seats.map(({ player, status }) => `${player.kind} ${player.name} ${status}`);
  assert.deepEqual(results.recent.map(seatsOf), [
    ["person Player 1 lost", "person Bo won"],
    ["person  lost", "ghost  won"],
    ["person  lost"],
    ["person  won"],
  ]);
});

test("an old plan's friend or site bot becomes a seat", () => {
  const terms = { firstTo: 3, name: "Ada", attack: 50, opponentName: "Bo", opponentAttack: 75 };
  for (const [opponent, kind] of [
    ["friend", "remote"],
    ["site", "program"],
  ]) {
    const seats = [
      { name: "Ada", attack: 50 },
      { kind, name: "Bo", attack: 75 },
    ];
    assert.deepEqual(
      withSetup({ mode: "versus", options: { seed: 4 }, opponent, terms, countdown: true }),
      {
        setup: { mode: "versus", seed: 4, firstTo: 3, seats },
        countdown: true,
      },
    );
  }
});

test("what has been learnt goes through a backup, and the better figure stays", async () => {
  const text = readFileSync("tests/data/stored/backup-1-learned.json", "utf8");
  const { store, results } = await resultsIn(databaseWith());
  const learning = new Learning(store);
  learning.award("drop", 3);
  await mergeBackup(store, results, parseBackup(text));
  assert.deepEqual(
    [learning.starsOf("drop"), learning.starsOf("triple"), learning.levelOf("spin")],
    [3, 2, 3],
  );
  const streak = streakOf(new Dailies(store, results).days, 20261226);
  assert.deepEqual([learning.run, streak], [4, 2]);
  const { learned } = JSON.parse(writeBackup(store, results));
  assert.deepEqual(learned, { ...JSON.parse(text).learned, "lesson.drop": 3 });
  assert.throws(() => parseBackup(text.replace('"run": 4', '"run": -4')), /at learned\.run\./);
});

test("the first form of a page opens whole", async () => {
  const data = '["a","classic",1,0,5,600,7,8,9,1000,40,null,2]';
  const { all } = await resultsIn(databaseWith({ "summary/sprint/page-1": { version: 2, data } }));
  const figures = { date: 5, score: 600, lines: 7, level: 8, pieces: 9, timeMs: 1000, faults: 2 };
  const table = { rules: "classic", mode: "sprint", goal: 40, isRanked: true };
  assert.deepEqual(await all(), [{ id: "a", ...table, ...figures }]);
});

test("a damaged summary costs that summary", async () => {
  const database = databaseWith(pastGames(5));
  database.disk.get("summary/sprint/past-0").data.timeMs = "soon";
  const { store, all } = await resultsIn(database);
  assert.deepEqual([(await all()).length, store.setAside.length, store.problem], [4, 1, "damaged"]);
});

test("a damaged line costs that game, and two tabs that pack at once lose and double nothing", async () => {
  const database = databaseWith(pastGames(100));
  const tabs = [await resultsIn(database), await resultsIn(database)];
  await Promise.all(tabs.map(({ all }) => all()));
  await Promise.all(tabs.map(({ store }) => store.sync()));
  assert.equal((await (await resultsIn(database)).all()).length, 100);
  for (const record of database.disk.values())
    if (typeof record.data === "string") record.data = record.data.replace('["past-0",', "[");
  const { store, all } = await resultsIn(database);
  assert.deepEqual(
    [(await all()).length, store.setAside.length, store.problem],
    [99, 1, "damaged"],
  );
});

test("a streak runs over a year's end, and lasts until a whole day is missed", () => {
  const days = new Set([20261229, 20261231, 20270101]);
  assert.deepEqual(
    [0, 1, 2].map((later) => streakOf(days, dayAfter(20270101, later))),
    [2, 2, 0],
  );
});

test("a daily keeps its best win, through worse tries and a backup", async () => {
  async function withWins(...wins) {
    const { store, results } = await resultsIn(databaseWith());
    const dailies = new Dailies(store, results, { site: { options: {} } });
    for (const [day, stars, figure, by] of wins) dailies.record(day, { stars, figure }, by);
    return { store, results, dailies };
  }
  const here = await withWins(
    [20260302, 3, 22, "seconds"],
    [20260302, 3, 42, "seconds"],
    [20260302, 0, 5, "seconds"],
    [20260305, 1, 9, "lines"],
  );
  const there = await withWins([20260302, 2, 80, "seconds"], [20260305, 2, 19, "lines"]);
  const backup = parseBackup(writeBackup(there.store, there.results));
  await mergeBackup(here.store, here.results, backup);
  assert.deepEqual(Object.fromEntries(here.dailies.days), {
    20260302: { stars: 3, figure: 22 },
    20260305: { stars: 2, figure: 19 },
  });
});
