import { STILL, expect, setHidden, test } from "./game.js";

const LEAVINGS = {
  "the window": (page) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  "the tab": (page) => setHidden(page, true).then(() => setHidden(page, false)),
  "the game": (page) => page.evaluate(() => document.activeElement.blur()),
};

for (const [what, leave] of Object.entries(LEAVINGS)) {
  test(`stuck keys: leaving ${what} pauses and releases everything`, async ({ game, page }) => {
    await game.openStopped();
    await game.start(STILL);
    await game.key("keydown", "ArrowLeft");
    await game.key("keydown", "ArrowDown");
    await leave(page);
    expect(await game.paused()).toBe(true);
    const { piece } = await game.state();
    await game.button("Resume").click();
    await page.clock.runFor(900);
    expect(await game.state()).toMatchObject({ piece });
    await game.key("keydown", "ArrowLeft");
    expect(await game.column()).toBe(piece.cells[0][0] - 1);
  });
}

/** Replaces the page's clock and frames, so that `window.playAt` can run any refresh rate. */
function installDisplay() {
  let now = 0;
  let frames = [];
  const timers = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (run) => frames.push(run);
  window.cancelAnimationFrame = () => {
    frames = [];
  };
  window.setTimeout = (run, ms) => {
    timers.set(run, now + ms);
    return run;
  };
  window.clearTimeout = (run) => timers.delete(run);
  window.playAt = (gaps, keys, endMs, options) => {
    const game = document.querySelector("fourfall-game");
    const waiting = [...keys];
    now = 0;
    game.start(options);
    for (let frame = 0; now < endMs; frame += 1) {
      now = Math.min(endMs, now + gaps[frame % gaps.length]);
      while (waiting[0]?.[0] <= now) {
        const [value, type, code] = waiting.shift();
        const event = new KeyboardEvent(type, { code, bubbles: true });
        game.shadowRoot.activeElement.dispatchEvent(
          Object.defineProperty(event, "timeStamp", { value }),
        );
      }
      for (const [run, due] of timers) if (due <= now && timers.delete(run)) run();
      for (const run of frames.splice(0)) run(now);
    }
    const { paused } = game;
    game.pause();
    return { ...game.state(), paused };
  };
}

async function display(game) {
  await game.open();
  await game.page.evaluate(installDisplay);
  return (...args) => game.page.evaluate((args) => window.playAt(...args), args);
}

test("refresh rate: the same timed keys give the same game at any rate", async ({ game }) => {
  const playAt = await display(game);
  const codes = ["ArrowLeft", "KeyX", "ArrowDown", "Space", "ArrowRight", "KeyZ", "KeyC"];
  const keys = Array.from({ length: 60 }, (_, n) => [
    [n * 311 + 7.3, "keydown", codes[n % 7]],
    [n * 311 + 30.3 + ((n * 67) % 270), "keyup", codes[n % 7]],
  ]).flat();
  const rates = [[1000 / 30], [1000 / 60], [1000 / 144], [1000 / 240], [3.1, 41.7, 16.2, 9.9, 87]];
  const games = [];
  for (const gaps of rates) games.push(await playAt(gaps, keys, 19_000.5, { seed: 3, level: 7 }));
  expect(games[0]).toMatchObject({ status: "playing", timeMs: 19_000 });
  expect(games[0].pieces).toBeGreaterThan(8);
  for (const other of games) expect(other).toEqual(games[0]);
});

test("refresh rate: a long stall pauses, and does not drop the piece", async ({ game }) => {
  const playAt = await display(game);
  const state = await playAt([16, 30_000], [], 30_016, { queue: "O" });
  expect(state).toMatchObject({ paused: true, pieces: 0, timeMs: 16 });
});

test("input order: a drop and a move in one frame keep their order", async ({ game }) => {
  const playAt = await display(game);
  const keys = [
    [20, "keydown", "Space"],
    [22, "keydown", "ArrowLeft"],
  ];
  const state = await playAt([16.7], keys, 40, { queue: "IO" });
  expect([state.board, state.piece.cells[0][0]]).toEqual([["...IIII..."], 3]);
});

test("layouts: keys go by position, whatever they type", async ({ game }) => {
  await game.open();
  const typed = [
    { key: "w" },
    { key: "y" },
    { key: "я" },
    { key: "Z", modifierCapsLock: true },
    { key: "Z", shiftKey: true },
  ];
  for (const init of typed) {
    await game.start(STILL);
    await game.key("keydown", "KeyZ", init);
    await game.key("keyup", "KeyZ", init);
    expect((await game.state()).piece.rotation).toBe(3);
  }
});

test("layouts: browser shortcuts are left to the browser", async ({ game }) => {
  await game.open();
  await game.start(STILL);
  const { piece } = await game.state();
  const shortcuts = [
    ["KeyR", { ctrlKey: true }],
    ["KeyC", { metaKey: true }],
    ["ArrowLeft", { altKey: true }],
    ["F5"],
  ];
  for (const [code, init] of shortcuts) expect(await game.key("keydown", code, init)).toBe(false);
  expect((await game.state()).piece).toEqual(piece);
});

test("scrolling: play never scrolls the page, and Tab always leaves", async ({ game, page }) => {
  await game.embed(`<fourfall-game></fourfall-game><a href="#">Next</a><p style="height: 5000px">`);
  await game.start(STILL);
  for (const code of ["ArrowDown", "ArrowUp", "ArrowLeft", "ArrowRight", "Space"]) {
    expect(await game.key("keydown", code)).toBe(true);
    expect(await game.key("keydown", code, { repeat: true })).toBe(true);
    await game.key("keyup", code);
  }
  await game.press("Space ArrowDown Tab");
  await expect(page.getByRole("link")).toBeFocused();
  expect([await game.paused(), await page.evaluate(() => scrollY)]).toEqual([true, 0]);
  const before = await game.state();
  await game.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await game.state()).toEqual(before);
});
