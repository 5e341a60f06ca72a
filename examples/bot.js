// A bot in a few lines: try every placement on a copy of the game, and play the cheapest.

import init, { Tetris } from "../pkg/fourfall.js";

await init();
const tetris = new Tetris();
const ctx = /** @type {CanvasRenderingContext2D} */ (
  document.querySelector("canvas")?.getContext("2d")
);
const lines = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

/** Holes are bad, and so is a stack that is high or uneven. @param {string[]} board */
function cost(board) {
  const columns = Array.from({ length: 10 }, (_, x) =>
    board
      .map((row) => row[x])
      .join("")
      .replace(/^\.+/, ""),
  );
  const heights = columns.map((column) => column.length);
  const holes = columns.join("").replace(/\w/g, "").length;
  const bumps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 10 * holes + bumps + board.length;
}

/** @param {import("../pkg/fourfall.js").Placement} placement */
function tryOut({ actions }) {
  const copy = tetris.clone();
  for (const action of actions) copy.step(action);
  const { board } = copy.state();
  copy.free();
  return { actions, cost: cost(board) };
}

const timer = setInterval(() => {
  const [best] = tetris
    .placements()
    .map(tryOut)
    .sort((a, b) => a.cost - b.cost);
  if (!best) return clearInterval(timer);
  for (const action of best.actions) tetris.step(action);
  tetris.draw(ctx);
  lines.value = String(tetris.state().lines);
}, 150);
