import fumen from "tetris-fumen";
import { Game, expect, test } from "./game.js";

const { Field, decoder, encoder } = fumen;

async function practise(game, options) {
  await game.start({ mode: "practice", queue: "TOILJSZ", ...options });
  await expect(game.button("Undo")).toBeVisible();
}

test("undo and redo go piece by piece, and undo a loss", async ({ game }) => {
  await game.open();
  await practise(game);
  await game.press("Space Space u u y");
  expect(await game.state()).toMatchObject({ pieces: 1, piece: { kind: "O" } });
  await game.lose();
  await game.press("u");
  await expect(game.heading("Game over")).toBeHidden();
  await game.press("y");
  await game.button("Undo").click();
  await game.press("ArrowLeft");
  expect([(await game.state()).status, await game.paused()]).toEqual(["playing", false]);
});

test.describe(() => {
  test.use({ hasTouch: true });

  test("the editor paints by mouse, touch and keyboard, and links to its position", async ({
    game,
    page,
    browser,
    host,
  }) => {
    await game.open();
    await practise(game);
    await game.press("e");
    const grid = game.element.locator(".grid");
    const { x, y, width, height } = await grid.boundingBox();
    const at = (column, row) => [
      x + ((column + 0.5) * width) / 10,
      y + height - ((row + 0.5) * width) / 10,
    ];
    await page.mouse.move(...at(0, 0));
    await page.mouse.down();
    await page.mouse.move(...at(3, 0), { steps: 6 });
    await page.mouse.up();
    await game.button("S").click();
    await page.touchscreen.tap(...at(9, 1));
    await grid.focus();
    await game.press("ArrowLeft Space Shift+ArrowDown");
    await game.field("Queue").fill("z, w");
    await game.button("Play from here").click();
    await expect(game.notice).toContainText('not "W"');
    await game.field("Queue").fill("z, i");
    await game.element.getByRole("combobox", { name: "Hold" }).selectOption("T");
    const link = await game.copied("Copy link");
    await game.button("Play from here").click();
    const position = {
      mode: "practice",
      board: ["........SS", "XXXX....S."],
      hold: "T",
      piece: { kind: "Z" },
      queue: expect.stringMatching(/^I/),
    };
    expect(await game.state()).toMatchObject(position);
    await game.press("u");
    expect(await game.state()).toMatchObject({ board: [], hold: null });

    const other = new Game(await browser.newPage(), host);
    await other.open(link.slice(host.url.length));
    expect(await other.state()).toMatchObject(position);
    await other.page.close();
  });
});

test("gravity can be chosen", async ({ game }) => {
  await game.open();
  await practise(game);
  await game.press("e");
  await game.element.getByLabel("Gravity").selectOption("Level 20");
  await game.button("Play from here").click();
  await expect.poll(async () => (await game.state()).pieces).toBeGreaterThan(0);
});

const ROWS = ["LL______ZZ", "XXXX_XXXXX"];
const BOARD = ROWS.map((row) => row.replaceAll("_", "."));
const field = Field.create(ROWS.join(""));

test("fumen goes both ways, from a URL with breaks, pages and a quiz", async ({ game }) => {
  const code = encoder.encode([
    {
      field,
      comment: "#Q=[O](I)TSZLJOITSZLJ",
      operation: { type: "I", rotation: "left", x: 4, y: 1 },
    },
    {},
  ]);
  expect(code).toContain("?");
  await game.open();
  await practise(game);
  await game.press("e");
  const paste = async (text) => {
    await game.field("Paste a fumen code or its link").fill(text);
    await game.button("Load fumen").click();
  };
  await paste("hello");
  await expect(game.notice).toContainText("not a fumen");
  await paste(code.slice(0, 14));
  await expect(game.notice).toContainText("cut short or damaged");
  await paste(` https://example.com/?d=${encodeURIComponent(code)}&x=1\n`);
  await expect(game.field("Queue")).toHaveValue("ITSZLJOITSZLJ");
  const [page] = decoder.decode(await game.copied("Copy fumen"));
  expect([page.field.str({ garbage: false }), page.comment]).toEqual([
    ROWS.join("\n"),
    "#Q=[O](I)TSZLJOITSZLJ",
  ]);
  await game.element.getByLabel("Page").selectOption("2");
  await game.button("Play from here").click();
  expect(await game.state()).toMatchObject({
    board: ["....I.....", "....I.....", "LL..I...ZZ"],
    hold: "O",
    piece: { kind: "T" },
  });
});

test("the fumen attribute opens a position, with its placed pieces as the queue", async ({
  game,
}) => {
  const place = (type, x) => ({ operation: { type, rotation: "spawn", x, y: 5 } });
  await game.embed(
    `<fourfall-game fumen="${encoder.encode([{ field, ...place("S", 2) }, place("J", 7)])}"></fourfall-game>`,
  );
  expect(await game.state()).toMatchObject({
    board: BOARD,
    piece: { kind: "S" },
    queue: expect.stringMatching(/^J/),
  });
  await expect(game.heading("Ready")).toBeVisible();
});

test("finesse: the trainer shows the shortest keys, and gives back just that piece", async ({
  game,
}) => {
  await game.openWith({ trainer: true });
  await practise(game, { handling: { das: 500 } });
  await game.press("ArrowRight Space ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
  await expect(game.element.locator(".advice")).toHaveText("Fewer keys: hold left, drop");
  expect(await game.state()).toMatchObject({ pieces: 1, piece: { kind: "O" } });
});

test("a look at the editor after a loss goes back to the results, with no second end", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() =>
    addEventListener("fourfall-end", () => {
      window.ends = (window.ends ?? 0) + 1;
    }),
  );
  await practise(game);
  await game.lose();
  await game.press("e");
  await game.button("Back").click();
  await expect(game.heading("Game over")).toBeVisible();
  expect(await page.evaluate(() => window.ends)).toBe(1);
});

test("the trainer gives back the piece that its advice is for", async ({ game }) => {
  await game.openWith({ trainer: true });
  const advice = game.element.locator(".advice");
  await practise(game, { queue: "TIOLJS", handling: { das: 500 } });
  await game.press("c ArrowUp ArrowRight ArrowRight ArrowRight ArrowRight Space");
  await expect(advice).toContainText("Fewer keys");
  expect(await game.state()).toMatchObject({ pieces: 0, hold: "T", piece: { kind: "I" } });
});

test("a hold brings a fresh hint, and a classic hint holds Down", async ({ game }) => {
  await game.open();
  const advice = game.element.locator(".advice");
  await practise(game, {
    queue: "OISZSZS",
    board: Array(9).fill("XXXXXXXXX."),
    handling: { das: 500 },
  });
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
  const code = encoder.encode([{ field: Field.create("_XXXXXXXXX".repeat(22)) }]);
  await game.field("Paste a fumen code or its link").fill(code);
  await game.button("Load fumen").click();
  await expect(game.notice).toContainText("no room");
  await game.element.evaluate((element, code) => element.setAttribute("fumen", code), code);
  await expect(game.element.getByRole("alert")).toContainText("no room");
});
