import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { loadEngine } from "../../www/core/engine.js";
import { Meeting } from "../../www/net/meeting.js";
import { Reader } from "../../www/net/messages.js";
import init from "../../www/node.js";
import { survivesAnyPeer } from "./rogue.js";

await init();
await loadEngine();

/** Pages in one room. What they send waits until `deliver`. */
function room(hosts) {
  const queue = [];
  const pages = Object.entries(hosts).map(([id, isHost]) => {
    const page = { id, seeds: [], stops: [] };
    page.meeting = new Meeting(
      { id, send: (data, to) => queue.push([id, to, data]), drop() {} },
      {
        isHost,
        player: { name: id, srsPlus: false },
        offer: { rules: "league", firstTo: 3, shares: [100, 100] },
      },
      {
        begin: (seed) => page.seeds.push(seed),
        isBetweenRounds: () => !!page.isResting,
        hear() {},
        stop: (it) => page.stops.push(it),
      },
    );
    return page;
  });
  for (const page of pages)
    for (const other of pages) if (other !== page) page.meeting.onJoin(other.id);
  function deliver() {
    for (const [from, to, data] of queue)
      pages.find(({ id }) => id === to).meeting.onMessage(from, data, 0);
    queue.length = 0;
  }
  deliver();
  return [deliver, ...pages];
}

test("a round begins only when both are ready, on one seed", () => {
  const [deliver, host, guest] = room({ a: true, b: false });
  for (const round of [0, 1]) {
    guest.meeting.beReady();
    deliver();
    assert.deepEqual([host.seeds.length, guest.seeds.length], [round, round]);
    host.meeting.beReady();
    deliver();
  }
  assert.equal(new Set(host.seeds).size, 2);
  assert.deepEqual(guest.seeds, host.seeds);
});

test("a ready that crosses new terms counts for nothing", () => {
  const [deliver, host, guest] = room({ a: true, b: false });
  guest.meeting.beReady();
  host.meeting.propose({ rules: "modern", firstTo: 5, shares: [50, 100] });
  host.meeting.beReady();
  deliver();
  assert.deepEqual([host.seeds, guest.seeds, guest.meeting.isReady], [[], [], false]);
  assert.deepEqual(guest.meeting.offer, { rules: "modern", firstTo: 5, shares: [100, 50] });
});

test("a ready can be taken back, unless the friend has begun on it", () => {
  const [deliver, host, guest] = room({ a: true, b: false });
  host.meeting.beReady();
  host.meeting.withdraw();
  deliver();
  guest.meeting.beReady();
  deliver();
  assert.deepEqual([host.seeds, guest.seeds, host.meeting.isReady], [[], [], false]);
  guest.meeting.withdraw();
  host.meeting.beReady();
  deliver();
  assert.deepEqual([host.seeds.length, guest.seeds], [1, host.seeds]);
});

test("a round does not begin on an old ready, until its sender is awake", () => {
  const [deliver, host, guest] = room({ a: true, b: false });
  guest.meeting.beReady();
  deliver();
  host.meeting.beReady();
  assert.deepEqual([host.seeds, host.meeting.isReady], [[], true]);
  deliver();
  assert.deepEqual([host.seeds.length, guest.seeds], [1, host.seeds]);
});

for (const [who, bothRest] of [
  ["both wait", true],
  ["only one waits", false],
]) {
  test(`a connection that drops and returns between rounds, while ${who}`, () => {
    const [deliver, host, guest] = room({ a: true, b: false });
    [host.isResting, guest.isResting] = [true, bothRest];
    host.meeting.beReady();
    host.meeting.onLeave("b");
    guest.meeting.onLeave("a");
    deliver();
    assert.deepEqual([host.stops, host.meeting.isFriendAway], [[], true]);
    host.meeting.onJoin("b");
    guest.meeting.onJoin("a");
    deliver();
    const stops = bothRest ? [] : [{ by: "second", cause: "cut" }];
    assert.deepEqual([host.stops, guest.stops], [stops, stops]);
    for (const { meeting } of [host, guest]) meeting.beReady();
    deliver();
    assert.deepEqual([host.seeds.length, guest.seeds], [1, host.seeds]);
  });
}

test("a third is turned away, and is next when one leaves", () => {
  const [deliver, host, , third] = room({ a: true, b: false, c: false });
  assert.deepEqual([host.meeting.friend.name, third.meeting.obstacle], ["b", "full"]);
  host.meeting.onLeave("b");
  deliver();
  assert.deepEqual(host.stops, [{ by: "second", cause: "cut" }]);
  assert.deepEqual([host.meeting.friend.name, third.meeting.friend.name], ["c", "a"]);
});

test("two guests with no host agree on one to lead", () => {
  const [deliver, ...guests] = room({ a: false, b: false });
  for (const { meeting } of guests) assert(meeting.lacksHost);
  for (const { meeting } of guests) meeting.takeCharge();
  deliver();
  assert.deepEqual(
    guests.map(({ meeting }) => [meeting.leads, meeting.friend.name]),
    [
      [true, "b"],
      [false, "a"],
    ],
  );
});

test("the reader takes a backlog of ten seconds, but no flood", () => {
  const [reader, tape] = [new Reader(), new Uint8Array(9)];
  const kinds = (count, time) => new Set([...Array(count)].map(() => reader.read(tape, time).type));
  for (const time of [10_000, 20_000, 30_000])
    assert.deepEqual(kinds(220, time), new Set(["tape"]));
  assert.deepEqual(kinds(600, 30_000), new Set(["tape", "fault"]));
  for (const data of [new Uint8Array(16_001), " ".repeat(16_001)])
    assert.equal(new Reader().read(data, 0).cause, "flood");
});

test("whatever peers send, nothing throws and a name stays one short line", () => {
  fc.assert(survivesAnyPeer, { seed: 1, numRuns: 1000 });
});
