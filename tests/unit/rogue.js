// A property for the tests and the fuzzer: whatever peers send, a meeting and its match stay sound.

import assert from "node:assert/strict";
import fc from "fast-check";
import { Meeting } from "../../www/net/meeting.js";
import init, { Tetris } from "../../www/node.js";

await init();

const VERSUS = { mode: "versus", seed: 1 };

function honestTape() {
  const tetris = new Tetris(VERSUS);
  tetris.link(VERSUS);
  for (const action of [10, 3, 7, 4, 11, 14, 4]) {
    tetris.step(action);
    tetris.advance(90);
  }
  return tetris.tell();
}

const mostly = (good) =>
  fc.oneof({ arbitrary: good, weight: 40 }, { arbitrary: fc.jsonValue(), weight: 1 });

const json = fc
  .record({
    type: mostly(
      fc.constantFrom(
        "hello",
        "full",
        "player",
        "terms",
        "ready",
        "go",
        "stop",
        "wait",
        "waiting",
        "bye",
      ),
    ),
    version: mostly(fc.constant(2)),
    isHost: mostly(fc.boolean()),
    name: mostly(fc.string({ unit: "binary", size: "medium" })),
    srsPlus: mostly(fc.boolean()),
    seed: mostly(fc.nat(1)),
    firstTo: mostly(fc.nat(51)),
    shares: mostly(fc.tuple(fc.nat(101), fc.nat(101))),
    isOwnFault: mostly(fc.boolean()),
    cause: mostly(fc.constantFrom("left", "mismatch")),
  })
  .map((message) => JSON.stringify(message));

const tape = honestTape();
const data = fc.oneof(
  { arbitrary: json, weight: 30 },
  {
    arbitrary: fc.tuple(fc.nat(tape.length - 1), fc.nat(255)).map((it) => tape.with(...it)),
    weight: 3,
  },
  { arbitrary: fc.uint8Array(), weight: 1 },
  { arbitrary: fc.anything({ withTypedArray: true, withNullPrototype: true }), weight: 1 },
);

/** The first messages bring a match about, so that those after them reach it. */
const OPENING = [
  { type: "terms", seed: 1, firstTo: 1, shares: [100, 100] },
  { type: "player", name: "", srsPlus: false },
  { type: "ready", seed: 1 },
  { type: "go", seed: 1 },
].map((message) => ["b", JSON.stringify(message)]);

export const survivesAnyPeer = fc.property(
  fc.boolean(),
  fc.nat(OPENING.length),
  fc.array(fc.tuple(fc.constantFrom("b", "b", "b", "c"), data), { maxLength: 30, size: "max" }),
  (isHost, opened, messages) => {
    let tetris;
    const meeting = new Meeting(
      { id: "a", send() {}, drop() {} },
      { isHost, player: { name: "", srsPlus: false }, offer: { firstTo: 1, shares: [100, 100] } },
      {
        begin(seed) {
          const [attack, opponentAttack] = meeting.offer.shares;
          const terms = { firstTo: meeting.offer.firstTo, attack, opponentAttack };
          tetris?.free();
          tetris = new Tetris({ ...VERSUS, seed });
          tetris.link({ ...VERSUS, seed });
          tetris.setTerms({ ...terms, opponentName: meeting.friend.name });
        },
        isBetweenRounds: () => false,
        hear: (bytes) => tetris?.hear(bytes),
        stop: ({ by, cause }) => tetris?.forfeit(by, cause),
      },
    );
    for (const id of "bc") meeting.onJoin(id);
    for (const [id, message] of [...OPENING.slice(0, opened), ...messages]) {
      meeting.onMessage(id, message, 0);
      meeting.beReady();
      tetris?.advance(50);
      assert.match(meeting.friend?.name ?? "", /^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{0,16}$/u);
    }
    if (!tetris) return;
    const copy = Tetris.fromReplay(tetris.replay());
    assert.deepEqual(copy.scoreboard().wins, tetris.scoreboard().wins);
    for (const game of [copy, tetris]) game.free();
  },
);
