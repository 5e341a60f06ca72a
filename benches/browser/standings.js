// How soon a site shows the standings of many sprints, and how long its page is held up meanwhile.

import init, { Tetris } from "../../www/node.js";

const RESULTS = 500;
const SETUP = { mode: "sprint", seed: 1 };

/** The same game, a little slower for each player. */
function links() {
  const model = new Tetris(SETUP);
  const moves = [];
  while (model.state().status === "playing") {
    moves.push(model.suggest());
    for (const action of moves.at(-1)) model.step(action);
  }
  return Array.from({ length: RESULTS }, (_, player) => {
    const tetris = new Tetris(SETUP);
    tetris.advance(player);
    for (const action of moves.flat()) {
      tetris.advance(60);
      tetris.step(action);
    }
    return `#result=Player${player}&replay=${tetris.replay()}`;
  });
}

async function timeToShow(challenge) {
  let longestMs = 0;
  const start = performance.now();
  const element = document.createElement("fourfall-standings");
  element.setAttribute("src", "results.txt");
  element.setAttribute("challenge", challenge);
  document.body.append(element);
  const rows = () => element.shadowRoot.querySelectorAll(".standings li").length;
  for (let last = start, isShown = false; !isShown; last = performance.now()) {
    isShown = rows() > 0;
    await new Promise(requestAnimationFrame);
    longestMs = Math.max(longestMs, performance.now() - last);
  }
  return { rows: rows(), ms: performance.now() - start, longestMs };
}

export async function standings(newGame) {
  await init();
  const game = await newGame();
  game.host.pages["results.txt"] = links().join("\n");
  await game.embed();
  const { rows, ms, longestMs } = await game.page.evaluate(timeToShow, new Tetris(SETUP).replay());
  console.log(
    `Standings of ${rows} sprints: ${ms.toFixed(0)} ms; the longest frame took ${longestMs.toFixed(0)} ms`,
  );
  await game.page.close();
}
