// Feeds generated and mutated input to a reader that needs JavaScript. scripts/fuzz.js runs it.
// A refusal must be one of ours, and whatever is accepted must play and round-trip.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import "../unit/engine.js";
import { readPages } from "../../www/core/fumen.js";
import init, { Action, ProtocolBot, Tetris, catalog, perfectClear } from "../../www/node.js";
import { parseBackup } from "../../www/store/backup.js";

const MOST_WASM_BYTES = 64e6;

const { memory } = await init();

function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    assert(error.code && error.message.endsWith("."), error);
  }
}

function play(make) {
  const tetris = unlessRefused(make);
  if (!tetris) return;
  for (const name of ["PressLeft", "RotateCw", "Hold", "PressDown", "HardDrop", "Fall"])
    tetris.step(Action[name]);
  tetris.advance(3000);
  tetris.placements();
  unlessRefused(() => tetris.verdict());
  const copy = Tetris.fromReplay(tetris.replay());
  assert.deepEqual(copy.state(), tetris.state());
  for (const game of [copy, tetris]) game.free();
  assert(memory.buffer.byteLength < MOST_WASM_BYTES);
}

/** Each change replaces a few of `items` somewhere with a few others. */
const mutated = (samples, item) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.nat(3), fc.array(item, { maxLength: 3 })), {
        maxLength: 4,
      }),
    )
    .map(([sample, changes]) =>
      changes.reduce(
        (items, [at, isEarly, cut, added]) =>
          items.toSpliced(at % (isEarly ? 32 : items.length + 1), cut, ...added),
        [...sample],
      ),
    );

const backup = readFileSync("tests/data/stored/backup-1.json", "utf8");

const { ruleSets, modes, handling, rotation, randomizer, scoring, gravity } = catalog();
const mostly = (good) =>
  fc.oneof(
    { arbitrary: good, weight: 30 },
    { arbitrary: fc.anything({ withBigInt: true, withTypedArray: true, maxDepth: 1 }), weight: 1 },
  );
const some = (fields) =>
  mostly(
    fc.record(
      Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, mostly(value)])),
      { requiredKeys: [] },
    ),
  );
const oneOf = (values) => fc.constantFrom(...values);
const row = (width) =>
  fc.string({ unit: oneOf([..."....XXXXIJLOSTZ"]), minLength: width, maxLength: width });

const options = some({
  rules: oneOf(ruleSets.map(({ name }) => name)),
  mode: oneOf(modes),
  seed: fc.nat(),
  level: fc.nat(21),
  queue: fc.stringMatching(/^[IJLOSTZ]*$/),
  handling: some(Object.fromEntries(Object.keys(handling).map((key) => [key, fc.nat(510)]))),
  custom: some({
    width: fc.nat(17),
    height: fc.integer({ min: 9, max: 31 }),
    previews: fc.nat(7),
    rotation: oneOf(rotation),
    randomizer: oneOf(randomizer),
    scoring: oneOf(scoring),
    gravity: fc.oneof(oneOf(gravity), fc.nat(99)),
    lockDelay: fc.nat(600),
    hold: fc.boolean(),
  }),
});

const board = fc.integer({ min: 4, max: 16 }).chain((width) =>
  fc.record({
    rules: oneOf(ruleSets.map(({ name }) => name)),
    mode: oneOf(modes),
    seed: fc.nat(),
    custom: fc.record({ width: fc.constant(width), height: fc.integer({ min: 10, max: 30 }) }),
    board: fc.array(
      fc.oneof(
        { arbitrary: row(width), weight: 200 },
        { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
      ),
      { maxLength: 52, size: "max" },
    ),
  }),
);

const stack = fc.array(row(10), { maxLength: 7 });
const pieces = fc.stringMatching(/^[IJLOSTZ]{0,12}$/);

const FUMENS = [
  "v115@4gB8IeA8CeE8AeH8CeG8BeD8JeVBnvhC9rflrBAAA",
  /v115@[^"]+/.exec(readFileSync("examples/article.html", "utf8"))[0],
];
const kind = oneOf([..."IJLOSTZ"]);
const move = fc.record({
  location: mostly(
    fc.record({
      type: mostly(kind),
      orientation: mostly(oneOf(["north", "east", "south", "west"])),
      x: mostly(fc.nat(10)),
      y: mostly(fc.oneof(fc.nat(3), fc.nat(41), fc.nat())),
    }),
  ),
  spin: mostly(oneOf(["none", "mini", "full"])),
});
const position = some({
  board: fc.array(row(10), { maxLength: 42, size: "max" }),
  queue: pieces,
  hold: kind,
});

/** Both ends of the bot protocol: what a front end tells our bot, and what a site's bot plays. */
function converse(position, combo, turns) {
  const bot = new ProtocolBot();
  const tetris = new Tetris({ mode: "versus", seed: 1 });
  tetris.seatPlayer();
  unlessRefused(() => bot.start(position, combo, true));
  for (const [move, piece] of turns) {
    bot.think();
    unlessRefused(() => bot.play(bot.suggest() ?? move));
    unlessRefused(() => bot.play(move));
    unlessRefused(() => bot.newPiece(piece));
    const before = tetris.state().opponent.pieces;
    const isLegal = tetris.playOpponent(move);
    assert.equal(tetris.state().opponent.pieces, before + isLegal);
  }
  for (const owned of [bot, tetris]) owned.free();
}

const PROPERTIES = {
  protocol: fc.property(
    position,
    fc.nat(),
    fc.array(fc.tuple(mostly(move), mostly(kind))),
    converse,
  ),
  fumen: fc.property(
    mutated(FUMENS, fc.stringMatching(/^[\w+/?% ]$/)).map((letters) => letters.join("")),
    (code) => {
      let pages;
      try {
        pages = readPages(code);
      } catch (error) {
        return assert.match(String(error.key), /fumen/i, error);
      }
      for (const row of pages.flatMap(({ position }) => position.board))
        assert.match(row, /^[.XIJLOSTZ]{10}$/);
    },
  ),
  solver: fc.property(some({ board: stack, queue: pieces, lines: fc.nat(7) }), (request) => {
    const solution = unlessRefused(() => perfectClear(request));
    if (!solution) return;
    const tetris = new Tetris({ board: request.board, queue: request.queue });
    for (const action of solution.flat()) tetris.step(action);
    assert.deepEqual(tetris.state().board, []);
    tetris.free();
  }),
  options: fc.property(options, (options) => play(() => new Tetris(options))),
  board: fc.property(board, (options) => play(() => new Tetris(options))),
  backup: fc.property(
    mutated(
      [backup.match(/"[^"]*"|[\w.]+|./g)],
      fc.oneof(fc.json({ maxDepth: 1 }), oneOf([...'{}[],:"', '"__proto__"'])),
    ),
    (tokens) => {
      let parsed;
      try {
        parsed = parseBackup(tokens.join(""));
      } catch (error) {
        return assert(error.key && /backup/.test(error.message), error);
      }
      assert.deepEqual(
        parseBackup(JSON.stringify({ format: "fourfall-backup", version: 1, ...parsed })),
        parsed,
      );
    },
  ),
};

const [name, unit, amount] = process.argv.slice(2);
const limit =
  unit === "runs"
    ? { seed: 1, numRuns: Number(amount) }
    : { numRuns: Infinity, interruptAfterTimeLimit: amount * 1000 };
const result = fc.check(PROPERTIES[name], limit);
if (result.counterexample)
  throw new Error(fc.defaultReportMessage(result), { cause: result.errorInstance });
console.log(`${name}: ${result.numRuns} inputs from seed ${result.seed}, and no finding`);
