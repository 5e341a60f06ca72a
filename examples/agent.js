// A headless agent: it scores the board that each move leaves, and plays the best.

import init, { Tetris } from "fourfall/engine";

await init();

const ones = (/** @type {number} */ bits) => bits.toString(2).replaceAll("0", "").length;

/** Lower is better. A covered gap costs most, then a ragged surface and height. @param {Uint16Array} rows */
function costOf(rows) {
  let above = 0;
  let cost = 0;
  for (const row of rows.toReversed()) {
    cost += 8 * ones(above & ~row);
    above |= row;
    cost += ones(above) + ones((above ^ (above >> 1)) & 0x1ff);
  }
  return cost;
}

const tetris = new Tetris({ seed: 1 });
const { height } = tetris.state();
for (let piece = 0; piece < 500; piece++) {
  const { count, boards } = tetris.moves();
  const boardOf = (/** @type {number} */ move) =>
    boards.subarray(move * height, (move + 1) * height);
  const costs = Array.from({ length: count }, (_, move) => costOf(boardOf(move)));
  tetris.place(costs.indexOf(Math.min(...costs)));
}
console.log(`${tetris.state().lines} lines`);
