// What the page costs its main thread, by Chromium's own TaskDuration.

import { setTimeout as sleep } from "node:timers/promises";
import { countWakes, setHidden, wakesWithin } from "../../tests/browser/game.js";

const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowUp"];
const KEY_MS = 150;
const PRESSES = 40;

export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length * rank) / 100)];

/** A function that reads the page's main-thread milliseconds so far. */
export async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

async function cost(game, hasKeys) {
  const read = await meter(game.page);
  await sleep(1500);
  const before = await read();
  for (let press = 0; press < PRESSES; press++) {
    await Promise.all([hasKeys && game.press(KEYS[press % KEYS.length]), sleep(KEY_MS)]);
  }
  const spent = (await read()) - before;
  await game.page.close();
  return spent;
}

export async function mainThread(newGame) {
  for (const hasKeys of [true, false]) {
    const ratios = [];
    for (let run = 0; run < 3; run++) {
      const empty = await newGame();
      await empty.page.setContent(
        "<script>(function frame() { requestAnimationFrame(frame) })()</script>",
      );
      const base = await cost(empty, hasKeys);
      const game = await newGame();
      await game.open();
      await game.playMode("Endless");
      await game.page.mouse.move(0, 0);
      ratios.push((await cost(game, hasKeys)) / base);
    }
    console.log(
      `Main thread, ${hasKeys ? "a key every 150 ms" : "no keys"}: ${percentile(ratios, 50).toFixed(2)} × an empty frame loop`,
    );
  }
}

export async function idle(newGame) {
  const game = await newGame();
  await countWakes(game.page);
  await game.open();
  const states = {
    menu: () => {},
    paused: () => game.press("Enter Escape"),
    hidden: () => game.press("Enter").then(() => setHidden(game.page, true)),
  };
  for (const [name, enter] of Object.entries(states)) {
    await enter();
    console.log(`Frames and timers in 2 s, ${name}: ${await wakesWithin(game.page, 2000)}`);
  }
  await game.page.close();
}

export async function keyToCanvas(newGame) {
  const game = await newGame();
  await game.open();
  await game.start({ mode: "zen", queue: "T" });
  await game.page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect } = prototype;
    let isPainted;
    window.painted = 0;
    prototype.clearRect = function (...args) {
      isPainted = true;
      clearRect.apply(this, args);
    };
    addEventListener(
      "keydown",
      () => {
        isPainted = false;
      },
      true,
    );
    // This hears each key after the game does, so its callback is the later one in the next frame.
    document
      .querySelector("fourfall-game")
      .shadowRoot.firstChild.addEventListener("keydown", () => {
        requestAnimationFrame(() => {
          window.painted += isPainted;
        });
      });
  });
  for (let press = 0; press < 100; press++)
    await game.press(KEYS[press % KEYS.length]).then(() => sleep(40 + (press % 17)));
  console.log(
    `Key to canvas: ${await game.page.evaluate(() => window.painted)} of 100 keys painted by the next frame`,
  );
  await game.page.close();
}
