import { expect, test } from "./game.js";

const MENU = [
  ["Marathon", { mode: "marathon", rules: "modern" }],
  ["Sprint", { mode: "sprint", level: 1 }],
  ["Ultra", { mode: "ultra", level: 1 }],
  ["Dig", { mode: "dig", board: Array(10).fill(expect.any(String)) }],
  ["Zen", { mode: "zen" }],
  ["Daily", { mode: "sprint", seed: 20260304 }],
];

for (const [name, expected] of MENU) {
  test(`${name} starts from its tile, and then from Play`, async ({ game }) => {
    await game.openStopped();
    await game.playMode(name);
    expect(await game.state()).toMatchObject(expected);
    await game.revisit();
    await game.button(`Play ${name}`).click();
    expect(await game.state()).toMatchObject(expected);
  });
}

test("a countdown holds the clock, charges DAS, and keeps a hold and a turn", async ({
  game,
  page,
}) => {
  await game.page.clock.install({ time: "2026-03-04T12:00:00Z" });
  await game.embed(`<fourfall-game mode="daily"></fourfall-game>`);
  await game.page.clock.pauseAt("2026-03-04T12:10:00Z");
  await game.playMode("Daily");
  const before = await game.state();
  await expect(game.element.getByRole("timer")).toHaveText("3");
  for (const code of ["ArrowLeft", "KeyX", "KeyC", "Space"]) await game.key("keydown", code);
  await page.clock.runFor(1499);
  expect(await game.state()).toEqual(before);
  await page.clock.runFor(160);
  expect(await game.state()).toMatchObject({
    hold: before.piece.kind,
    pieces: 0,
    piece: { rotation: 1 },
  });
  expect(await game.column()).toBe(0);
  await game.key("keydown", "KeyR");
  expect(await game.state()).toEqual(before);
});

test("a finished sprint shows its time to the millisecond, and its figures", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start({ mode: "sprint", goal: 4, queue: "IIII", custom: { width: 4 } });
  for (let piece = 0; piece < 4; piece++) {
    await page.clock.runFor(1001);
    await game.key("keydown", "Space");
  }
  await page.clock.runFor(50);
  const results = game.element.getByRole("region", { name: "Finished" });
  await expect(results).toContainText("One tip");
  await expect(results).not.toContainText("Keys/piece");
  await game.arrive();
  await game.click("Figures and review");
  await expect(results).toContainText(
    /4\.00.*Pieces\/s1\.00Keys\/piece1\.00.*through the game.*0:04\.004.*Singles4/,
  );
});

test("an unfinished daily shows how far it got, and copies", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: "2026-03-04T23:30:00-05:00" });
  await game.embed(`<fourfall-game mode="daily"></fourfall-game>`);
  await game.playMode("Daily");
  await page.clock.runFor(1600);
  await game.lose();
  await game.button("Copy result").click();
  await expect(game.notice).toHaveText("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("Fourfall daily 2026-03-05: 0 of 40");
  expect((await game.stored()).records).toEqual([]);
});

test("ultra ends at two minutes, and sets a record", async ({ game, page }) => {
  await game.openStopped();
  await game.start({ mode: "ultra" });
  await game.key("keydown", "Space");
  // Left alone in the middle, the pieces would top out first.
  for (const side of ["ArrowLeft", "ArrowRight"]) {
    await game.key("keydown", side);
    await page.clock.runFor(60_500);
  }
  expect(await game.state()).toMatchObject({ status: "won", timeMs: 120_000 });
  await expect(game.element.getByText("New best")).toBeAttached();
});

test("zen at speed zero never moves, and never ends", async ({ game, page }) => {
  await game.openStopped();
  await game.click("Options", "Zen");
  await game.element.getByLabel("Speed").selectOption("Speed 0");
  await game.click("Play Zen");
  const { piece } = await game.state();
  await page.clock.runFor(60_000);
  expect((await game.state()).piece).toEqual(piece);
  for (let drop = 0; drop < 30; drop++) await game.key("keydown", "Space");
  expect(await game.state()).toMatchObject({ status: "playing", pieces: 30 });
});

test("classic starts at the chosen level", async ({ game }) => {
  await game.open();
  await game.click("Options", "Classic");
  await game.element.getByLabel("Starting level").selectOption("18");
  await game.click("Play Endless");
  expect(await game.state()).toMatchObject({ rules: "classic", level: 18, canHold: false });
});

test("the custom form shapes the game, adjusts a bad value, and sets no record", async ({
  game,
}) => {
  await game.open();
  await game.click("Options", "Custom", "Modern rules…");
  await game.element.getByRole("button", { name: /^Glass/ }).click();
  await game.field("Well width").fill("6");
  await game.field("Well height").fill("99");
  await game.field("Hold").check();
  await expect(game.field("Well height")).toHaveValue("30");
  await expect(game.notice).toContainText("from 10 to 30, so it is now 30");
  await game.press("Escape Enter");
  expect(await game.state()).toMatchObject({ rules: "glass", width: 6, height: 30, canHold: true });
  await game.lose();
  expect((await game.stored()).records).toEqual([]);
  await expect(game.element.getByText("No record: the rules were changed.")).toBeAttached();
});

test("only a standard game enters a table", async ({ game }) => {
  await game.open();
  const custom = { previews: 6 };
  for (const options of [
    { seed: 1 },
    { custom },
    { queue: "I" },
    { mode: "marathon", goal: 1 },
    {},
  ]) {
    await game.start(options);
    await game.lose();
  }
  expect((await game.stored()).records).toMatchObject([{ rules: "modern", mode: "endless" }]);
});

test("a look at another mode in Options leaves the menu as it was", async ({ game }) => {
  await game.open();
  await game.click("Options", "Master");
  await game.reload();
  await expect(game.button("Play Master")).toBeVisible();
  await game.click("Back");
  await game.card("Classic").click();
  await game.click("Seed, tap rate and counters…");
  await expect(game.button("Sprint")).toHaveCount(0);
  await game.click("Back", "Back");
  await expect(game.button("Play stage 1-1")).toBeVisible();
});

test("Settings has the counters of any mode", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Counters");
  await game.element.getByRole("combobox", { name: "Mode" }).selectOption("Classic");
  await game.element.locator(".chips button", { hasText: /charge/i }).click();
  expect(Object.keys((await game.stored()).settings.counters)).toEqual(["endless-classic"]);
});
