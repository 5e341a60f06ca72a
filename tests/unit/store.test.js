// Migrations, damage and failing writes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gameOf, snapshotOf } from "../../www/core/games.js";
import { Action } from "../../www/node.js";
import { mergeBackup, parseBackup, writeBackup } from "../../www/store/backup.js";
import { Keeper } from "../../www/store/keeper.js";
import { nest } from "../../www/store/records.js";
import { Results } from "../../www/store/results.js";
import { Saves } from "../../www/store/saves.js";
import { databaseWith, open } from "./database.js";

// Node 20 has no navigator, which a saved game asks for its lock.
globalThis.navigator ??= {};

/** What the first release wrote, after some games in four tabs. */
const documents = () =>
  JSON.parse(readFileSync("tests/data/stored/database-1.json", "utf8")).documents;

const listOf = (store, kind) => [...store.all(kind).values()];

function assertWhole(store) {
  const { settings, records, recent, games } = documents();
  assert.deepEqual(nest(store.all("setting")), settings.data);
  assert.deepEqual([listOf(store, "best"), listOf(store, "recent")], [records.data, recent.data]);
  const essence = ({ id, replay, opponent, plan }) => [
    id,
    replay,
    opponent,
    plan.setup?.mode ?? plan.mode,
    plan.setup?.seats?.[1].skill ?? plan.skill,
  ];
  const saved = listOf(store, "saved").sort((a, b) => b.date - a.date);
  assert.deepEqual(saved.map(essence), games.data.map(essence));
}

test("the first release's data migrates whole, in one write, and once", async () => {
  const database = databaseWith(documents());
  assertWhole(await open(database));
  const again = await open(database);
  assertWhole(again);
  assert.deepEqual([database.writes, again.problem], [1, undefined]);
  for (const [name, original] of Object.entries(documents()))
    assert.deepEqual(database.disk.get(name), original);
});

test("saved games keep their order, though the clock runs on as they migrate", async (context) => {
  let now = Date.now();
  context.mock.method(Date, "now", () => {
    now += 10;
    return now;
  });
  assertWhole(await open(databaseWith(documents())));
});

test("with no room to migrate, everything still shows, and is written once there is", async () => {
  const database = Object.assign(databaseWith(documents()), { isFull: true });
  const store = await open(database);
  assertWhole(store);
  assert.equal(store.problem, "full");
  database.isFull = false;
  assert.deepEqual([await store.sync(), store.problem], [true, undefined]);
  for (const name of Object.keys(documents())) database.disk.delete(name);
  assertWhole(await open(database));
});

test("what an old tab writes later is taken in, and undoes nothing that is newer", async () => {
  const old = documents();
  const database = databaseWith(old);
  const store = await open(database);
  const [finished, playedHere, playedThere] = old.games.data;
  store.put("setting", "das", 120);
  store.put("saved", playedHere.id, undefined);
  await store.sync();

  old.settings.data.arr = 5;
  old.recent.data.unshift({ ...old.recent.data[0], id: finished.id });
  old.games.data = [{ ...playedThere, replay: finished.replay }, playedHere, old.games.data[3]];
  await store.sync();
  const { das, arr } = nest(store.all("setting"));
  assert.deepEqual([das, arr, store.all("recent").has(finished.id)], [120, 5, true]);
  assert.deepEqual(
    [...store.all("saved").keys()].sort(),
    [playedThere.id, old.games.data[2].id].sort(),
  );
  assert.equal(store.all("saved").get(playedThere.id).replay, finished.replay);
});

test("one bad record costs that record, before the migration and after it", async () => {
  const old = documents();
  old.records.data[1].score = "lots";
  old.settings.data.das = -1;
  const database = databaseWith(old);
  await open(database);
  database.disk.get(`best/${old.records.data[0].id}`).data.mode = 7;
  const store = await open(database);
  assert.deepEqual(listOf(store, "best"), old.records.data.slice(2));
  assert.equal(store.all("setting").size, 10);
  assert.deepEqual([store.setAside.length, store.problem], [3, "damaged"]);
  assert.equal((await open(database)).problem, undefined);
});

test("a document that the first release set aside for one bad record gives up the rest", async () => {
  const { records } = documents();
  records.data[0].score = null;
  const entry = { name: "records", stored: records };
  assert.deepEqual(
    listOf(await open(databaseWith({ "set-aside/records/0.5": entry })), "best"),
    records.data.slice(1),
  );

  const store = await open(databaseWith());
  const backup = { ...JSON.parse(writeBackup(store, new Results(store))), setAside: [entry] };
  for (let time = 0; time < 2; time++)
    await mergeBackup(store, new Results(store), parseBackup(JSON.stringify(backup)));
  assert.deepEqual([listOf(store, "best"), store.setAside], [records.data.slice(1), [entry]]);
});

