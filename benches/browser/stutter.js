// The longest that the page is held up, from a game's first key to its results.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./page.js";
import { traceTasks } from "./trace.js";

const RUNS = 5;
const BOARD = Array(4).fill("TZIJL.OSTZ");

/** A four-line clear, and then a stack up to the top. Only the page's own work may be in the trace. */
async function playToResults({ page }) {
  for (const key of ["ArrowUp", "Space", "c", ...Array(13).fill("Space")]) {
    await page.keyboard.press(key);
    await sleep(120);
  }
  await sleep(3500);
}

export async function longestTask(newGame) {
  for (const mode of ["marathon", "versus"]) {
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const game = await newGame();
      await game.openWith({ wantsDetail: true });
      await game.start({ mode, seed: run, board: BOARD, queue: "I" });
      await sleep(500);
      const [tasks] = await traceTasks(game.page, (round) => round(() => playToResults(game)));
      await game.element.locator(".review").waitFor({ timeout: 100 });
      runs.push(tasks);
      await game.page.close();
    }
    const longest = (figure) => {
      const times = runs.map((tasks) => Math.max(...tasks.map((task) => task[figure])));
      return `median ${percentile(times, 50).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
    };
    console.log(
      `Longest task from the first key to the results, in ${RUNS} games of ${mode}: ` +
        `${longest("ms")}; on the processor alone, ${longest("cpuMs")}`,
    );
  }
}
