// Perfect clears in practice, and what the editor offers an author.

import { dealPattern } from "../../www/node.js";
import { SLOW, expect, test } from "./game.js";

const GAP = ["XXXXXX....", "XXXXXX...."];

async function edit(game, options) {
  await game.open();
  await game.start({ mode: "practice", ...options });
  await game.press("e");
  await expect(game.heading("Position")).toBeVisible();
}

const choose = (game, place, label) =>
  game.element.locator(".authoring select").nth(place).selectOption(label);

test("practice says whether a perfect clear exists, and leads to it", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice", board: GAP, queue: `OO${"S".repeat(12)}` });
  await game.click("Perfect clear in 2");
  const advice = game.element.locator(".advice");
  await expect(advice).toHaveText("Hint: → ×2, Space");
  await game.press("ArrowRight ArrowRight Space");
  await expect(advice).toHaveText("Hint: → (held), Space");
  await game.press("Space");
  await expect(game.button("No perfect clear")).toBeVisible();
  await expect(advice).toBeEmpty();
  await game.press("u");
  await expect(game.button("Perfect clear in 1")).toBeVisible();
});

test("a pattern is dealt afresh at each retry, and a bad one is named", async ({ game }) => {
  await edit(game);
  await game.field("Queue").fill("T,*p9");
  await game.click("Play from here");
  await expect(game.notice).toContainText("from 1 to 7");
  await game.field("Queue").fill("T,*p5");
  await game.click("Play from here");
  const first = await game.state();
  expect([first.piece.kind, new Set(first.queue).size]).toEqual(["T", 5]);
  const queues = new Set();
  for (const seed of [1, 2, 3]) {
    await game.page.evaluate((seed) => {
      crypto.getRandomValues = (numbers) => numbers.fill(seed);
    }, seed);
    await game.press("Escape");
    await game.click("Retry");
    const { piece, queue } = await game.state();
    expect(piece.kind + queue).toBe(dealPattern("T,*p5", seed));
    queues.add(queue);
  }
  expect(queues.size).toBe(3);
  expect((await game.state()).piece.kind).toBe("T");
  await game.press("e");
  await expect(game.field("Queue")).toHaveValue("T,*p5");
});

test("the odds are counted in the worker, can be cancelled, and have a limit", async ({
  game,
  page,
}) => {
  await edit(game, { board: [".......XXX", "........XX", "XX....XXXX", "XX.....XXX"] });
  await game.field("Queue").fill("*p7");
  await game.click("Count the odds");
  await expect(game.element).toContainText("4,374 of 5,040 queues, or 86.79%.", SLOW);
  const failing = (await game.copied("Copy the failing queues (666)")).split("\n").sort();
  expect(new Set(failing).size).toBe(666);
  await expect(game.element).toContainText(`These fail: ${failing[0]} ${failing[1]}`);
  await game.field("Queue").fill("*p7,*p4");
  await expect(game.element).not.toContainText("4,374");
  await game.click("Count the odds");
  await expect(game.notice).toContainText("250,000 queues");

  await game.click("Clear");
  await game.field("Queue").fill("*p7,*p2,T,I");
  await game.click("Count the odds");
  await expect(game.element.getByRole("progressbar")).toBeVisible();
  await game.click("Cancel");
  await expect(game.button("Count the odds")).toBeVisible();
  // The coach keeps a worker of its own.
  await expect.poll(() => page.workers().length).toBeLessThan(2);
});

