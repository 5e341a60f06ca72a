import { SIZE_LIMIT, gzippedSizes } from "../../scripts/size.js";
import { STILL, countWakes, expect, test, wakesWithin } from "./game.js";

test("Enter starts a game with no click, and another after it ends", async ({ game }) => {
  await game.openWith({ mode: "endless" });
  expect(await game.state()).toBeNull();
  await game.press("Enter");
  await game.lose();
  const first = await game.state();
  await expect(game.element.locator(".headline")).toHaveText(first.score.toLocaleString("en"));
  await game.element.evaluate((element) =>
    element.shadowRoot.getAnimations().forEach((one) => {
      one.pause();
      one.currentTime = 0;
    }),
  );
  await game.press("ArrowLeft Space Enter");
  expect((await game.state()).status).toBe("lost");
  await game.arrive();
  await game.press("Enter");
  expect(await game.state()).toMatchObject({ status: "playing", pieces: 0 });
});

test("every default key does its job", async ({ game }) => {
  await game.open();
  await game.start(STILL);
  const rotations = [];
  for (const key of ["ArrowUp", "x", "z", "a"]) {
    await game.press(key);
    rotations.push((await game.state()).piece.rotation);
  }
  expect(rotations).toEqual([1, 2, 1, 3]);
  await game.press("c ArrowLeft ArrowLeft ArrowRight Space Shift ArrowDown");
  const state = await game.state();
  expect(state).toMatchObject({ hold: "I", board: ["...OO.....", "...OO....."] });
  expect(state.piece.cells[0][1]).toBeLessThan(19);
  for (const [key, paused] of [
    ["Escape", true],
    ["p", false],
    ["p", true],
    ["Enter", false],
  ]) {
    await game.press(key);
    expect(await game.paused()).toBe(paused);
  }
});

test("a slip on R does not end a long game, and holding it retries", async ({ game, page }) => {
  await game.openStopped();
  await game.start(STILL);
  await game.key("keydown", "Space");
  await game.key("keydown", "KeyR");
  await page.clock.runFor(200);
  await game.key("keyup", "KeyR");
  await page.clock.runFor(1000);
  expect((await game.state()).pieces).toBe(1);
  await game.key("keydown", "KeyR");
  await page.clock.runFor(500);
  expect((await game.state()).pieces).toBe(0);
});

test("a menu or a paused game asks for no frame and no timer", async ({ game, page }) => {
  await countWakes(page);
  await game.open();
  expect(await wakesWithin(page, 300)).toBe(0);
  await game.start({ level: 6 });
  await expect.poll(() => page.evaluate(() => window.wakes)).toBeGreaterThan(2);
  await game.press("Escape");
  expect(await wakesWithin(page, 600)).toBe(0);
});

test("a failed load shows its cause, and a retry loads again", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(game.host.url);
  await expect(game.element.getByRole("alert")).toContainText("503");
  await game.press("Enter");
  await expect(game.button("Play stage 1-1")).toBeFocused();
});

test("a trap in the engine shows a message, and a retry plays again", async ({ game, page }) => {
  await game.open();
  await game.start(STILL);
  // A late repaint would spring the trap outside the game.
  await game.settle();
  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    // Thrown through the wasm stack, as a panic's trap is, with the game still borrowed.
    prototype.clearRect = new Proxy(prototype.clearRect, {
      apply(real) {
        prototype.clearRect = real;
        throw new WebAssembly.RuntimeError("unreachable");
      },
    });
  });
  await game.press("ArrowLeft");
  await expect(game.heading("The game stopped")).toBeVisible();
  await game.press("Enter Space");
  expect((await game.state()).pieces).toBe(1);
});

test("the smallest shell plays a game", async ({ game, page }) => {
  await page.clock.install();
  await page.goto(`${game.host.url}examples/smallest.html`);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  const alpha = (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3];
  await expect.poll(() => page.locator("canvas").evaluate(alpha)).toBe(255);
  await page.clock.pauseAt(Date.now() + 60_000);
  const pictureAfter = async (keys, ms) => {
    await game.press(keys);
    await page.clock.runFor(ms);
    return picture();
  };
  // The piece falls a row a second, so it falls in one of these two tries at most.
  const tries = [];
  for (let attempt = 0; attempt < 2; attempt++) {
    const before = await picture();
    const moved = await pictureAfter("ArrowLeft", 40);
    tries.push([moved === before, (await pictureAfter("ArrowRight", 40)) === before]);
  }
  expect(tries).toContainEqual([false, true]);
  const before = await picture();
  expect(await pictureAfter("F9", 1100)).not.toBe(before);
  await game.press("ArrowUp Space");
  await page.clock.runFor(50);
  expect(Number(await page.locator("output").textContent())).toBeGreaterThan(0);
});

test("all that is fetched before the first move fits the size limit", async ({
  game,
  host,
  page,
}) => {
  // The typeface is asked for once a game can be played, and here it never comes.
  await page.route("**/*.woff2", () => {});
  await game.open();
  // The first move waits for nothing more, so nothing more arrives.
  await page.route("**/*", () => {});
  await game.press("Enter");
  const sizes = gzippedSizes([...new Set(host.requests)]);
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  console.log(`${total} bytes gzipped`, sizes);
  expect(total).toBeLessThanOrEqual(SIZE_LIMIT);
  await game.press("Space");
  expect((await game.state()).pieces).toBe(1);
});

test("a ranked game is hidden while paused, and counts the player back in", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start();
  await page.clock.runFor(100);
  await game.key("keydown", "Escape");
  await expect(game.element.locator("canvas")).toBeHidden();
  const { timeMs } = await game.state();
  await game.button("Resume").click();
  await page.clock.runFor(1400);
  await expect(game.element.getByRole("timer")).toHaveText("1");
  await expect(game.element.locator("canvas")).toBeVisible();
  expect((await game.state()).timeMs).toBe(timeMs);
});

test("a pause in the frame of a drop shows the well after the drop", async ({ game }) => {
  await game.openStopped();
  await game.start({ mode: "zen", ...STILL });
  const before = await game.picture();
  await game.press("Space Escape");
  await expect(game.heading("Paused")).toBeVisible();
  expect(await game.picture()).not.toBe(before);
});
