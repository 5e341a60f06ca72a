import { STILL, countWakes, expect, padsAreRead, test, wakesWithin } from "./game.js";

const A = 0;
const B = 1;
const Y = 3;
const RB = 5;
const START = 9;
const UP = 12;
const DOWN = 13;
const LEFT = 14;
const RIGHT = 15;

/** An emulated gamepad. `hold` sets its buttons and stick, and lets `ms` of frames pass. */
async function plugIn(game) {
  const { page } = game;
  await page.evaluate(() => {
    window.pad = { buttons: [], axes: [0, 0] };
    navigator.getGamepads = () => {
      window.isPolled = true;
      return [null, window.pad];
    };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await padsAreRead(page);
  const hold = async (down, ms = 100, axes = [0, 0]) => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: down.includes(index) }));
    await page.evaluate(
      (pad) => {
        window.pad = pad;
      },
      { buttons, axes },
    );
    await page.clock.runFor(ms);
  };
  hold.tap = async (...buttons) => {
    for (const button of buttons) await hold([button], 40).then(() => hold([]));
  };
  return hold;
}

test("the d-pad and the stick play, and the menus work", async ({ game }) => {
  await game.openWith({ mode: "endless" });
  await game.openStopped();
  // With no button focused, the first press would only focus this one.
  await game.button("Play Endless").focus();
  const pad = await plugIn(game);
  await pad.tap(RIGHT, A);
  await expect(game.heading("Options")).toBeVisible();
  await pad.tap(B, DOWN, RIGHT, RIGHT, RIGHT, A);
  await expect(game.heading("Classic")).toBeVisible();
  await pad.tap(A);
  expect(await game.state()).toMatchObject({ rules: "classic" });
  await game.start(STILL);
  await pad.tap(LEFT, B);
  expect((await game.state()).piece).toMatchObject({ rotation: 1, cells: { 0: [3, 18] } });
  await pad([], 500, [0.9, 0.2]);
  expect(await game.column()).toBe(8);
  await pad.tap(START);
  expect(await game.paused()).toBe(true);
  await pad.tap(B);
  expect([await game.paused(), (await game.state()).piece.rotation]).toEqual([false, 1]);
});

test("a bounced or diagonal press gives at most one hard drop", async ({ game }) => {
  await game.openStopped();
  await game.start(STILL);
  const pad = await plugIn(game);
  for (const down of [[UP], [], [UP], [], [UP], [UP, LEFT], [UP]]) await pad(down, 20);
  for (const down of [[], [LEFT], [LEFT, UP], [UP], []]) await pad(down);
  expect((await game.state()).pieces).toBe(1);
  await pad.tap(UP, UP);
  expect((await game.state()).pieces).toBe(3);
});

test("a button can be rebound", async ({ game }) => {
  await game.openStopped();
  const pad = await plugIn(game);
  await game.click("Settings", "Gamepad");
  await game.button("Remove Y from Half turn").click();
  await game.button("Add a button for Hard drop").click();
  await pad.tap(Y);
  await game.start(STILL);
  await pad.tap(Y);
  expect((await game.state()).pieces).toBe(1);
});

test("unplugging pauses, and ends the polling", async ({ game, page }) => {
  await page.clock.install();
  await countWakes(page);
  await game.open();
  await game.start(STILL);
  await plugIn(game);
  expect(await wakesWithin(page, 300)).toBeGreaterThan(0);
  await page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  expect([await game.paused(), await wakesWithin(page, 300)]).toEqual([true, 0]);
});

test("in menus it repeats, leaps, scrolls the help, shows its cursor, and Start plays", async ({
  game,
}) => {
  await game.openWith({ mode: "endless" });
  await game.openStopped();
  const pad = await plugIn(game);
  await game.click("Play");
  await pad.tap(RB);
  await expect(game.heading("Play the bot")).toBeVisible();
  await pad.tap(B);
  await pad([DOWN], 600);
  await pad([]);
  await expect(game.element.locator(".links :focus")).toHaveCSS("outline-style", "solid");
  await pad.tap(RIGHT, RIGHT, RIGHT, A);
  await expect(game.heading("How to play")).toBeVisible();
  await expect(game.element.locator("dl").first()).toContainText("Hard dropPad up");
  await pad.tap(DOWN, DOWN, DOWN);
  expect(
    await game.element.locator(".body").evaluate(({ scrollTop }) => scrollTop),
  ).toBeGreaterThan(0);
  await pad.tap(B, START);
  expect(await game.state()).toMatchObject({ mode: "endless" });
});

test("B cancels a binding, and is chosen by holding it", async ({ game }) => {
  await game.openStopped();
  const pad = await plugIn(game);
  await game.click("Settings");
  for (const [section, adder] of [
    ["Keys", "Add a key for Hold"],
    ["Gamepad", "Add a button for Hold"],
  ]) {
    await game.click(section, adder);
    await pad.tap(B);
    await expect(game.button(adder)).toHaveText("+");
  }
  expect((await game.stored()).settings).toEqual({});
  await game.button("Add a button for Hold").click();
  await pad([B], 700);
  await expect(game.notice).toContainText(
    "B has moved from Turn clockwise to Hold. Turn clockwise is now unassigned.",
  );
});

test("a hat works as the d-pad, and the editor is reached and painted by pad", async ({ game }) => {
  await game.openStopped();
  await game.start({ ...STILL, mode: "practice" });
  const pad = await plugIn(game);
  for (const hat of [9 / 7, 5 / 7, 9 / 7]) await pad([], 40, [0, 0, hat]);
  expect(await game.column()).toBe(2);
  await pad.tap(START, DOWN, DOWN, A);
  await expect(game.heading("Position")).toBeVisible();
  await game.element.locator(".grid").focus();
  await pad.tap(UP, A, B);
  expect((await game.state()).board).toEqual(["X.........", ".........."]);
});

test("the journey's map is played by pad, from the menu and back", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(3, 1);
  const pad = await plugIn(game);
  await pad.tap(RIGHT, A);
  await expect(game.heading("The Shore")).toBeVisible();
  await pad.tap(B);
  await expect(game.button("Play stage 1-3")).toBeFocused();
  await pad.tap(RIGHT, A);
  await expect(game.heading("The Shore")).toBeVisible();
  await pad.tap(A);
  await expect(game.element.locator(".quest")).toContainText("Clear 12 lines");
  await expect(game.element.locator(".brief .key-line")).toBeVisible();
  await expect(game.element.locator(".brief")).toContainText("B turn Pad up drop X hold");
});

test("the shoulder buttons turn the journey's worlds", async ({ game }) => {
  await game.openStopped();
  await game.start({ mode: "journey" });
  await game.lose("Not this time");
  await game.arrive();
  await game.click("Map");
  await expect(game.heading("The Shore")).toBeVisible();
  const pad = await plugIn(game);
  await pad.tap(RB);
  await expect(game.heading("The Forest")).toBeVisible();
});
