import assert from "node:assert/strict";
import { test } from "node:test";
import { stepsOf } from "../../www/activities/puzzle/moves.js";
import english from "../../www/i18n/en.json" with { type: "json" };
import { CHAPTERS, LESSONS, OPENERS } from "../../www/learn/lessons.js";
import init, { Action, Tetris, openerPuzzle } from "../../www/node.js";

await init();

function solve(puzzle) {
  const tetris = Tetris.fromPuzzle(puzzle);
  const { steps } = tetris.solution();
  assert.ok(steps, "it has a solution");
  for (const action of steps.flatMap(({ actions }) => actions)) tetris.step(action);
  assert.equal(tetris.verdict().status, "won");
  return tetris;
}

test("there are at least 40 lessons in seven chapters, each with its own id", () => {
  assert.equal(CHAPTERS.length, 7);
  assert.ok(new Set(LESSONS.map(({ id }) => id)).size === LESSONS.length && LESSONS.length >= 40);
});

for (const { id, puzzle, moves } of LESSONS) {
  test(`lesson ${id} is solved by the moves that its words describe, and each has an effect`, () => {
    const tetris = Tetris.fromPuzzle(puzzle);
    for (const action of stepsOf(tetris, moves).flatMap(({ actions }) => actions)) {
      const before = tetris.replay();
      assert.equal(tetris.verdict().status, "playing");
      tetris.step(action);
      assert.notEqual(tetris.replay(), before);
    }
    assert.equal(tetris.verdict().status, "won");
  });

  test(`lesson ${id} has words, and its solution plays`, () => {
    assert.ok(english[`lesson.${id}`] && english[`lesson.${id}.title`]);
    const solved = solve(puzzle);
    const { shape } = solved.verdict().goal;
    if (shape.length) assert.deepEqual(solved.state().board, shape, "it is built as drawn");

    const idle = Tetris.fromPuzzle(puzzle);
    for (let drops = 0; drops < puzzle.queue.length; drops++) idle.step(Action.HardDrop);
    assert.equal(idle.verdict().status, id === "drop" ? "won" : "lost");
  });
}

test("each opener is dealt bags that build it", () => {
  for (const shape of Object.values(OPENERS)) {
    const drills = Array.from({ length: 20 }, (_, seed) => openerPuzzle(shape, seed));
    drills.forEach(solve);
    assert.ok(new Set(drills.map(({ queue }) => queue)).size > 15);
    assert.equal(new Set(drills.map(({ goal }) => goal)).size, 2, "as drawn, and mirrored");
  }
});
