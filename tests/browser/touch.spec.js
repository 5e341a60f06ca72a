import { centre, fingers } from "./fingers.js";
import { STILL, expect, test } from "./game.js";

test.use({
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
});

const TAUGHT = ["drag", "tap", "flickUp", "flickDown"];
const WIDE = { ...STILL, queue: "OOO", custom: { ...STILL.custom, width: 16 } };

test("ten quick taps give ten moves and no zoom", async ({ game, page }) => {
  await page.clock.install();
  await game.openWith({ touch: "buttons" });
  await game.start({ ...WIDE, handling: { das: 500 } });
  await game.press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
  const touch = await fingers(page);
  const right = await centre(game.button("Move right"));
  for (let tap = 0; tap < 10; tap++) await Promise.all([touch("Start", [right]), touch("End")]);
  expect([await game.column(), await page.evaluate(() => visualViewport.scale)]).toEqual([10, 1]);
});

test("taps that go on after the last piece press nothing, until the finger has rested", async ({
  game,
  page,
}) => {
  await game.openWith({ touch: "buttons" });
  await game.click("Play stage 1-1");
  // The results stay on their way for as long as the test needs.
  await game.element.locator(".overlay").evaluate((overlay) => {
    overlay.style.animationPlayState = "paused";
  });
  await game.lose("Not this time");
  const touch = await fingers(page);
  const stats = await centre(game.button("Stats"));
  const tapAfter = (ms) => touch("Start", [stats], ms).then(() => touch("End"));
  await tapAfter(0);
  await game.arrive();
  for (let tap = 0; tap < 4; tap++) await tapAfter(400);
  await expect(game.heading("Not this time")).toBeVisible();
  await tapAfter(800);
  await expect(game.element.locator(".detail")).toContainText("Pieces");
});

test("a held button repeats while a second finger turns", async ({ game, page }) => {
  await game.openWith({ touch: "buttons" });
  await game.start(STILL);
  const touch = await fingers(page);
  const left = await centre(game.button("Move left"));
  const turn = await centre(game.button("Turn clockwise"));
  await touch("Start", [left]);
  await touch("Start", [left, turn]);
  await expect
    .poll(async () => (await game.state()).piece)
    .toMatchObject({ rotation: 1, cells: { 0: [0, 18] } });
});

test("stuck keys: a cancelled touch pauses, and nothing stays held", async ({ game, page }) => {
  await page.clock.install();
  await game.openWith({ touch: "buttons" });
  await game.start({ ...WIDE, handling: { das: 500, arr: 500 } });
  const touch = await fingers(page);
  await touch("Start", [await centre(game.button("Move left"))]);
  await touch("Cancel");
  await expect(game.heading("Paused")).toBeVisible();
  const column = await game.column();
  await game.button("Resume").tap();
  const { timeMs } = await game.state();
  // A button that was still held would repeat in this time.
  await page.clock.runFor(2000);
  // Turning an O changes nothing, but brings the game's clock up to date.
  await game.press("x");
  expect((await game.state()).timeMs).toBeGreaterThanOrEqual(timeMs + 2000);
  expect(await game.column()).toBe(column);
});

test("gestures drag, tap, drop and hold, and a drifting flick keeps its column", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.vibrate = () => {
      window.buzzed = true;
    };
  });
  await game.openWith({ taught: TAUGHT, haptics: true, wantsDetail: true });
  await game.start({ ...STILL, queue: "TOI" });
  await expect(game.button("Move left")).toBeHidden();
  const touch = await fingers(page);
  const cell = await game.element
    .locator(".stage")
    .evaluate((stage) => parseFloat(stage.style.getPropertyValue("--cell")));
  await touch.swipe([200, 300], [-2.3 * cell, 4], 400);
  await touch.swipe([200, 300], [0, 3.3 * cell], 900);
  expect((await game.state()).piece.cells[0]).toEqual([1, 16]);
  await touch("Start", [[200, 400]]);
  for (const x of [200 + 1.2 * cell, 200]) await touch("Move", [[x, 400]], 200);
  await touch("Move", [[200, 330]], 400);
  await touch("End");
  expect((await game.state()).hold, "a drag that drifts upward").toBe(null);
  await touch.swipe([200, 300], [0, 0], 40);
  expect((await game.state()).piece.rotation).toBe(1);
  await touch.swipe([200, 500], [10, -150], 80);
  await touch.swipe([200, 200], [2.2 * cell, 260], 80);
  expect(await game.state()).toMatchObject({ hold: "T", board: ["....OO....", "....OO...."] });
  await expect.poll(() => page.evaluate(() => window.buzzed)).toBe(true);
  while ((await game.state()).status === "playing") await touch.swipe([200, 200], [0, 260], 80);
  await expect(game.heading("Game over")).toBeVisible();
  await expect(game.element.locator(".detail")).toContainText("Pieces/s");
  await expect(game.element.locator(".detail")).not.toContainText("Keys/piece");
});

for (const [width, height, box, where] of [
  [390, 844, [40, 45], "above the well"],
  [320, 568, [275, 110], "to its right"],
  [844, 390, [285, 60], "to its left"],
]) {
  test(`a tap on the hold's box holds, when that is ${where}`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    await game.openWith({ taught: TAUGHT });
    await game.start(STILL);
    await page.touchscreen.tap(...box);
    await page.touchscreen.tap(width / 2, box[1] + 100);
    expect(await game.state()).toMatchObject({ hold: "T", piece: { kind: "O", rotation: 1 } });
  });
}

test("a tap beside the canvas turns the piece, and a tap on a tool does not", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 760, height: 360 });
  await game.openWith({ taught: TAUGHT });
  await game.start(STILL);
  await game.button("Mute").tap();
  expect((await game.state()).piece.rotation).toBe(0);
  await page.touchscreen.tap(20, 200);
  expect((await game.state()).piece.rotation).toBe(3);
});

for (const [width, height] of [
  [390, 760],
  [760, 360],
]) {
  test(`at ${width} × ${height}, targets are 44 px, on the screen, and mirror for the left hand`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.openWith({ touch: "buttons" });
    const expectTargets = async () => {
      const boxes = await game.element
        .locator("button:visible, select:visible, label:visible")
        .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBeGreaterThan(5);
      expect(
        boxes.filter(
          (box) => box.width < 44 || box.height < 44 || box.left < 0 || box.right > width,
        ),
      ).toEqual([]);
    };
    await expectTargets();
    await game.button("Settings").tap();
    await game.button("Touch").tap();
    await game.field("Left-handed buttons").check();
    await expectTargets();
    await game.start(STILL);
    await expectTargets();
    expect((await centre(game.button("Move left")))[0]).toBeGreaterThan(width / 2);
  });
}
