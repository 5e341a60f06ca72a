// Scenes and celebrations, which lie under the canvas.

import { STILL, expect, test } from "./game.js";

const FOUR = { ...STILL, board: Array(5).fill("XXXXX.XXXX"), queue: "II" };
const scenes = (game) => game.element.locator(".backdrop .landscape");

/** A celebration has begun within these. */
async function someFrames() {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
}

test("endless passes through the scenes as the level rises", async ({ game }) => {
  await game.open();
  for (const [level, scene] of [
    [1, "shore"],
    [4, "forest"],
    [6, "falls"],
    [9, "canyon"],
    [11, "peaks"],
    [14, "aurora"],
  ]) {
    await game.start({ ...STILL, level });
    await expect(scenes(game).last()).toHaveAttribute("data-scene", scene);
  }
});

test("a setting, high contrast and a site's own page colour each turn the scene off", async ({
  game,
}) => {
  const celebrates = async () => {
    await game.start(FOUR);
    // The layers' styles arrive with them, and a celebration shows that they have.
    const styles = (it) =>
      it.shadowRoot.adoptedStyleSheets.flatMap((sheet) =>
        [...sheet.cssRules].map((rule) => rule.selectorText),
      );
    await expect.poll(() => game.element.evaluate(styles)).toContain(".deed");
    await game.press("ArrowUp Space");
    await expect(game.element.locator(".party:has(~ canvas) .deed")).toContainText("Fourfall+800");
  };
  for (const [settings, count] of [
    [{ scene: "off" }, 0],
    [{ theme: "contrast" }, 0],
    [{}, 1],
  ]) {
    await game.openWith(settings);
    await celebrates();
    await expect(scenes(game)).toHaveCount(count);
  }
  await game.embed(`<fourfall-game style="--fourfall-page: #123"></fourfall-game>`);
  await celebrates();
  await expect(scenes(game)).toHaveCount(0);
});

test("the reward grows with the deed", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.moved = [];
    Element.prototype.animate = function (...args) {
      if (this.closest(".party")) window.moved.push(this.classList[0]);
      return animate.apply(this, args);
    };
  });
  await game.open();
  const rewards = [];
  for (const rows of [1, 2, 4]) {
    await game.start({ ...FOUR, board: [...Array(rows).fill("XXXXX.XXXX"), "X.XXXXXXXX"] });
    await expect(scenes(game)).toHaveCount(1);
    await game.press("ArrowUp Space");
    await page.evaluate(someFrames);
    rewards.push(await page.evaluate(() => window.moved.splice(0)));
  }
  expect(rewards).toEqual([[], ["spray"], [...Array(6).fill("spray"), "beam", "wave", "deed"]]);
});

test("with reduced motion nothing moves, and a scene is still outside play", async ({
  game,
  page,
}) => {
  const moving = () =>
    game.element.evaluate(
      (it) => it.shadowRoot.getAnimations().filter((one) => one.playState === "running").length,
    );
  await game.open();
  await game.start(FOUR);
  await expect.poll(moving).toBe(1);
  await game.press("Escape");
  await expect.poll(moving).toBe(0);
  await game.reduceMotion();
  await game.start(FOUR);
  await game.press("ArrowUp Space");
  await page.evaluate(someFrames);
  expect([await moving(), await scenes(game).count()]).toEqual([0, 1]);
});

test("a new game keeps the last one's scene and its blocks' bitmaps", async ({ game, page }) => {
  await game.open();
  await game.start(STILL);
  const scene = await game.element.locator(".backdrop .landscape").elementHandle();
  await page.evaluate(() => {
    window.bitmaps = 0;
    const { prototype } = OffscreenCanvas;
    prototype.transferToImageBitmap = new Proxy(prototype.transferToImageBitmap, {
      apply(real, canvas) {
        window.bitmaps += 1;
        return real.call(canvas);
      },
    });
  });
  await game.start(STILL);
  expect(await scene.evaluate((it) => [it.isConnected, window.bitmaps])).toEqual([true, 0]);
});
