// What a long history costs: the menu's first load, and opening Progress.

import { pastGames } from "../../tests/browser/past.js";
import { percentile } from "./page.js";

const GAMES = 10_000;
const RUNS = 9;

/** From the start of the page's load until the menu is ready. */
const menuTime = (element) => element.ready.then(() => performance.now());

/** From the press until the frame after the charts are in the page. */
async function progressTime({ shadowRoot }) {
  const start = performance.now();
  shadowRoot.querySelector(".places :last-child").click();
  do await new Promise(requestAnimationFrame);
  while (!shadowRoot.querySelector(".totals"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

export async function progress(newGame) {
  const [empty, full] = [await newGame(), await newGame()];
  const times = new Map([empty, full].map((game) => [game, { menu: [], progress: [] }]));
  for (const game of times.keys()) {
    await game.page.addInitScript(`customElements.whenDefined("fourfall-game").then(
      () => (window.menuTime = (${menuTime})(document.querySelector("fourfall-game"))))`);
    await game.open();
  }
  await full.database(pastGames(GAMES));
  for (let run = 0; run < RUNS; run++) {
    for (const [game, { menu, progress }] of times) {
      await game.open();
      menu.push(await game.page.evaluate(() => window.menuTime));
      await game.page.waitForTimeout(500);
      progress.push(await game.element.evaluate(progressTime));
    }
  }
  const median = (game, name) => percentile(times.get(game)[name], 50);
  const ratio = median(full, "menu") / median(empty, "menu");
  console.log(`The menu's load with ${GAMES} games: ${ratio.toFixed(2)} × that with none`);
  console.log(
    `Opening Progress: ${median(full, "progress").toFixed(0)} ms, and ${median(empty, "progress").toFixed(0)} ms with no games`,
  );
  for (const game of times.keys()) await game.page.close();
}
