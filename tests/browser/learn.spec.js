// Lessons, puzzles and drills.

import { Tetris } from "../../www/node.js";
import { centre, fingers } from "./fingers.js";
import { SLOW, expect, test } from "./game.js";

const card = (game, name) => game.element.locator(".learn button", { hasText: name }).first();
const task = (game) => game.element.locator(".task");
const stars = (scope) => scope.locator(".stars .won");

/** From the menu or from Learn, presses a chapter and then one of its cards. */
async function choose(game, chapter, name) {
  await game.click("Learn");
  await card(game, chapter).click();
  await game.element.locator(".lessons button", { hasText: name }).click();
  await expect(task(game)).toBeVisible();
}

test("a lesson without holes tells of one as soon as it is made", async ({ game }) => {
  await game.open();
  await choose(game, "Clean stacking", "Make a step");
  await game.press("Space");
  await expect(task(game)).not.toContainText("There is a hole");
  await game.press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
  await expect(task(game)).toContainText("There is a hole under a block.");
  await game.click("Undo");
  await expect(task(game)).not.toContainText("There is a hole");
});

test("a lesson is missed, retried at once, and earns stars that are kept", async ({ game }) => {
  await game.open();
  await choose(game, "First steps", "Move it over");
  await expect(task(game)).toContainText("Clear 2 lines");
  await expect(task(game)).toContainText("Move right: →");
  await game.press("Space");
  await expect(game.heading("Not yet")).toBeVisible();
  await expect(game.element.getByText("It was the last move")).toBeVisible();
  await game.press("r");
  await game.solve();
  await expect(stars(game.element)).toHaveCount(2);
  await game.click("Again");
  await game.solve();
  await expect(stars(game.element)).toHaveCount(3);
  await game.press("Enter");
  await expect(task(game)).toContainText("Turn it");

  await game.revisit();
  await game.click("Learn");
  await expect(stars(card(game, "Move it over"))).toHaveCount(3);
  await expect(card(game, "First steps")).toContainText("1/6");
  expect((await game.stored()).recent).toEqual([]);
});

test("a missed spin says what was wrong", async ({ game }) => {
  await game.open();
  await choose(game, "Spins", "Your first T-spin");
  await game.press("Space");
  await expect(game.element.locator(".outcome")).toContainText("That was no spin.");
});

test("a hint leads piece by piece, says when the way is lost, and earns one star", async ({
  game,
}) => {
  await game.open();
  await choose(game, "Perfect clears", "Nothing left");
  await game.press("Space h");
  await expect(task(game)).toContainText("It cannot be done from here.");
  await game.press("u h");
  await expect(task(game)).toContainText("Hint: → ×2, Space");
  await game.press("ArrowRight ArrowRight Space");
  await expect(task(game)).toContainText("Hint: → (held), Space");
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  await game.solve();
  await expect(stars(game.element)).toHaveCount(1);
});

test("Show me plays the solution, earns nothing, and hands the puzzle back", async ({ game }) => {
  await game.open();
  await choose(game, "Spins", "Your first T-spin");
  await game.page.evaluate(() =>
    addEventListener("fourfall-clear", ({ detail }) => {
      window.shown = detail.lastLock;
    }),
  );
  await game.click("Show me");
  await expect(task(game)).toContainText("Your turn.", { timeout: 20_000 });
  expect(await game.page.evaluate(() => window.shown)).toMatchObject({ spin: "full", lines: 2 });
  expect(await game.state()).toMatchObject({ pieces: 0, piece: { kind: "T", rotation: 0 } });
  expect(await game.database()).toEqual({});
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  test("on a phone, the gestures that a hint names make a T-spin", async ({ game, page }) => {
    await game.open();
    await choose(game, "Spins", "Your first T-spin");
    await game.button("Hint").tap();
    await expect(task(game)).toContainText("Tap, Drag down all the way, Tap, Flick down");
    const touch = await fingers(page);
    const [x, y] = await centre(game.element.locator(".stage"));
    const tap = () => touch("Start", [[x, y]]).then(() => touch("End"));
    await tap();
    await touch.swipe([x, y - 220], [0, 440], 2400);
    await tap();
    await touch.swipe([x, y], [0, 120], 60);
    await expect(game.heading("Solved")).toBeAttached();
  });
});

test("puzzles get harder when solved and easier when skipped, and a link opens the same one", async ({
  game,
}) => {
  await game.open();
  await choose(game, "Puzzles", "Spin puzzles");
  await game.solve();
  await game.click("Next puzzle");
  await expect.poll(async () => (await game.state()).status, SLOW).toBe("playing");
  const start = await game.state();
  await game.solve();
  await expect(game.element).toContainText("The next one is at level 2.");
  const link = await game.copied("Copy link");
  await game.click("Next puzzle");
  await expect(task(game)).toContainText("level 2");
  const skipped = (await game.state()).board;
  await game.click("Skip");
  await expect.poll(async () => (await game.state()).board).not.toEqual(skipped);
  await expect(task(game)).toContainText("level 2");
  await game.click("Skip");
  await expect(task(game)).toContainText("level 1");

  const friend = await game.newTab();
  await friend.page.goto(link);
  await expect(task(friend)).toContainText("Make a T-spin double");
  expect((await friend.state()).board).toEqual(start.board);
  await friend.reload();
  await friend.solve();
});

test("a drill shows its shape, and a stray piece misses it", async ({ game }) => {
  await game.open();
  await choose(game, "Puzzles", "TKI drill");
  await expect(game.element.locator(".plan i")).toHaveCount(24);
  while (!(await game.heading("Not yet").count())) await game.press("Space");
  expect((await game.state()).pieces).toBeLessThan(6);
});

test("the trainer's card turns it on for that game alone", async ({ game }) => {
  await game.open();
  await game.click("Learn");
  await card(game, "Puzzles").click();
  await card(game, "Finesse trainer").click();
  await game.press("ArrowLeft ArrowRight ArrowLeft ArrowRight Space");
  await expect(game.element.locator(".advice")).toContainText("Fewer keys");
  expect((await game.stored()).settings.trainer).toBeUndefined();
});

test("a puzzle's link that is cut, or whose code does not come, says so", async ({
  game,
  page,
}) => {
  const text = Tetris.fromPuzzle({ board: ["XXX....XXX"], queue: "I", goal: "lines 1" }).replay();
  await game.open(`#puzzle=${text.slice(0, -9)}`);
  await expect(game.element.getByRole("alert")).toContainText("cut short");
  await page.route(/courses\./, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.evaluate((text) => {
    location.hash = `puzzle=${text}`;
  }, text);
  await expect(game.element.getByRole("alert")).toContainText("did not arrive");
  await page.evaluate((text) => {
    location.hash = `puzzle%3D${text}).`;
  }, text);
  await expect(task(game)).toContainText("Clear 1 line");
});

test("a hint follows a hold", async ({ game }) => {
  await game.open();
  await choose(game, "Stacking", "Steps for S and Z");
  await game.click("Hint");
  const outline = () => game.element.locator(".outline").innerHTML();
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  const before = await outline();
  await game.press("KeyC");
  await expect.poll(outline).not.toBe(before);
});
