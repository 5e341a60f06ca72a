// What the page costs its main thread, by Chromium's own TaskDuration.

import { setTimeout as sleep } from "node:timers/promises";
import { countWakes, setHidden, wakesWithin } from "../../tests/browser/game.js";

const KEYS = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowUp"];
const KEY_MS = 150;
const PRESSES = 40;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** A function that reads the page's main-thread milliseconds so far. */
async function meter(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const read = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  return Object.assign(read, { session });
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
      await game.press("Enter");
      ratios.push((await cost(game, hasKeys)) / base);
    }
    console.log(
      `Main thread, ${hasKeys ? "a key every 150 ms" : "no keys"}: ${median(ratios).toFixed(2)} × an empty frame loop`,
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
  await game.start({ mode: "zen" });
  await game.page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { clearRect } = prototype;
    let isPainted;
    window.painted = 0;
    prototype.clearRect = function (...args) {
      isPainted = true;
      clearRect.apply(this, args);
    };
    // This hears each key after the game does, so its callback is the later one in the next frame.
    addEventListener("keydown", () => {
      isPainted = false;
      requestAnimationFrame(() => (window.painted += isPainted));
    });
  });
  for (let press = 0; press < 100; press++)
    await game.press(KEYS[press % KEYS.length]).then(() => sleep(40 + (press % 17)));
  console.log(
    `Key to canvas: ${await game.page.evaluate(() => window.painted)} of 100 keys painted in the next frame`,
  );
  await game.page.close();
}

/** TaskDuration has no single frames in it, so these come from a trace of the same tasks. */
export async function frames(newGame) {
  const game = await newGame({ deviceScaleFactor: 2 });
  await game.open();
  const read = await meter(game.page);
  await read.session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const board = [...Array(13).fill("IJLOS.ZIJ."), ...Array(4).fill("TZIJL.OSTZ")];
  await read.session.send("Tracing.start", {
    traceConfig: { includedCategories: ["toplevel", "devtools.timeline"] },
  });
  for (let clear = 0; clear < 20; clear++) {
    await game.start({ board, queue: "I" });
    await game.press("ArrowUp");
    await sleep(200);
    await game.page.evaluate(() => console.timeStamp("begin"));
    await game.press("Space");
    await sleep(350);
    await game.page.evaluate(() => console.timeStamp("end"));
  }
  const events = [];
  read.session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await Promise.all([
    new Promise((resolve) => read.session.once("Tracing.tracingComplete", resolve)),
    read.session.send("Tracing.end"),
  ]);
  const costs = frameCosts(events).sort((a, b) => a - b);
  const within = (100 * costs.filter((ms) => ms <= 8).length) / costs.length;
  console.log(
    `Four-line clears, ratio 2, 4 × throttled: ${within.toFixed(0)}% of ${costs.length} frames within 8 ms; ` +
      `median ${median(costs).toFixed(1)} ms, 99th percentile ${costs[Math.floor(costs.length * 0.99)].toFixed(1)} ms`,
  );
  await game.page.close();
}

/** The length of each main-thread task that holds an animation frame, between the marks. */
function frameCosts(events) {
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((a, b) => a.ts - b.ts);
  const onMain = events.filter(({ pid, tid }) => pid === marks[0].pid && tid === marks[0].tid);
  const tasks = onMain.filter(({ name }) => name.endsWith("RunTask"));
  return onMain
    .filter(
      ({ name, ts }) =>
        name === "FireAnimationFrame" &&
        marks.findLast((mark) => mark.ts < ts)?.args.data.message === "begin",
    )
    .map(({ ts }) => tasks.find((task) => task.ts <= ts && ts <= task.ts + task.dur).dur / 1000);
}
