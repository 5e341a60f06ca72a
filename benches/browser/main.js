// The browser figures of docs/performance.md: `node benches/browser/main.js [part]`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { gzippedSizes } from "../../scripts/size.js";
import { Game } from "../../tests/browser/game.js";
import { serve } from "../../tests/browser/host.js";
import { frames } from "./frames.js";
import { payload } from "./match.js";
import { idle, keyToCanvas, mainThread } from "./page.js";
import { progress } from "./progress.js";
import { replays, solving, thinking } from "./wasm.js";

const host = await serve();
const browser = await chromium.launch(launchOptions());

/** A game in a profile of its own, not yet opened. */
async function newGame(options) {
  const viewport = { width: 900, height: 700 };
  return new Game(await browser.newPage({ viewport, serviceWorkers: "block", ...options }), host);
}

async function download() {
  const game = await newGame();
  // No move waits for the typeface.
  await game.page.route("**/*.woff2", () => {});
  await game.open();
  await game.press("Enter");
  const sizes = gzippedSizes([...new Set(host.requests)]);
  console.log(
    `First download: ${Object.values(sizes).reduce((sum, size) => sum + size)} bytes gzipped`,
    sizes,
  );
  await game.page.close();
}

console.log(`Chromium ${browser.version()}`);
for (const part of [
  download,
  mainThread,
  idle,
  keyToCanvas,
  frames,
  progress,
  payload,
  replays,
  thinking,
  solving,
]) {
  if ((process.argv[2] ?? part.name) === part.name) await part(newGame);
}
await browser.close();
host.close();
