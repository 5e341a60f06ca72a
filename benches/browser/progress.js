// What a long history costs: the menu's first load, and opening Progress.

import { pastGames } from "../../tests/browser/past.js";
import { percentile } from "./page.js";

const GAMES = 10_000;
/** Enough to fill the lists of results, as any long history does. */
const FEW = 20;
const RUNS = 15;

/** From the start of the page's load until the menu is ready. */
const menuTime = (element) => element.ready.then(() => performance.now());

/** From the press until the frame after the charts are in the page. */
async function progressTime({ shadowRoot }) {
  const start = performance.now();
  shadowRoot.querySelector(".places > :last-child").click();
  do await new Promise(requestAnimationFrame);
  while (!shadowRoot.querySelector(".totals"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

async function importGames(game, count) {
  const history = Object.values(pastGames(count)).map(({ data }) => data);
  const lists = { records: history.slice(-FEW), recent: history.slice(-FEW), history };
  const backup = JSON.stringify({ format: "fourfall-backup", version: 1, settings: {}, ...lists });
  await game.click("Settings", "Data");
  const file = { name: "backup.json", mimeType: "text/plain", buffer: Buffer.from(backup) };
  await game.element.locator("input[type=file]").setInputFiles(file);
  await game.notice.getByText("merged in").waitFor();
}

export async function progress(newGame) {
  const short = await newGame();
  const full = await newGame();
  const times = new Map([short, full].map((game) => [game, { menu: [], progress: [] }]));
  for (const game of times.keys()) {
    await game.page.addInitScript(`customElements.whenDefined("fourfall-game").then(
      () => (window.menuTime = (${menuTime})(document.querySelector("fourfall-game"))))`);
    await game.open();
  }
  await importGames(short, FEW);
  await importGames(full, GAMES);
  for (let run = 0; run < RUNS; run++) {
    for (const [game, { menu, progress }] of times) {
      await game.open();
      menu.push(await game.page.evaluate(() => window.menuTime));
      await game.page.waitForTimeout(500);
      progress.push(await game.element.evaluate(progressTime));
    }
  }
  const median = (game, name) => percentile(times.get(game)[name], 50);
  const ratio = median(full, "menu") / median(short, "menu");
  console.log(`The menu's load with ${GAMES} games: ${ratio.toFixed(2)} × that with ${FEW}`);
  console.log(
    `Opening Progress: ${median(full, "progress").toFixed(0)} ms, and ${median(short, "progress").toFixed(0)} ms with ${FEW}`,
  );
  for (const game of times.keys()) await game.page.close();
}
