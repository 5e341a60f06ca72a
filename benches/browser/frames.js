// What single frames cost the main thread, when every effect shows at once.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./page.js";
import { traceTasks } from "./trace.js";

const ROUNDS = 20;
/** Until the last effect has faded. */
const EFFECTS_MS = 1900;

/** After two four-line clears, 17 rows are left and the third clear brings a new level. */
const BOARD = [
  ...Array(6).fill("IJL....ZIJ"),
  ...Array(7).fill("IJLOS.ZIJ."),
  ...Array(12).fill("TZIJL.OSTZ"),
];

export async function frames(newGame) {
  const game = await newGame({ deviceScaleFactor: 2 });
  await game.open();
  const clears = await measure(game.page, "Four-line clears with a new level", async (round) => {
    await game.start({ board: BOARD, queue: "III" });
    await game.press("ArrowUp Space ArrowUp Space ArrowUp");
    await sleep(400);
    await round(() => game.press("Space").then(() => sleep(EFFECTS_MS)));
    const { lines, level } = await game.state();
    if (lines !== 12 || level !== 2) throw new Error(`${lines} lines, at level ${level}`);
  });

  const size = await game.element
    .locator("canvas")
    .evaluate(({ width, height }) => [width, height]);
  await game.page.close();

  const { page } = await newGame({ deviceScaleFactor: 2 });
  const [width, height] = size;
  await page.setContent(
    `<canvas width=${width} height=${height} style="position: fixed; top: 0; zoom: 0.5">`,
  );
  const pixels = await measure(page, "One pixel a frame on a canvas of that size", (round) =>
    round(() => page.evaluate(paintPixels, 40)),
  );
  await page.close();
  console.log(`Heaviest frames: ${(clears / pixels).toFixed(2)} × those of the one-pixel page`);
}

async function paintPixels(count) {
  const context = document.querySelector("canvas").getContext("2d");
  for (let x = 0; x < count; x++) {
    await new Promise(requestAnimationFrame);
    context.fillRect(x, 0, 1, 1);
  }
}

/** Returns the 99th percentile of the rounds' frames, after one round to warm up. */
async function measure(page, name, play) {
  await play((stretch) => stretch());
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const traced = await traceTasks(page, async (round) => {
    for (let done = 0; done < ROUNDS; done++) await play(round);
  });
  const rounds = traced.map(frameCosts);
  const costs = rounds.flat();
  const firsts = rounds.map(([first]) => first);
  console.log(
    `${name}, ratio 2, 4 × throttled, ${costs.length} frames: median ${percentile(costs, 50).toFixed(1)} ms, ` +
      `99th percentile ${percentile(costs, 99).toFixed(1)} ms; a round's first ${percentile(firsts, 50).toFixed(1)} ms`,
  );
  return percentile(costs, 99);
}

/** A frame is charged with every task since the one before, so keys and saving count too. */
export function frameCosts(tasks) {
  const costs = [0];
  for (const { ms, isFrame } of tasks) {
    costs[costs.length - 1] += ms;
    if (isFrame) costs.push(0);
  }
  return costs.slice(0, -1);
}
