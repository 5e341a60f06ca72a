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

test("Ctrl+Z undoes on a Russian layout, and a German one keeps its own Z", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("Space Space");
  await game.key("keydown", "KeyZ", { key: "я", ctrlKey: true });
  expect((await game.state()).pieces).toBe(1);
  await game.key("keydown", "KeyY", { key: "z", ctrlKey: true });
  expect((await game.state()).pieces).toBe(0);
});

test("keepCharge lets the side that stayed held go on at once", async ({ game, page }) => {
  await game.openStopped();
  await game.click("Settings", "Handling");
  await game.field("Keep the charge of a side that stays held").check();
  await game.start({ ...STILL, queue: "O", handling: { das: 100, arr: 0 } });
  await game.key("keydown", "ArrowRight");
  await page.clock.runFor(150);
  await game.key("keydown", "ArrowLeft");
  expect(await game.column()).toBe(7);
  await game.key("keyup", "ArrowLeft");
  expect(await game.column()).toBe(8);
});

test("a side that is held through Resume or Retry counts", async ({ game, page }) => {
  await game.openStopped();
  await game.start({ ...STILL, mode: "sprint" });
  for (const code of ["Escape", "ArrowLeft", "KeyP"]) await game.key("keydown", code);
  await page.clock.runFor(400);
  expect(await game.column()).toBe(0);
  await game.key("keydown", "KeyR");
  await page.clock.runFor(400);
  expect([(await game.state()).timeMs < 500, await game.column()]).toEqual([true, 0]);
});

test("a held Esc goes back once, and after Tab the next key finds the game", async ({
  game,
  page,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Escape");
  await game.button("Settings").click();
  await expect(game.heading("Settings")).toBeVisible();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await expect(game.heading("Paused")).toBeVisible();
  await game.press("Enter");
  await page.evaluate(() => document.activeElement.blur());
  await expect(game.button("Resume").locator("kbd")).toBeHidden();
  await game.press("Enter");
  await expect(game.button("Resume").locator("kbd")).toBeVisible();
  await game.press("Enter");
  await expect.poll(() => game.paused()).toBe(false);
});

test("Ctrl+Z undoes, Ctrl+Y redoes, and Space on the seek bar plays", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("Space Space Control+z Control+z Control+y");
  expect((await game.state()).pieces).toBe(1);
  await game.lose();
  await game.button("Watch").click();
  await game.button("Previous piece").click();
  const { timeMs } = await game.state();
  await game.field("Time in the replay").press("Space");
  await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(timeMs);
});

test("Shift with no code holds, Cmd leaves no key stuck, and a stamp of 0 is now", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start(STILL);
  await game.key("keydown", "", { key: "Shift" });
  await game.key("keydown", "ArrowLeft");
  await game.key("keyup", "MetaLeft", { key: "Meta" });
  await page.clock.runFor(900);
  expect([(await game.state()).hold, await game.column()]).toEqual(["T", 3]);
  await game.element.evaluate((element) => {
    for (const type of ["keydown", "keyup"]) {
      const event = new KeyboardEvent(type, { code: "ArrowRight", bubbles: true });
      element.shadowRoot.activeElement.dispatchEvent(
        Object.defineProperty(event, "timeStamp", { value: 0 }),
      );
    }
  });
  await page.clock.runFor(900);
  expect(await game.column()).toBe(4);
});
