// The oddities of keyboards, browsers and networks.

import { STILL, expect, test } from "./game.js";

test("keepCharge lets the side that stayed held go on at once", async ({ game, page }) => {
  await game.openStopped();
  await game.click("Settings", "Handling");
  await game.field("Keep the charge of a side that stays held").check();
  await game.start({ ...STILL, queue: "O", handling: { das: 100, arr: 0 } });
  await game.key("keydown", "ArrowRight");
  await page.clock.runFor(150);
  await game.key("keydown", "ArrowLeft");
  expect(await game.column()).toBe(7);
  await game.key("keyup", "ArrowLeft");
  expect(await game.column()).toBe(8);
});

test("a side that is held through Resume or Retry counts", async ({ game, page }) => {
  await game.openStopped();
  await game.start({ ...STILL, mode: "sprint" });
  for (const code of ["Escape", "ArrowLeft", "KeyP"]) await game.key("keydown", code);
  await page.clock.runFor(400);
  expect(await game.column()).toBe(0);
  await game.key("keydown", "KeyR");
  await page.clock.runFor(400);
  expect([(await game.state()).timeMs < 500, await game.column()]).toEqual([true, 0]);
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

test("a held Esc goes back once, and after Tab the next key finds the game", async ({
  game,
  page,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Escape");
  await game.button("Settings").click();
  await expect(game.heading("Settings")).toBeVisible();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await expect(game.heading("Paused")).toBeVisible();
  await game.press("Enter");
  await page.evaluate(() => document.activeElement.blur());
  await expect(game.button("Resume").locator("kbd")).toBeHidden();
  await game.press("Enter");
  await expect(game.button("Resume").locator("kbd")).toBeVisible();
  await game.press("Enter");
  await expect.poll(() => game.paused()).toBe(false);
});

test("Ctrl+Z undoes, Ctrl+Y redoes, and Space on the seek bar plays", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("Space Space Control+z Control+z Control+y");
  expect((await game.state()).pieces).toBe(1);
  await game.lose();
  await game.button("Watch").click();
  await game.button("Previous piece").click();
  const { timeMs } = await game.state();
  await game.field("Time in the replay").press("Space");
  await expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(timeMs);
});

test("Shift with no code holds, Cmd leaves no key stuck, and a stamp of 0 is now", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start(STILL);
  await game.key("keydown", "", { key: "Shift" });
  await game.key("keydown", "ArrowLeft");
  await game.key("keyup", "MetaLeft", { key: "Meta" });
  await page.clock.runFor(900);
  expect([(await game.state()).hold, await game.column()]).toEqual(["T", 3]);
  await game.element.evaluate((element) => {
    for (const type of ["keydown", "keyup"]) {
      const event = new KeyboardEvent(type, { code: "ArrowRight", bubbles: true });
      element.shadowRoot.activeElement.dispatchEvent(
        Object.defineProperty(event, "timeStamp", { value: 0 }),
      );
    }
  });
  await page.clock.runFor(900);
  expect(await game.column()).toBe(4);
});

test("blocks come back after the canvas's context is restored", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    window.bitmaps = [];
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      return window.bitmaps[window.bitmaps.push(transferToImageBitmap.call(this)) - 1];
    };
  });
  await game.open();
  await game.start(STILL);
  await game.press("Escape");
  const before = await game.picture();
  await game.element.locator("canvas").evaluate((canvas) => {
    for (const bitmap of window.bitmaps) bitmap.close();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect((await game.picture()) === before).toBe(true);
});

const LACKS = {
  "no WebAssembly": [() => delete window.WebAssembly, "no WebAssembly"],
  "old styles": [
    () => {
      CSS.supports = () => false;
    },
    "Chrome 111, Firefox 121 or Safari 16.4",
  ],
};

for (const [name, [lack, message]] of Object.entries(LACKS)) {
  test(`a browser with ${name} is told what is missing`, async ({ game, page }) => {
    await page.addInitScript(lack);
    await page.goto(game.host.url);
    await expect(game.ready()).rejects.toThrow(message);
    expect(await game.element.evaluate((element) => element.shadowRoot.textContent)).toContain(
      message,
    );
  });
}

test("a browser that cannot read the script is told so", async ({ host, page }) => {
  host.pages["fourfall.js"] = "syntax from the future";
  await page.goto(host.url);
  await expect(page.getByText("Safari 16.4")).toBeVisible();
  await expect(page.getByText("Loading")).toBeHidden();
});

test("a part that hangs or fails says so, costs no game, and can be tried again", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start({ mode: "practice" });
  await game.key("keydown", "Space");
  const hanging = new Promise((resolve) => page.route(/editor\./, resolve, { times: 1 }));
  await game.key("keydown", "KeyE");
  await expect(game.element.getByText("Loading…")).toBeVisible();
  await page.clock.runFor(15_000);
  await expect(game.element.getByRole("alert")).toContainText("did not arrive");
  const failed = page.waitForEvent("requestfailed");
  await (await hanging).abort();
  await failed;
  await game.button("Back").click();
  await game.button("Edit").click();
  await expect(game.heading("Position")).toBeVisible();
  expect((await game.state()).pieces).toBe(1);
});

test("with narration, an undo is told", async ({ game }) => {
  await game.openWith({ narration: true });
  await game.start({ ...STILL, mode: "practice" });
  await game.press("Space u");
  await expect(game.element.locator("[aria-live]")).toContainText("Undone. T, columns 4 to 6.");
});

test("under forced colours, the canvas keeps its page and the editor its cells", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await game.open();
  await game.start({ mode: "practice", board: ["Z........."] });
  await expect(game.element.locator("canvas")).toHaveCSS("background-color", "rgb(11, 14, 34)");
  await game.press("e");
  await expect(game.element.locator('.grid [data-tile="Z"]')).toHaveCSS(
    "background-color",
    "rgb(255, 100, 133)",
  );
});
