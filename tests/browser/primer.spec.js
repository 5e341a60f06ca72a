// The first minute on a phone.

import { readFileSync } from "node:fs";
import { fingers } from "./fingers.js";
import { expect, test } from "./game.js";

test.use({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });

async function gestures(page) {
  const touch = await fingers(page);
  return {
    drag: () => touch.swipe([200, 490], [-80, 0], 400),
    tap: () => touch.swipe([200, 490], [0, 0], 40),
    up: () => touch.swipe([200, 700], [0, -150], 600),
    down: () => touch.swipe([200, 200], [0, 200], 80),
  };
}

const stepOf = (game) => game.element.locator(".primer [role=status]");

test("a first game teaches four gestures, waits for each, and never asks again", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Endless").tap();
  const { drag, tap, up, down } = await gestures(page);
  await down();
  for (const [words, gesture] of [
    ["Drag to move1 of 4", drag],
    ["Tap to turn2 of 4", tap],
    ["Swipe up to hold3 of 4", up],
    ["Flick down fast to drop4 of 4", down],
  ]) {
    await expect(stepOf(game)).toHaveText(words);
    expect(await game.state()).toMatchObject({ timeMs: 0, pieces: 0 });
    await gesture();
  }
  await expect(stepOf(game)).toBeHidden();
  await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(0);
  expect((await game.state()).pieces).toBe(1);
  await game.reload();
  await game.start();
  await expect(stepOf(game)).toBeHidden();
});

test("buttons are one tap away, and the time spent reading is never played", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.playMode("Marathon");
  await page.clock.runFor(30_000);
  await game.button("Use buttons instead").tap();
  await page.clock.runFor(100);
  await expect(game.button("Hard drop")).toBeVisible();
  await game.button("Pause").tap();
  expect((await game.state()).timeMs).toBeLessThanOrEqual(100);
  await game.button("Use gestures").tap();
  await game.button("How to play").tap();
  await expect(game.element.locator("dl").first()).toContainText("Hard dropFlick down");
});

test("classic rules teach only the gestures that they have", async ({ game, page }) => {
  await game.open();
  await game.playMode("Classic");
  const { drag, tap } = await gestures(page);
  await drag().then(tap);
  await expect(stepOf(game)).toHaveText("Drag down to lower3 of 3");
});

test("a player from the first release keeps the buttons", async ({ game }) => {
  const { records } = JSON.parse(
    readFileSync("tests/data/stored/database-1.json", "utf8"),
  ).documents;
  await game.open();
  await game.database({ records });
  await game.reload();
  await game.button("Play Endless").tap();
  await expect(game.button("Hard drop")).toBeVisible();
  await expect(stepOf(game)).toBeHidden();
});

test("a scroll that starts on a slider leaves it alone", async ({ game, page }) => {
  await page.setViewportSize({ width: 240, height: 320 });
  await game.open();
  await game.click("Settings", "Sound");
  const slider = game.field("Effects volume");
  await slider.scrollIntoViewIfNeeded();
  const { x, y } = await slider.boundingBox();
  const touch = await fingers(page);
  await touch.swipe([x + 10, y + 20], [6, -90], 300);
  await expect(slider).toHaveValue("70");
});

test("on the first stage, the four gestures end in a cleared line", async ({ game, page }) => {
  await game.open();
  await game.button("Play stage 1-1").tap();
  const { drag, tap, up, down } = await gestures(page);
  for (const [place, gesture] of [drag, tap, up, down].entries()) {
    await expect(stepOf(game)).toContainText(`${place + 1} of 4`);
    await gesture();
  }
  await expect.poll(async () => (await game.state()).lines).toBe(1);
});
