// What a live match sends, counted at the data channel.

import { setTimeout as sleep } from "node:timers/promises";
import { begin, invite, linger } from "../../tests/browser/friends.js";

const KEYS = ["ArrowLeft", "x", "ArrowRight", "z"];
const KEY_MS = 50;
const PRESSES = 300;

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
    window.sent = { own: 0, all: 0 };
    RTCDataChannel.prototype.send = function (frame) {
      // Our own bytes begin 34 after the channel's name.
      const name = String.fromCharCode(...frame).indexOf("play\0");
      if (name >= 0) window.sent.own += frame.length - name - 34;
      window.sent.all += frame.length;
      send.call(this, frame);
    };
  });
  const start = await game.state();
  for (let press = 0; press < PRESSES; press++)
    await Promise.all([game.press(press % 60 ? KEYS[press % 4] : "Space"), sleep(KEY_MS)]);
  const { own, all } = await game.page.evaluate(() => window.sent);
  const seconds = ((await game.state()).timeMs - start.timeMs) / 1000;
  const rate = (count) => Math.round(count / seconds);
  return `A live match at ${rate(PRESSES)} keys a second sends ${rate(own)} bytes a second, or ${rate(all)} with Trystero's headers`;
}
