// The browser figures of docs/performance.md: `node benches/browser/main.js [part]`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { Game } from "../../tests/browser/game.js";
import { serve } from "../../tests/browser/host.js";
import { frames } from "./frames.js";
import { download, firstMove } from "./load.js";
import { rooms } from "./match.js";
import { idle, keyToCanvas, mainThread } from "./page.js";
import { progress } from "./progress.js";
import { saving } from "./saving.js";
import { longestTask } from "./stutter.js";
import { standings } from "./standings.js";
import { coaching, programs, replays, solving, thinking } from "./wasm.js";

const host = await serve();
const browser = await chromium.launch(launchOptions());

/** A game in a profile of its own, not yet opened. */
async function newGame(options) {
  const viewport = { width: 900, height: 700 };
  return new Game(await browser.newPage({ viewport, serviceWorkers: "block", ...options }), host);
}

console.log(`Chromium ${browser.version()}`);
for (const part of [
  download,
  firstMove,
  longestTask,
  mainThread,
  idle,
  keyToCanvas,
  frames,
  progress,
  saving,
  rooms,
  replays,
  thinking,
  programs,
  solving,
  coaching,
  standings,
]) {
  if ((process.argv[2] ?? part.name) === part.name) await part(newGame);
}
await browser.close();
host.close();
