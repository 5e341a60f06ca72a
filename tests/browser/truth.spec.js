// What the game says is so.

import { STILL, expect, test } from "./game.js";

const record = (fields) => ({
  version: 2,
  data: {
    id: "1",
    date: 1,
    rules: "modern",
    mode: "endless",
    score: 1e6,
    lines: 0,
    level: 1,
    pieces: 9,
    timeMs: 9000,
    ...fields,
  },
});

async function practise(game, options) {
  await game.start({ mode: "practice", queue: "TIOLJS", handling: { das: 500 }, ...options });
  return game.element.locator(".advice");
}

test("a rank counts what another tab has scored since, and nothing is no best", async ({
  game,
}) => {
  await game.open();
  await game.start();
  await game.database({ "best/1": record() });
  await game.lose();
  await expect(game.element.getByText("Number 2 in your records")).toBeAttached();

  await game.start({ mode: "marathon", level: 20 });
  await expect(game.element.getByText("No record: nothing was scored.")).toBeAttached({
    timeout: 20_000,
  });
});

test("a number is taken when it is whole, and says how it was adjusted", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Handling");
  await game.field("Delay before repeat (DAS, ms)").selectText();
  await game.press("6 0 0");
  expect((await game.stored()).settings).toEqual({});
  await game.press("Tab Tab 1 6 . 7 Enter");
  await expect(game.notice).toContainText("so it is now 17");
  await expect(game.field("Delay before repeat (DAS, ms)")).toHaveValue("500");
  expect((await game.stored()).settings).toEqual({ das: 500, arr: 17 });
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
  await game.database({ "best/1": record({ mode: "daily", day: 20260304 }) });
  await game.reload();
  await expect(game.card("Daily")).toContainText("Your best today is 9.00");
  await page.clock.setSystemTime("2026-03-05T00:00:01Z");
  await game.reload();
  await expect(game.card("Daily")).not.toContainText("best");
  await game.button("Play Daily").click();
  expect(await game.state()).toMatchObject({ mode: "sprint", seed: 20260305 });
});

test("records show the level that each game started from", async ({ game }) => {
  await game.open();
  await game.start({ level: 7 });
  await game.lose();
  await game.press("Escape");
  await game.click("Progress", "Records");
  await expect(game.element.getByRole("listitem")).toContainText("from level 7");
});

test("the trainer gives back the piece that its advice is for", async ({ game }) => {
  await game.openWith({ trainer: true });
  const advice = await practise(game);
  await game.press("c ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await expect(advice).toContainText("Fewer keys");
  expect(await game.state()).toMatchObject({ pieces: 0, hold: "T", piece: { kind: "I" } });
});

test("a hold brings a fresh hint, and a classic hint holds Down", async ({ game }) => {
  await game.open();
  const advice = await practise(game, { queue: "OISZSZS", board: Array(9).fill("XXXXXXXXX.") });
  await game.press("h");
  await expect(advice).toContainText("Hint");
  await game.press("c");
  await expect(advice).toHaveText("Hint: ↑, → (held), Space");
  await practise(game, { rules: "classic" });
  await game.press("h");
  await expect(advice).toHaveText(/^Hint: [^↓]*↓ \(held\)$/);
});

test("a stray letter or a blocked entry is refused, whatever it is for", async ({ game }) => {
  await game.open();
  await practise(game);
  await game.press("e");
  await game.field("Queue").fill("TQZ");
  await game.button("Copy fumen").click();
  await expect(game.notice).toContainText('not "Q"');
  const { encoder, Field } = (await import("tetris-fumen")).default;
  const code = encoder.encode([{ field: Field.create("_XXXXXXXXX".repeat(22)) }]);
  await game.field("Paste a fumen code or its link").fill(code);
  await game.button("Load fumen").click();
  await expect(game.notice).toContainText("no room");
  await game.element.evaluate((element, code) => element.setAttribute("fumen", code), code);
  await expect(game.element.getByRole("alert")).toContainText("no room");
});

test("Esc cancels a binding, Meta is refused, and Enter always resumes", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Keys");
  await game.button("Add a key for Retry").click();
  await game.press("Meta");
  await expect(game.notice).toContainText("keeps that key");
  await game.press("Escape");
  await expect(game.button("Add a key for Retry")).toHaveText("+");
  expect((await game.stored()).settings).toEqual({});
  await game.button("Add a key for Retry").click();
  await game.press("Enter");
  expect((await game.stored()).settings).toEqual({ keys: { retry: ["KeyR", "Enter"] } });
  await game.start({ ...STILL, mode: "sprint" });
  await game.press("Space Escape Enter");
  expect([(await game.state()).pieces, await game.paused()]).toEqual([1, false]);
});

test("a take-over keeps its level, and then takes any gravity", async ({ game }) => {
  await game.open();
  await game.start({
    queue: "I".repeat(10) + "O".repeat(20),
    custom: { width: 4, gravity: "off" },
  });
  await game.lose();
  const { timeMs } = await game.state();
  await game.button("Watch").click();
  await game.field("Time in the replay").fill(String(timeMs));
  await game.button("Take over").click();
  const { level, pieces } = await game.state();
  expect(level).toBe(2);
  await game.press("u u e");
  await game.element.getByLabel("Gravity").selectOption("Level 20");
  await game.button("Play from here").click();
  await expect.poll(async () => (await game.state()).pieces).toBeGreaterThan(pieces - 2);
});

test("the mute box follows its key", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Sound");
  await expect(game.field("Mute")).not.toBeChecked();
  await game.press("m");
  await expect(game.field("Mute")).toBeChecked();
});

test("a link that chat apps may cut says so, and offers the file", async ({ game, page }) => {
  await game.open();
  await game.start({ queue: "O".repeat(2000) });
  await game.lose();
  await game.copied("Copy link");
  await expect(game.notice).toContainText("may cut it");
  const download = page.waitForEvent("download");
  await game.button("Save as a file").click();
  expect((await download).suggestedFilename()).toBe("fourfall-replay.txt");
});

test("a link opens however a chat app has escaped it, and a bad one costs no game", async ({
  game,
  page,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space");
  const replay = await game.replay();
  await page.evaluate(() => {
    location.hash = "replay=FFjunk";
  });
  await expect(game.element.getByRole("alert")).toContainText("cut short");
  await game.press("Enter Enter Space");
  expect((await game.state()).pieces).toBe(2);
  await page.evaluate((replay) => {
    location.hash = `replay%3D${replay}?utm_source=chat>`;
  }, replay);
  await expect(game.button("Take over")).toBeVisible();
  expect(await game.replay()).toBe(replay);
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

test("one short game is counted in seconds, and its chart claims no line", async ({ game }) => {
  await game.open();
  await game.database({ "best/1": record({ isRanked: true }) });
  await game.reload();
  await game.click("Progress");
  await expect(game.element.locator(".totals")).toContainText("Time played9 s");
  await expect(game.element.locator(".trends")).toContainText("A second game starts the chart.");
  await expect(game.element.locator(".trends")).not.toContainText("The line is");
});

test("a daily that is finished days later says its date, and that today's awaits", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-03-04T12:00:00Z" });
  await game.open();
  await game.start({ mode: "daily" });
  await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(0);
  await game.press("Space Escape");
  await page.clock.setSystemTime("2026-03-06T12:00:00Z");
  await game.reload();
  await expect(game.element.locator(".pause")).toContainText("2026-03-04");
});
