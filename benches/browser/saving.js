// What a lock and its save cost the main thread, in a long game against a short one.

import init, { Action, Tetris } from "../../www/node.js";
import { meter, percentile } from "./page.js";

const MINUTES = [10, 600];
const ROUNDS = 9;
const LOCKS = 100;

/** Two pieces and seven presses a second. */
function zenGame(minutes) {
  const { PressLeft, ReleaseLeft, RotateCw, HardDrop, PressRight, ReleaseRight, Hold } = Action;
  const actions = [PressLeft, ReleaseLeft, RotateCw, HardDrop, PressRight, ReleaseRight, Hold];
  actions.push(Action.RotateCcw, HardDrop);
  const tetris = new Tetris({ mode: "zen", seed: 1 });
  for (let input = 0; input < minutes * 60 * actions.length; input++) {
    tetris.advance(111);
    tetris.step(actions[input % actions.length]);
  }
  return tetris.replay();
}

async function resumed(game, replay) {
  await game.open();
  const data = { id: "long", date: Date.now(), plan: { setup: { mode: "zen", seed: 1 } }, replay };
  await game.database({ "saved/long": { version: 3, data } });
  await game.revisit();
  await game.resume();
  return { game, read: await meter(game.page), costs: [] };
}

/** Each lock waits for a frame, so that its save is written on its own. */
async function lockPieces(element, count) {
  const before = element.state().pieces;
  for (let lock = 0; lock < count; lock++) {
    for (const type of ["keydown", "keyup"])
      element.shadowRoot.firstChild.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
    await new Promise(requestAnimationFrame);
  }
  if (element.state().pieces - before < count) throw new Error("The pieces did not lock.");
}

export async function saving(newGame) {
  await init();
  const games = [];
  for (const minutes of MINUTES) games.push(await resumed(await newGame(), zenGame(minutes)));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { game, read, costs } of games) {
      await game.resume();
      await game.page.waitForFunction(() => !document.querySelector("fourfall-game").paused);
      const before = await read();
      await game.element.evaluate(lockPieces, LOCKS);
      costs.push(((await read()) - before) / LOCKS);
      await game.element.evaluate((element) => element.pause());
    }
  }
  const [short, long] = games.map(({ costs }) => percentile(costs, 50));
  console.log(
    `A lock and its save: ${long.toFixed(2)} ms after ten hours, ${(long / short).toFixed(2)} × that after ten minutes`,
  );
  for (const { game } of games) await game.page.close();
}
