import { STILL, expect, test } from "./game.js";

for (const skin of ["joined", "tiles", "console"])
  test(`colour: with patterns on, the seven ${skin} pieces differ in greyscale`, async ({
    game,
    page,
  }) => {
    await game.openWith({ skin, patterns: true });
    const marks = await page.evaluate(async (skin) => {
      const { default: init, Tetris, Action } = await import("./pkg/fourfall.js");
      await init();
      const ctx = new OffscreenCanvas(900, 700).getContext("2d");
      const { drawImage } = ctx;
      // What is dark in a block, against the brightest of it, does not depend on its hue.
      const markAt = (x, y, size) => {
        const { data } = ctx.getImageData(x + (size >> 2), y + (size >> 2), size >> 1, size >> 1);
        const greys = Array.from(
          { length: data.length / 4 },
          (_, n) => 0.21 * data[4 * n] + 0.72 * data[4 * n + 1] + 0.07 * data[4 * n + 2],
        );
        return greys.map((grey) => +(grey < 0.75 * Math.max(...greys))).join("");
      };
      return [..."IJLOSTZ"].map((kind) => {
        const tetris = new Tetris({
          queue: kind.repeat(9),
          board: [`${kind}.........`],
          custom: { previews: 1, ghost: false },
        });
        tetris.setStyle({ skin, patterns: true });
        tetris.step(Action.Hold);
        const blocks = [];
        ctx.drawImage = (image, x, y) => {
          drawImage.call(ctx, image, x, y);
          blocks.push([x, y, image.width]);
        };
        tetris.draw(ctx);
        return [blocks[0], blocks[4], blocks[8]].map((block) => markAt(...block));
      });
    }, skin);
    for (const place of [0, 1, 2]) expect(new Set(marks.map((kind) => kind[place])).size).toBe(7);

    await game.start(STILL);
    const patterned = await game.picture();
    await game.openWith({ skin });
    await game.start(STILL);
    expect(await game.picture()).not.toBe(patterned);
  });

const FOUR_LINES = {
  ...STILL,
  queue: "IOOOOOO",
  seed: 1,
  board: ["X.........", ...Array(4).fill("XXXXX.XXXX")],
};

/** Clears four lines, and returns the canvas's mean brightness in each frame after that. */
async function watchClear(game) {
  await game.start(FOUR_LINES);
  for (const code of ["KeyX", "Space"]) await game.key("keydown", code);
  const brightness = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return (
      data.reduce((sum, value, n) => (n % 4 === 1 ? sum + (value * data[n + 2]) / 255 : sum), 0) /
      (canvas.width * canvas.height * 255)
    );
  };
  const frames = [];
  for (let frame = 0; frame < 8; frame++) {
    await game.page.clock.runFor(48);
    frames.push(await game.element.locator("canvas").evaluate(brightness));
  }
  return frames;
}

test("motion: nothing flashes, reduced motion is obeyed, and the rules stay the same", async ({
  game,
}) => {
  await game.openStopped();
  const animated = await watchClear(game);
  const { board, score } = await game.state();
  expect(new Set(animated).size).toBeGreaterThan(3);
  // The well is over a quarter of the canvas, so a flash of it would add far more.
  expect(Math.max(...animated) - Math.min(...animated)).toBeLessThan(0.05);
  await game.reduceMotion();
  expect(new Set(await watchClear(game)).size).toBe(1);
  expect(await game.state()).toMatchObject({ board, score, lines: 4 });
});

test("a live region tells clears, levels and the end", async ({ game }) => {
  await game.open();
  await game.start({ queue: "I".repeat(10) + "O".repeat(20), custom: { width: 4 } });
  const region = game.element.locator("[aria-live]");
  await game.press("Space");
  await expect(region).toHaveText("1 line cleared, perfect clear.");
  await game.press("Space ".repeat(9).trim());
  await expect(region).toContainText("combo 9, perfect clear. Level 2.");
  await game.lose();
  await expect(region).toContainText("Game over. Score");
});

test("with narration, a game can be played without sight", async ({ game }) => {
  await game.openWith({ narration: true });
  await game.start({ ...STILL, board: ["X.........", "X..X......"] });
  const region = game.element.locator("[aria-live]");
  await expect(region).toHaveText("T, columns 4 to 6. Lands on row 2, over a gap. Next O.");
  await game.press("ArrowRight");
  await expect(region).toHaveText("T, columns 5 to 7. Lands on row 1.");
  await game.press("z");
  await expect(region).toContainText("T turned left, columns 5 to 6.");
  await game.press("l");
  await expect(region).toContainText("Heights 2, 0, 0, 1, 0, 0, 0, 0, 0, 0.");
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
