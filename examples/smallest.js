import init, { Tetris } from "../pkg/fourfall.js";

await init();
const tetris = new Tetris();
const ctx = /** @type {CanvasRenderingContext2D} */ (
  document.querySelector("canvas")?.getContext("2d")
);
const score = /** @type {HTMLOutputElement} */ (document.querySelector("output"));

addEventListener("keydown", (event) => {
  const action = { ArrowLeft: 1, ArrowRight: 2, ArrowUp: 3, Space: 4 }[event.code];
  if (!action) return;
  event.preventDefault();
  tetris.step(action);
});

let dropCounter = 0;
let lastTime = performance.now();

requestAnimationFrame(function frame(time) {
  dropCounter += time - lastTime;
  lastTime = time;
  if (dropCounter >= 1000) {
    tetris.step(0);
    dropCounter = 0;
  }
  tetris.draw(ctx);
  score.value = String(tetris.score());
  requestAnimationFrame(frame);
});
