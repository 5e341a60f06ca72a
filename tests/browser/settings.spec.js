import { STILL, expect, test } from "./game.js";

test("keyboard only: start, pause, settings, results and retry", async ({ game }) => {
  await game.open();
  await game.playMode("Endless");
  await game.press("Escape ArrowDown Enter");
  await expect(game.heading("Settings")).toBeVisible();
  await game.press(
    `ArrowRight ArrowDown ArrowRight ArrowUp Shift+Tab ${"ArrowUp ".repeat(7)}Enter`,
  );
  await game.press("ArrowRight ArrowDown Space");
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "light");
  await game.press("Escape");
  await expect(game.button("Resume")).toBeFocused();
  await game.press("Enter");
  await game.lose();
  await game.press("r");
  expect(await game.state()).toMatchObject({ status: "playing", pieces: 0 });
  expect((await game.stored()).settings).toMatchObject({ muted: true, theme: "light" });
});

test("keys are added and removed, conflicts show, and the help follows", async ({ game }) => {
  await game.openWith({ keys: { hardDrop: ["Space", "KeyX"] } });
  await game.click("Settings", "Keys");
  await expect(game.element.getByRole("alert")).toHaveText([
    "X is also set for Turn clockwise.",
    "X is also set for Hard drop.",
  ]);
  await game.button("Remove X from Hard drop").click();
  await expect(game.element.getByRole("alert")).toHaveCount(0);
  await game.button("Add a key for Hard drop").click();
  await game.press("x");
  await expect(game.notice).toContainText("X has moved from Turn clockwise to Hard drop.");
  await expect(game.button("Remove X from Turn clockwise")).toHaveCount(0);
  await game.revisit();
  await game.button("How to play").click();
  await expect(game.element.locator("dl").first()).toContainText("Hard dropSpace, X");
  await game.start(STILL);
  await game.press("x Space");
  expect((await game.state()).pieces).toBe(2);
});

test("of two keys for one control, the last released lets go", async ({ game, page }) => {
  await page.clock.install();
  await game.openWith({ keys: { left: ["KeyJ", "ControlLeft"] } });
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.start(STILL);
  await game.key("keydown", "ControlLeft", { ctrlKey: true });
  await game.key("keydown", "KeyJ", { ctrlKey: true });
  await game.key("keyup", "ControlLeft");
  await page.clock.runFor(400);
  expect(await game.column()).toBe(0);
});

test("handling and look apply to the game in play, and reset", async ({ game }) => {
  await game.open();
  await game.start(STILL);
  const withGhost = await game.picture();
  await game.press("Escape");
  await game.button("Settings").click();
  await game.field("Ghost piece").uncheck();
  expect(await game.picture()).not.toBe(withGhost);
  await game.click("Handling");
  await game.field("Delay before repeat (DAS, ms)").fill("0");
  await game.field("Repeat interval (ARR, ms)").fill("0");
  await game.press("Escape Enter ArrowRight");
  expect(await game.column()).toBe(7);
  await game.press("Escape");
  await game.click("Settings", "Data");
  await game.button("Reset to defaults").click();
  await game.click("Handling");
  await expect(game.field("Repeat interval (ARR, ms)")).toHaveValue("33");
  expect((await game.stored()).settings).toEqual({});
});

test("handling shows frames, takes any soft drop, and can be tried in a well", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.click("Settings", "Handling");
  await game.field("Soft drop speed (× gravity)").fill("777");
  await game.field("Delay before repeat (DAS, ms)").fill("250");
  const well = game.element.getByRole("application");
  await well.focus();
  await expect(game.element.getByLabel("In frames: Delay before repeat")).toHaveValue("15");
  expect((await game.stored()).settings).toEqual({ das: 250, softDropFactor: 777 });
  await expect.poll(() => page.evaluate(() => document.fonts.size)).toBe(1);
  const pictures = [];
  await game.key("keydown", "ArrowLeft");
  for (const ms of [20, 200, 100]) {
    await page.clock.runFor(ms);
    pictures.push(await well.locator("canvas").evaluate((canvas) => canvas.toDataURL()));
  }
  expect([pictures[0] === pictures[1], pictures[1] === pictures[2]]).toEqual([true, false]);
  await expect(well).toBeFocused();
});

test("a notice leaves by itself", async ({ game, page }) => {
  await game.openStopped();
  await game.click("Settings", "Handling");
  await game.field("DAS cut (ms)").fill("9999");
  await game.press("Tab");
  await expect(game.notice).toContainText("so it is now");
  await page.clock.runFor(10_000);
  await expect(game.notice).toBeEmpty();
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

test("the mute box follows its key", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Sound");
  await expect(game.field("Mute")).not.toBeChecked();
  await game.press("m");
  await expect(game.field("Mute")).toBeChecked();
});

test("handling can be typed in frames, and Esc can be given back to Pause", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Handling");
  await game.field("In frames: Delay before repeat").selectText();
  await game.press("6 , 5 Tab");
  await expect.poll(async () => (await game.stored()).settings.das).toBe(108);

  await game.click("Keys", "Remove Esc from Pause", "Add a key for Pause");
  await game.press("Escape");
  await expect(game.button("Remove Esc from Pause")).toBeVisible();
});

test("counters are chosen for one mode, and show in the game behind", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice", seed: 1 });
  const usual = await game.picture();
  await game.press("Escape");
  await game.click("Settings", "Counters", "WASTED KEYS", "KEYS/PIECE", "SCORE", "Back", "Resume");
  expect((await game.stored()).settings.counters).toEqual({
    "practice-modern": ["lines", "pieces", "wasted", "keys"],
  });
  expect(await game.picture()).not.toBe(usual);
});
