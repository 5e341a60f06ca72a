// What a room costs a guest, with two in the match and with eight: bytes, and main-thread time.

import { setTimeout as sleep } from "node:timers/promises";
import { begin, gather, invite } from "../../tests/browser/friends.js";
import { frameCosts } from "./frames.js";
import { percentile } from "./page.js";
import { traceTasks } from "./trace.js";

const KEYS = ["ArrowLeft", "x", "ArrowRight", "z"];
const KEY_MS = 100;
const PRESSES = 100;
const RUNS = 3;

export async function rooms(newGame) {
  const runs = { 2: [], 8: [] };
  for (let run = 0; run < RUNS; run++)
    for (const seats of [2, 8]) runs[seats].push(await playAsGuest(newGame, seats));
  const median = (seats, figure) =>
    percentile(
      runs[seats].map((it) => it[figure]),
      50,
    );
  for (const seats of [2, 8])
    console.log(
      `A guest in a match of ${seats}: ${median(seats, "own").toFixed(0)} bytes a second in all, or ${median(seats, "all").toFixed(0)} with Trystero's headers; ` +
        `frames: median ${median(seats, "middle").toFixed(2)} ms, 99th percentile ${median(seats, "slow").toFixed(2)} ms`,
    );
  const ratio = (figure) => (median(8, figure) / median(2, figure)).toFixed(2);
  console.log(
    `Eight against two: median frame ${ratio("middle")} ×, 99th percentile ${ratio("slow")} ×, main thread in all ${ratio("total")} ×`,
  );
}

/** The host only watches, and runs level 4 bots in the other seats. Their moves travel as a person's do. */
async function playAsGuest(newGame, seats) {
  const host = await newGame({ viewport: { width: 320, height: 480 } });
  const guest = await newGame();
  await host.openWith({ versus: 4, scene: "off", muted: true });
  await guest.page.addInitScript(countBytes);
  await guest.page.goto(await invite(host));
  await guest.click("Join");
  await gather([host, guest]);
  await host.field("Just watch").check();
  for (let bot = 1; bot < seats; bot++) await host.click("Add a bot");
  await gather([host, guest], seats);
  await begin(host, guest);

  const read = () => guest.page.evaluate(() => ({ ...window.bytes, ms: performance.now() }));
  let before;
  let after;
  const [tasks] = await traceTasks(guest.page, (round) =>
    round(async () => {
      before = await read();
      for (let press = 1; press <= PRESSES; press++)
        await Promise.all([guest.press(press % 30 ? KEYS[press % 4] : "Space"), sleep(KEY_MS)]);
      after = await read();
    }),
  );
  if ((await guest.state()).status !== "playing") throw new Error("The round ended too soon.");
  for (const { page } of [host, guest]) await page.close();
  // The host shares the machine, so only the time on the processor counts.
  const costs = frameCosts(tasks.map((task) => ({ ...task, ms: task.cpuMs })));
  const rate = (amount) => (1000 * amount) / (after.ms - before.ms);
  return {
    own: rate(after.own - before.own),
    all: rate(after.all - before.all),
    middle: percentile(costs, 50),
    slow: percentile(costs, 99),
    total: rate(costs.reduce((sum, ms) => sum + ms)),
  };
}

function countBytes() {
  window.bytes = { own: 0, all: 0 };
  const count = (frame) => {
    // Our own bytes begin 34 after the channel's name.
    const name = String.fromCharCode(...frame).indexOf("play\0");
    if (name >= 0) window.bytes.own += frame.length - name - 34;
    window.bytes.all += frame.length;
  };
  const { send } = RTCDataChannel.prototype;
  const heard = new WeakSet();
  RTCDataChannel.prototype.send = function (frame) {
    if (!heard.has(this))
      this.addEventListener("message", ({ data }) => count(new Uint8Array(data)));
    heard.add(this);
    count(frame);
    send.call(this, frame);
  };
}