test("a goal is checked, and goes out as a link and as HTML", async ({ game, host }) => {
  await edit(game, { board: GAP });
  await game.field("Queue").fill("OT");
  await choose(game, 0, "Empty the well");
  await game.click("Copy puzzle link");
  await expect(game.element).toContainText("It cannot be done with these pieces.");
  await expect(game.notice).toHaveText("It cannot be done with these pieces.");

  await game.field("Queue").fill("OTO");
  await choose(game, 1, "2");
  const link = await game.copied("Copy puzzle link");
  await expect(game.element).toContainText("It can be done in 2 pieces.");
  await game.click("Copy HTML");
  const diagram = `<fourfall-diagram board="${GAP.join("/")}" queue="OTO" goal="perfect-clear in 2"></fourfall-diagram>`;
  const html = `<script type="module" src="${host.url}fourfall.js"></script>\n${diagram}`;
  await expect.poll(() => game.page.evaluate(() => navigator.clipboard.readText())).toBe(html);

  const reader = await game.newTab();
  await reader.page.goto(link);
  await expect(reader.element.locator(".task")).toContainText("Empty the well2 pieces left");
  host.pages["post.html"] = html;
  await reader.page.goto(`${host.url}post.html`);
  await expect(reader.page.locator("figcaption")).toHaveText("Empty the well");
});

test("a puzzle in the making outlasts a try and a reload", async ({ game }) => {
  const isAsLeft = async () => {
    await expect(game.field("Queue")).toHaveValue("IIO");
    await expect(game.element.locator(".authoring :checked").first()).toHaveText("Leave no holes");
  };
  const begin = async () => {
    await game.click("Learn");
    await game.element.locator(".learn button", { hasText: "Puzzles" }).first().click();
    await game.element.locator(".learn button", { hasText: "Make a puzzle" }).click();
  };
  await game.open();
  await begin();
  await expect(game.element.locator(".primary")).toContainText("Try it");
  await game.field("Queue").fill("IIO");
  await choose(game, 0, "Leave no holes");
  await game.click("Try it");
  await expect(game.element.locator(".task")).toContainText("3 pieces left");
  await game.press("Escape");
  await isAsLeft();
  await game.revisit();
  await expect(game.element.locator(".menu")).not.toContainText("Resume");
  await begin();
  await isAsLeft();
});

test("Ctrl+Z and Ctrl+Y retrace the editor's form", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice", board: ["XXXXXXXXX."] });
  await game.press("e");
  await game.click("Clear");
  for (const [keys, rows] of [
    ["Control+z", 1],
    ["Control+z Control+y", 0],
  ]) {
    await game.press(keys);
    await expect
      .poll(async () => (await game.stored()).games[0].plan.draft.position.board)
      .toHaveLength(rows);
  }
});

test("a second tab begins no draft that would hide the first's", async ({ game }) => {
  const begin = async (tab) => {
    await tab.open();
    await tab.click("Learn");
    await tab.element.locator(".learn button", { hasText: "Puzzles" }).first().click();
    await tab.element.locator(".learn button", { hasText: "Make a puzzle" }).click();
  };
  await begin(game);
  await game.field("Queue").fill("IIO");
  await game.field("Queue").blur();
  await expect.poll(async () => (await game.stored()).games).toHaveLength(1);
  const other = await game.newTab();
  await begin(other);
  await expect(other.notice).toContainText("open in another tab");
});

test("a pattern of which only some queues can meet the goal is shared, and deals only those", async ({
  game,
}) => {
  await edit(game, { board: GAP });
  await game.field("Queue").fill("OO;SZ;ZS;TS;TZ");
  await choose(game, 0, "Empty the well");
  expect(await game.copied("Copy HTML")).toContain(`queue="OO;SZ;ZS;TS;TZ"`);
  await expect(game.element).toContainText("One that fails is SZ.");
  await game.click("Try it");
  await expect(game.button("Show me")).toBeVisible(SLOW);
  expect(await game.state()).toMatchObject({ piece: { kind: "O" } });
});

test("the editor's board stays where it is when a notice shows", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice", board: ["XXXXXX...."] });
  await game.press("e");
  const grid = game.element.locator(".grid");
  const before = await grid.boundingBox();
  await game.click("Clear");
  await expect(game.notice).not.toBeEmpty();
  expect(await grid.boundingBox()).toEqual(before);
});
