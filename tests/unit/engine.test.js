// The engine as a program in Node uses it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { ProtocolBot, Tetris } from "../../www/node.js";

const { memory } = await init();

test("100,000 games that nobody frees take under 4 KB each", () => {
  const before = memory.buffer.byteLength;
  const games = Array.from(
    { length: 100_000 },
    () => new Tetris({ board: ["XXXX..XXXX"], queue: "TIO" }),
  );
  assert(memory.buffer.byteLength - before < 4096 * games.length);
  assert.equal(games.at(-1).state().piece.kind, "T");
});

test("placements can be counted to depth 3, with a new game for each node", () => {
  const count = (board, queue) => {
    if (!queue) return 1;
    const after = ({ actions }) => {
      const tetris = new Tetris({ board, queue, custom: { rotate180: false } });
      for (const action of actions) tetris.step(action);
      return count(tetris.state().board, queue.slice(1));
    };
    const placements = new Tetris({ board, queue, custom: { rotate180: false } }).placements();
    return placements.reduce((sum, placement) => sum + after(placement), 0);
  };
  assert.equal(count([], "IOL"), 5266);
});

test("Node survives a caller being deoptimized in the midst of a call", () => {
  // The engine's objects come through JSON.parse, which is where this strikes.
  const program = `
    import init, { Tetris } from "./www/node.js";
    await init();
    const [tetris, { parse }] = [new Tetris({ queue: "O" }), JSON];
    const count = () => tetris.placements().length;
    let isArmed = false;
    JSON.parse = (text) => (isArmed && %DeoptimizeFunction(count), parse(text));
    %PrepareFunctionForOptimization(count);
    %PrepareFunctionForOptimization(tetris.placements);
    count(), count(), %OptimizeFunctionOnNextCall(count), count();
    isArmed = true;
    process.stdout.write(String(count()));`;
  const flags = ["--allow-natives-syntax", "--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, flags, { encoding: "utf8" }), "9");
});

test("no export returns a lone reference, which is what that deoptimizer dies of", () => {
  const raw = readFileSync("pkg/fourfall.d.ts", "utf8").split("interface InitOutput")[1];
  assert.match(raw, /catalog: .*=> \[/);
  assert.deepEqual(raw.match(/\w+: .*=> unknown;/g), null);
});

test("a field that must be given is named when it is left out", () => {
  const location = { type: "I", orientation: "north", x: 1, y: 0 };
  const refuses = (move, message) => assert.throws(() => new ProtocolBot().play(move), { message });
  refuses({ location }, "spin must be given, not undefined.");
  refuses(
    { location: { ...location, x: undefined }, spin: "none" },
    "x must be given, not undefined.",
  );
});

test("the engine's types have no any", () => {
  const types = readFileSync("pkg/fourfall.d.ts", "utf8")
    .replace(/\/\*[^]*?\*\//g, "")
    // This lists the raw wasm exports, which only wasm-bindgen's own glue calls.
    .replace(/export interface InitOutput {[^}]*}/, "");
  assert(types.includes("step(action: Action): void"));
  assert.doesNotMatch(types, /\bany\b/);
});