test("what a later release wrote is left as it is", async () => {
  const later = {
    "setting/das": { version: 4, ms: 9 },
    "setting/sparkle": { version: 2, data: "new" },
    "stars/1": 3,
  };
  const database = databaseWith(later);
  const store = await open(database);
  store.put("setting", "das", 50);
  assert.deepEqual([await store.sync(), store.problem], [false, "newer"]);
  assert.deepEqual(Object.fromEntries(database.disk), later);
});

test("an import changes only the controls that it names, and nothing if there is no room", async () => {
  const database = databaseWith();
  const store = await open(database);
  store.put("setting", "keys.left", ["KeyJ"]);
  const backup = {
    ...parseBackup(writeBackup(store, new Results(store))),
    settings: { keys: { left: ["KeyK"], hold: ["KeyV"] } },
  };
  database.isFull = true;
  await assert.rejects(mergeBackup(store, new Results(store), backup), /not enough room/);
  assert.deepEqual(nest(store.all("setting")), { keys: { left: ["KeyJ"] } });
  database.isFull = false;
  assert.equal(await store.sync(), true);
  assert.deepEqual([...database.disk.keys(), store.problem], ["setting/keys.left", undefined]);
  delete backup.settings.keys.left;
  assert.equal(await mergeBackup(store, new Results(store), backup), true);
  assert.deepEqual(nest(store.all("setting")), { keys: { left: ["KeyJ"], hold: ["KeyV"] } });
});

const tick = () => new Promise((resolve) => setImmediate(resolve));

test("a write that cannot succeed holds up no other, and is not tried again with each", async () => {
  const database = databaseWith();
  const store = await open(database);
  database.room = 5000;
  store.put("setting", "name", "x".repeat(6000));
  for (let das = 0; das < 20; das++) {
    await tick();
    store.put("setting", "das", das);
  }
  await tick();
  assert.deepEqual([...database.disk], [["setting/das", { version: 2, data: 19 }]]);
  assert.deepEqual([store.problem, database.tried < 12_000], ["full", true]);
  database.room = Infinity;
  assert.deepEqual([await store.sync(), store.problem], [true, undefined]);
});

test("a change that builds on one that failed is written with it or not at all", async () => {
  const database = databaseWith({ "page/old": { version: 2, data: "a" } });
  const store = await open(database);
  database.room = 5000;
  store.put("page", "old", undefined);
  store.put("page", "new", "x".repeat(6000));
  await tick();
  store.put("page", "new", "y".repeat(6000));
  await store.sync();
  assert.deepEqual([...database.disk.keys()], ["page/old"]);
  database.room = Infinity;
  await store.sync();
  assert.deepEqual([...database.disk.keys()], ["page/new"]);
});

test("after another tab's write, only what it wrote is read", async () => {
  const database = databaseWith({ "learned/a": { version: 2, data: 1 } });
  const store = await open(database);
  store.watchOtherTabs(() => {}, new AbortController().signal);
  database.disk = new Map(
    ["b", "unannounced"].map((id) => [`learned/${id}`, { version: 2, data: 2 }]),
  );
  database.news.dispatchEvent(new MessageEvent("message", { data: ["learned/a", "learned/b"] }));
  await store.catchUp();
  assert.deepEqual([...store.all("learned").keys()], ["b"]);
  database.news.dispatchEvent(new MessageEvent("message", { data: null }));
  await store.catchUp();
  assert.deepEqual([...store.all("learned").keys()], ["b", "unannounced"]);
});

test("a save writes as little late in a long game as early, and every save opens whole", async () => {
  const database = databaseWith();
  const store = await open(database);
  const saves = new Saves(store, new Results(store));
  const life = new AbortController();
  const plan = { setup: { mode: "zen" } };
  const keeper = new Keeper(
    plan,
    new Results(store),
    saves.slot({ scope: "" }, undefined, life.signal),
  );
  const tetris = gameOf(plan);
  const sizes = [];
  for (let piece = 0; piece < 2000; piece++) {
    tetris.advance(300);
    for (const action of [Action.Left, Action.RotateCw, Action.HardDrop]) tetris.step(action);
    database.tried = 0;
    keeper.save(tetris.summary(), { pagesFrom: (first) => tetris.replayPages(first) });
    await tick();
    sizes.push(database.tried);
    if (piece % 250) continue;
    const afterCrash = await open(databaseWith(Object.fromEntries(database.disk)));
    const [saved] = afterCrash.all("saved").values();
    assert.equal(
      new Saves(afterCrash).open(saved, (it) => it.replay),
      tetris.replay(),
    );
  }
  assert(tetris.replay().length > 8000 && Math.max(...sizes) < 1500, String(Math.max(...sizes)));
  await keeper.file(snapshotOf(tetris));
  await store.sync();
  assert.deepEqual(
    [...database.disk.keys()].map((key) => key.split("/")[0]),
    ["recent"],
  );
  life.abort();
});
