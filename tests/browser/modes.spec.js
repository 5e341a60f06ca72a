import { STILL, expect, test } from "./game.js";
import { bestGame } from "./past.js";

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
  await game.click("Play Daily");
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
  await game.click("Play Daily");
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

test("under classic rules, the menu and the help show only what applies", async ({ game }) => {
  const topic = (name) => game.element.getByRole("group", { name });
  await game.openWith({ family: "classic" });
  await expect(game.element.locator(".for-keys")).toHaveText("← → move ↑ turn ↓ down");
  await expect(game.card("Sprint")).toContainText("Classic");
  await game.click("Options");
  const choices = game.element.locator("legend, .field > span");
  for (const [mode, ...shown] of [
    ["Sprint", "Lines", "Rules"],
    ["Endless", "Rules", "Starting level"],
  ]) {
    await game.click(mode);
    await expect(choices).toHaveText(["Mode", ...shown, "Your taps a second", "Seed"]);
  }
  await game.press("Escape");
  await game.button("How to play").click();
  await expect(topic("Controls")).toContainText("Soft drop↓");
  for (const name of ["Controls", "The game"])
    await expect(topic(name)).not.toContainText(/hard drop|hold|outline|T-spin/i);
  await expect(topic("Rules in force: Classic")).toContainText(/Previews1.*HoldOff/);
  await game.start(STILL);
  await game.press("Escape");
  await game.button("How to play").click();
  await expect(topic("Controls")).toContainText("Hard dropSpace");
});

test("each day's daily has its own best, and the attribute can ask for it", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-03-04T12:00:00Z" });
  await game.embed(`<fourfall-game mode="daily"></fourfall-game>`);
  await game.database(bestGame({ mode: "daily", day: 20260304 }));
  await game.reload();
  await expect(game.card("Daily")).toHaveCount(0);
  await expect(game.element.locator(".hero")).toContainText("Your best today is 9.00");
  await page.clock.setSystemTime("2026-03-05T00:00:01Z");
  await game.reload();
  await expect(game.element.locator(".hero")).not.toContainText("best");
  await game.button("Play Daily").click();
  expect(await game.state()).toMatchObject({ mode: "sprint", seed: 20260305 });
});

test("a daily that is taken up days later says its date", async ({ game, page }) => {
  await page.clock.install({ time: "2026-03-04T12:00:00Z" });
  await game.open();
  await game.start({ mode: "daily" });
  await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(0);
  await game.press("Space Escape");
  await page.clock.setSystemTime("2026-03-06T12:00:00Z");
  await game.reload();
  await expect(game.element.locator(".pause")).toContainText("2026-03-04");
});

test("a menu that is left open past midnight UTC moves on to the new daily", async ({
  game,
  page,
}) => {
  await game.openStopped();
  const today = game.element.locator(".day.today");
  await expect(today).toHaveText("W");
  await page.clock.fastForward("12:00:00");
  await expect(today).toHaveText("T");
});

test("rules stay with the mode that they were chosen for, and a card names its level", async ({
  game,
}) => {
  await game.open();
  await game.click("Options", "Marathon", "Classic");
  await game.element.getByRole("combobox", { name: "Starting level" }).selectOption("18");
  await game.click("Back");
  await expect(game.card("from level 18")).toHaveText([/Marathon/, /Classic/]);
  await game.playMode("Sprint");
  expect(await game.state()).toMatchObject({ mode: "sprint", rules: "modern" });
});

test("classic starts at level 29 on a typed seed, which holds for that game alone", async ({
  game,
}) => {
  await game.openWith({ mode: "endless", families: { endless: "classic" } });
  await game.click("Options");
  await game.element.getByLabel("Starting level").selectOption("29");
  await game.field("Seed").fill("12a");
  await game.click("Play Endless");
  await expect(game.notice).toContainText("A seed is a whole number from 0 to 4294967295");
  await game.field("Seed").fill(" １,234,567 ");
  await expect(game.element.getByText("This game will set no record")).toBeVisible();
  await game.click("Play Endless");
  expect(await game.state()).toMatchObject({ rules: "classic", level: 29, seed: 1_234_567 });
  await game.revisit();
  await game.click("Options");
  await expect(game.field("Seed")).toHaveValue("");
});

test("in Master a held turn enters with the piece, and the result is a grade", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start({ mode: "master", queue: "TT", level: 500 });
  await game.key("keydown", "KeyX");
  await page.clock.runFor(1200);
  expect(await game.state()).toMatchObject({ pieces: 1, grade: "9", piece: { rotation: 1 } });
  await game.key("keyup", "KeyX");
  await page.clock.runFor(1000);
  expect(await game.state()).toMatchObject({ pieces: 2, piece: { rotation: 0 } });
  while ((await game.state()).status === "playing") await page.clock.runFor(1000);
  await expect(game.element.locator(".headline")).toHaveText("Grade 9");
});
