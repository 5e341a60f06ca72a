// What a program in JavaScript is given for searching, and the agent that the docs show.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, { Tetris, failingQueues, perfectClearOdds } from "../../www/node.js";

await init();

test("the agent of the docs clears nearly all that 500 pieces can", () => {
  const said = execFileSync(process.execPath, ["examples/agent.js"], { encoding: "utf8" });
  assert.ok(parseInt(said) >= 190, said);
});

test("moves come in typed arrays, and a bad index or seed is named", () => {
  const tetris = new Tetris({
    board: ["XXXXXXXX..", "XXXXXXXX..", "X........."].reverse(),
    queue: "OT",
  });
  const { count, boards, lines, attack } = tetris.moves();
  assert.deepEqual([boards.length, lines.length, attack.length], [count * 20, count, count]);
  const double = lines.indexOf(2);
  assert.deepEqual(
    [attack[double], boards.slice(double * 20, double * 20 + 2)],
    [1, Uint16Array.of(1, 0)],
  );
  for (const index of [count, -1, 0.5, "0"])
    assert.throws(() => tetris.place(index), /^Error: index must be/);
  assert.throws(() => tetris.reseed(), /seed must be/);
  tetris.place(double);
  assert.deepEqual(tetris.state().board, ["X........."]);
});

test("the queues that fail are those that the odds leave out", () => {
  const request = { board: ["XXXXXX....", "XXXXXX...."], lines: 2, pattern: "*p3" };
  const { solved, total } = perfectClearOdds(request);
  const failing = failingQueues(request);
  assert.equal(failing.length, total - solved);
  assert.equal(perfectClearOdds({ ...request, pattern: failing.join(";") }).solved, 0);
});
