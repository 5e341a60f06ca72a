import { STILL, expect, test } from "./game.js";

/** Along a row of blocks, the lengths of the runs in their exact colour, and of the runs between. */
function measureRow(canvas) {
  const { data, width, height } = canvas
    .getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height);
  const isBlock = (x, y) =>
    data.slice(4 * (y * width + x), 4 * (y * width + x) + 3).join() === "255,100,133";
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isBlock(x, y) ? "#" : " "))
      .join("")
      .trim(),
  ).filter(Boolean);
  const row = rows[Math.floor(rows.length * 0.6)];
  const lengths = (pattern) => row.match(pattern).map((run) => run.length);
  return { blocks: lengths(/#+/g), gaps: lengths(/ +/g) };
}

async function expectSharp(game, size) {
  const canvas = game.element.locator("canvas");
  await expect.poll(() => canvas.evaluate(({ width, height }) => [width, height])).toEqual(size);
  const { width, height } = await canvas.boundingBox();
  const ratio = await game.page.evaluate(() => devicePixelRatio);
  expect([width * ratio, height * ratio]).toEqual(size);
  const { blocks, gaps } = await canvas.evaluate(measureRow);
  expect(blocks).toEqual(Array(9).fill(blocks[0]));
  expect(gaps).toEqual(Array(8).fill(gaps[0]));
  expect(gaps[0]).toBeLessThan(blocks[0] / 8);
}

const ROW = { ...STILL, queue: "IIIIII", board: ["ZZZZZZZZZ."] };

for (const ratio of [1, 1.25, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio, viewport: { width: 500, height: 444 } });

    test("the canvas matches device pixels, and blocks are even", async ({ game }) => {
      await game.openWith({ skin: "tiles" });
      await game.start(ROW);
      await expectSharp(game, [408 * ratio, 444 * ratio]);
    });
  });
}

test("the canvas follows a zoom, even while paused", async ({ game, page }) => {
  await game.openWith({ skin: "tiles" });
  await game.start(ROW);
  await game.press("Escape");
  const session = await page.context().newCDPSession(page);
  const zoomed = { width: 600, height: 400, deviceScaleFactor: 1.5, mobile: false };
  await session.send("Emulation.setDeviceMetricsOverride", zoomed);
  await expectSharp(game, [546, 600]);
});
