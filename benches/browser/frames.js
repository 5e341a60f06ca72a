// What single frames cost the main thread, when every effect shows at once.
// TaskDuration is only a running total, so these come from a trace of the tasks that it adds up.

import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./page.js";

const ROUNDS = 20;
const BUDGET_MS = 8;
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
  await measure(game.page, "Four-line clears with a new level", async (mark) => {
    await game.start({ board: BOARD, queue: "III" });
    await game.press("ArrowUp Space ArrowUp Space ArrowUp");
    await sleep(400);
    await mark();
    await game.press("Space");
    await sleep(EFFECTS_MS);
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
  await measure(
    page,
    "For comparison, one pixel a frame on a canvas of that size",
    async (mark) => {
      await mark();
      await page.evaluate(paintPixels, 40);
    },
  );
  await page.close();
}

async function paintPixels(count) {
  const context = document.querySelector("canvas").getContext("2d");
  for (let x = 0; x < count; x++) {
    await new Promise(requestAnimationFrame);
    context.fillRect(x, 0, 1, 1);
  }
}

/** Counts the frames from each round's mark to its end, after one round to warm up. */
async function measure(page, name, round) {
  const session = await page.context().newCDPSession(page);
  const mark = (name) => page.evaluate((name) => void performance.mark(name), name);
  const events = [];
  session.on("Tracing.dataCollected", ({ value }) => events.push(...value));
  await round(() => {});
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Tracing.start", {
    traceConfig: { includedCategories: ["toplevel", "blink.user_timing"] },
  });
  for (let done = 0; done < ROUNDS; done++) {
    await round(() => mark("begin"));
    await mark("end");
  }
  const ended = new Promise((resolve) => session.once("Tracing.tracingComplete", resolve));
  await Promise.all([session.send("Tracing.end"), ended]);

  const rounds = frameCosts(events);
  const costs = rounds.flat();
  const within = (100 * costs.filter((ms) => ms <= BUDGET_MS).length) / costs.length;
  const firsts = rounds.map(([first]) => first);
  console.log(
    `${name}, ratio 2, 4 × throttled: ${within.toFixed(1)}% of ${costs.length} frames within ` +
      `${BUDGET_MS} ms; median ${percentile(costs, 50).toFixed(1)} ms, 99th percentile ` +
      `${percentile(costs, 99).toFixed(1)} ms; a round's first frame ${percentile(firsts, 50).toFixed(1)} ms`,
  );
}

/** By round. A frame is charged with every task since the one before, so keys and saving count too. */
function frameCosts(events) {
  const { pid, tid } = events.find(({ name }) => name === "begin");
  const onMain = events.filter((event) => event.pid === pid && event.tid === tid);
  const rounds = [];
  let [isCounting, spent] = [false, 0];
  for (const { name, dur, args } of onMain.sort((a, b) => a.ts - b.ts)) {
    if (name === "begin") rounds.push([]);
    if (name === "begin" || name === "end") [isCounting, spent] = [name === "begin", 0];
    if (!isCounting || name !== "ThreadControllerImpl::RunTask") continue;
    spent += dur / 1000;
    if (args.src_func !== "ScheduledActionSendBeginMainFrame") continue;
    rounds.at(-1).push(spent);
    spent = 0;
  }
  return rounds;
}
