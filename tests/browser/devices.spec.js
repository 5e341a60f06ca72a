// The oddities of browsers and networks.

import { STILL, expect, test } from "./game.js";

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

test("an engine that never arrives is fetched afresh", async ({ game, page, host }) => {
  await page.clock.install();
  await page.route("**/*.wasm", () => {}, { times: 1 });
  host.pages["site.html"] =
    `<link rel="icon" href="icon.svg"><script type="module" src="fourfall.js"></script><fourfall-game></fourfall-game>`;
  await page.goto(`${host.url}site.html`);
  await expect(game.element.getByText("Loading")).toBeVisible();
  await page.clock.fastForward(46_000);
  await game.click("Try again");
  await expect(game.element.getByText("Start here")).toBeVisible();
});
