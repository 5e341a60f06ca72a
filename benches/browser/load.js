// How much comes before the first move, and how long that takes on a slow line.

import { gzippedSizes } from "../../scripts/size.js";
import { percentile } from "./page.js";

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

export async function download(newGame) {
  const game = await newGame();
  game.host.requests.length = 0;
  // No move waits for the typeface.
  await game.page.route("**/*.woff2", () => {});
  await game.open();
  // Nor does one wait for the scenery or the sound, which a game asks for.
  const sizes = gzippedSizes([...new Set(game.host.requests)]);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`First download: ${total} bytes gzipped`, sizes);
  await game.page.close();
}

/** Starts a game as soon as one can be, and notes when a key has moved its piece. */
function moveAtOnce() {
  window.moving = customElements.whenDefined("fourfall-game").then(async () => {
    const game = document.querySelector("fourfall-game");
    await game.ready;
    game.start();
    const before = game.state().piece.cells[0][0];
    const key = new KeyboardEvent("keydown", { code: "ArrowLeft", bubbles: true });
    game.shadowRoot.activeElement.dispatchEvent(key);
    if (game.state().piece.cells[0][0] === before) throw new Error("The piece did not move.");
    return performance.now();
  });
}

export async function firstMove(newGame) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    const { page, host } = await newGame();
    host.isZipping = true;
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await page.addInitScript(moveAtOnce);
    await page.goto(host.url);
    times.push(await page.evaluate(() => window.moving));
    host.isZipping = false;
    await page.close();
  }
  console.log(`First move on slow 4G, gzipped: median ${percentile(times, 50).toFixed(0)} ms`);
}
