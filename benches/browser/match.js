// What a live match sends, counted at the data channel.

import { setTimeout as sleep } from "node:timers/promises";
import { begin, invite, linger } from "../../tests/browser/friends.js";

const KEYS = ["ArrowLeft", "x", "ArrowRight", "z"];
const KEY_MS = 50;
const PRESSES = 300;
/** Trystero puts this many bytes before each message. */
const HEADER = 36;

export async function payload(newGame) {
  const players = [await newGame(), await newGame()];
  await players[0].open();
  await players[1].page.goto(await invite(players[0]));
  await Promise.all(players.map(linger));
  await begin(...players);
  for (const line of await Promise.all(players.map(measure))) console.log(line);
  for (const { page } of players) await page.close();
}

async function measure(game) {
  await game.page.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    window.sizes = [];
    RTCDataChannel.prototype.send = function (frame) {
      window.sizes.push(frame.length);
      send.call(this, frame);
    };
  });
  const start = await game.state();
  for (let press = 0; press < PRESSES; press++)
    await Promise.all([game.press(press % 60 ? KEYS[press % 4] : "Space"), sleep(KEY_MS)]);
  const sizes = await game.page.evaluate(() => window.sizes);
  const seconds = ((await game.state()).timeMs - start.timeMs) / 1000;
  const all = sizes.reduce((sum, size) => sum + size);
  const [keys, own, framed] = [PRESSES, all - HEADER * sizes.length, all].map((count) =>
    Math.round(count / seconds),
  );
  return `A live match at ${keys} keys a second sends ${own} bytes a second, or ${framed} with Trystero's headers`;
}
