import { readFileSync } from "node:fs";
import { Tetris } from "../../www/node.js";
import { countWakes, expect, test, wakesWithin } from "./game.js";

test("a hint outlines a placement, and its keys put the piece there", async ({ game }) => {
  await game.open();
  await game.start({
    mode: "zen",
    queue: "ISZSZS",
    board: Array(13).fill("XXXXXXXXX."),
    custom: { gravity: "off", hold: false },
    handling: { das: 500 },
  });
  await expect(game.button("Hint")).toBeVisible();
  await game.press("h");
  await expect(game.element.locator(".advice")).toHaveText("Hint: ↑, → (held), Space");
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  await game.press("ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await expect(game.element.locator(".outline i")).toHaveCount(0);
  expect((await game.state()).lines).toBe(4);
  await game.start();
  expect(await game.key("keydown", "KeyH")).toBe(false);
});

test("the demo plays until a game starts, but not off screen or under reduced motion", async ({
  game,
  page,
}) => {
  await countWakes(page);
  await game.embed(`<fourfall-game demo></fourfall-game><p style="height: 3000px">`);
  const first = await game.picture();
  await expect.poll(() => game.picture()).not.toBe(first);
  expect(await game.state()).toBeNull();
  const expectStill = () => expect.poll(() => wakesWithin(page, 600)).toBe(0);
  await page.evaluate(() => scrollTo(0, 2000));
  await expectStill();
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => wakesWithin(page, 200)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectStill();
  await game.button("Play").click();
  expect(await game.state()).toMatchObject({ mode: "endless", pieces: 0 });
});

test("versus: the bot buries an idle player, and the game keeps its replay", async ({
  game,
  page,
}) => {
  test.slow();
  await game.openStopped();
  await game.click("Versus", "5", "First to 1", "Play level 5");
  await expect(game.element.getByRole("timer")).toHaveText("3");
  await page.clock.runFor(45_000);
  await expect(game.heading("The bot wins")).toBeAttached();
  const state = await game.state();
  expect(state.board.at(-1)).toMatch(/^X*\.X*$/);
  const { recent, records } = await game.stored();
  expect([recent[0].replay, records]).toEqual([await game.replay(), []]);
});

test("versus: a saved match comes back with its opponent, and a win is a record", async ({
  game,
}) => {
  const games = JSON.parse(readFileSync("tests/data/stored/games-1.json", "utf8"));
  await game.open();
  await game.database({ games });
  await game.revisit();
  expect([await game.state(), await game.paused()]).toMatchObject([
    { mode: "versus", pieces: 1, timeMs: 5000 },
    true,
  ]);

  const opponent = Tetris.fromReplay(games.data[0].opponent);
  opponent.receiveGarbage(50);
  games.data[0].opponent = opponent.replay();
  await game.database({ games });
  await game.revisit();
  await game.press("Enter");
  await expect(game.heading("You win")).toBeAttached({ timeout: 10_000 });
  expect((await game.stored()).records).toMatchObject([{ mode: "versus", goal: 2 }]);
  await expect(game.element.getByText("Level 2 is beaten.")).toBeAttached();
  await game.click("Play level 3");
  expect(await game.state()).toMatchObject({ pieces: 0, opponent: { status: "playing" } });
  await game.press("Escape");
  await game.click("Menu", "Versus");
  await expect(game.button("2 beaten")).toBeVisible();
  await expect(game.button("Play level 3")).toBeVisible();
});

test("the example bot clears lines", async ({ game, page }) => {
  await page.goto(`${game.host.url}examples/bot.html`);
  await expect
    .poll(async () => Number(await page.locator("output").textContent()), { timeout: 20_000 })
    .toBeGreaterThan(2);
});

test("a hint that is asked for between pieces comes with the next piece", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start({ rules: "classic", mode: "zen", level: 19 });
  while ((await game.state()).piece) await page.clock.runFor(100);
  await game.key("keydown", "KeyH");
  await page.clock.runFor(400);
  await expect(game.element.locator(".outline i")).toHaveCount(4);
});

test("versus is league at first, and the bot takes a pace apart from its level", async ({
  game,
}) => {
  await game.open();
  await game.click("Versus");
  await expect(game.button("League")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("3")).toContainText(/1\.15\/s\d+\/min/);
  await game.element.getByLabel("Pace").selectOption("2.50");
  await expect(game.button("3")).toContainText("2.50/s");
  await expect(game.element.getByText("No record")).toBeVisible();
  await game.click("Play level 1");
  expect(Tetris.fromReplay(await game.replay()).setup()).toMatchObject({
    rules: "league",
    seats: [{}, { skill: 1, msPerPiece: 400 }],
  });
});
