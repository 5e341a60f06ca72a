import fc from "fast-check";
import { expect, setHidden, test } from "./game.js";

// A longer run: MONKEY_STEPS=5000 npx playwright test abuse
const STEPS = Number(process.env.MONKEY_STEPS ?? 200);

const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Enter Escape Tab x z a c r m u y e h l p".split(
    " ",
  );
const SIZES = [
  [240, 320],
  [390, 760],
  [760, 360],
  [1000, 700],
];

/** Any control that shows, chosen by `dice`. Those that open the system's own dialogs are left out. */
function pressControl(element, dice) {
  const all = [...element.shadowRoot.querySelectorAll("button, select, input")].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !/Import|file|Full/.test(control.outerHTML),
  );
  const control = all[dice % all.length];
  control?.focus();
  if (!control?.options) return control?.click();
  control.selectedIndex = (dice >> 8) % control.length;
  control.dispatchEvent(new Event("change"));
}

const DEEDS = [
  ...Array(12).fill((game, dice) => game.press(KEYS[dice % KEYS.length])),
  ...Array(12).fill((game, dice) => game.element.evaluate(pressControl, dice)),
  ({ page }, dice) => page.touchscreen.tap(dice % 240, 60 + ((dice >> 8) % 160)),
  ({ page }, dice) => page.mouse.click(dice % 240, 60 + ((dice >> 8) % 160)),
  async ({ page }, dice) => {
    const [width, height] = SIZES[dice % SIZES.length];
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize({ width, height });
  },
  ({ page }) => setHidden(page, true).then(() => setHidden(page, false)),
  ({ page }) => page.evaluate(() => document.activeElement.blur()),
  (game, dice) => (dice % 3 ? game.press("Space ".repeat(14).trim()) : game.reload()),
];

/** A screen needs a way on, and with no screen there has to be a running game. */
function isAlive(element) {
  const screen = element.shadowRoot.querySelector(".screen");
  if (!screen) return element.state() !== null && !element.paused;
  return (
    screen.querySelector("button") !== null && !screen.textContent.includes("The game stopped")
  );
}

test.use({ hasTouch: true });

for (const seed of [1, 2]) {
  test(`monkey ${seed} meets no error and no dead end`, async ({ game }) => {
    test.setTimeout(60_000 + 500 * STEPS);
    await game.open();
    for (const [deed, dice] of fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...DEEDS), fc.nat())), {
      seed,
      numRuns: STEPS,
    })) {
      await deed(game, dice);
      expect(await game.element.evaluate(isAlive)).toBe(true);
    }
  });
}

test("1,000 retries and 200 mounts leave memory and listeners flat", async ({ game, page }) => {
  test.setTimeout(300_000);
  await page.addInitScript(() => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = async (...args) => {
      const result = await instantiateStreaming(...args);
      window.memory = result.instance.exports.memory;
      return result;
    };
  });
  await game.embed();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const churn = async (retries, mounts) => {
    await page.evaluate(
      async ([retries, mounts]) => {
        let element = document.querySelector("fourfall-game");
        for (let turn = 0; turn < retries + mounts; turn++) {
          if (turn >= retries)
            element.replaceWith((element = document.createElement("fourfall-game")));
          await element.ready;
          element.start();
          await new Promise((resolve) => setTimeout(resolve));
        }
        element.pause();
      },
      [retries, mounts],
    );
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
    return { wasm, ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])) };
  };
  const before = await churn(100, 20);
  const after = await churn(1000, 200);
  expect([after.wasm, after.JSEventListeners]).toEqual([before.wasm, before.JSEventListeners]);
  // The compiler's own caches grow a little; one leaked element alone takes over 10 KB.
  expect(after.JSHeapUsedSize - before.JSHeapUsedSize).toBeLessThan(600_000);
});
