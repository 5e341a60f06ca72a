// Migrations, damage and failing writes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { mergeBackup, parseBackup, writeBackup } from "../../www/store/backup.js";
import { nest } from "../../www/store/records.js";
import { Results } from "../../www/store/results.js";
import { databaseWith, open } from "./database.js";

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

test("an import changes only the controls that it names, and says if it could not be saved", async () => {
  const database = databaseWith();
  const store = await open(database);
  store.put("setting", "keys.left", ["KeyJ"]);
  const backup = {
    ...parseBackup(writeBackup(store, new Results(store))),
    settings: { keys: { hold: ["KeyV"] } },
  };
  database.isFull = true;
  assert.equal(await mergeBackup(store, new Results(store), backup), false);
  assert.deepEqual(nest(store.all("setting")), { keys: { left: ["KeyJ"], hold: ["KeyV"] } });
  database.isFull = false;
  assert.equal(await store.sync(), true);
});
