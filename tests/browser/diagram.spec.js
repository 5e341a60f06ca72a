// <fourfall-diagram>, in somebody's article.

import axe from "axe-core";
import fumen from "tetris-fumen";
import { STRICT, countWakes, expect, test, wakesWithin } from "./game.js";

const SLOT = `board="XXXX....../XXX...XXXX/XXXX.XXXXX" queue="T" goal="t-spin-double"`;
const diagram = (attributes) => `<fourfall-diagram ${attributes}></fourfall-diagram>`;

async function publish({ page, host }, body) {
  host.pages["post.html"] =
    `<!doctype html><html lang="en"><title>A post</title><link rel="icon" href="icon.svg">` +
    `<script type="module" src="fourfall.js"></script><main><h1>A post</h1>${body}</main>`;
  await page.goto(`${host.url}post.html`);
  return page.locator("fourfall-diagram");
}

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("twenty share one engine, run no timer, take no key and store nothing", async ({
  game,
  page,
  host,
}) => {
  host.headers["content-security-policy"] = STRICT;
  await countWakes(page);
  const all = await publish(game, diagram(SLOT).repeat(20));
  await expect(all.getByText("Make a T-spin double")).toHaveCount(20);
  const parts = host.requests.filter((file) => file.endsWith(".wasm"));
  expect(parts.map((file) => file.split(".")[0])).toEqual(["page_bg"]);
  expect(await wakesWithin(page, 500)).toBe(0);
  await page.keyboard.press("End");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);

  const first = all.first();
  await button(first, "Try it").click();
  await expect(button(first, "Show me")).toBeVisible();
  await page.keyboard.press("ArrowUp");
  for (let row = 0; row < 12; row++) await page.keyboard.press("ArrowDown");
  for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key);
  await expect(first.getByRole("heading", { name: "Solved" })).toBeAttached();
  await page.keyboard.press("Escape");
  await expect(button(first, "Try it")).toBeFocused();
  const stored = async () => [
    await indexedDB.databases(),
    localStorage.length,
    sessionStorage.length,
  ];
  expect(await page.evaluate(stored)).toEqual([[], 0, 0]);
});

test("it steps through a fumen, whose comments stay text, and needs no engine for that", async ({
  game,
  page,
  host,
}) => {
  const comment = `<img src=x onerror="alert(1)"> 開幕`;
  const code = fumen.encoder.encode([
    { operation: { type: "I", rotation: "spawn", x: 4, y: 0 }, comment: "First" },
    { operation: { type: "O", rotation: "spawn", x: 4, y: 1 }, comment },
  ]);
  const it = await publish(game, diagram(`fumen="https://fumen.example/?${code}" page="2"`));
  await expect(it.locator("figcaption")).toHaveText(comment);
  await expect(it.locator(".blocks svg")).toHaveAttribute("viewBox", "0 0 100 30");
  await button(it, "Previous page").click();
  await expect(it).toContainText("1/2");
  await expect(it.locator("figcaption")).toHaveText("First");
  expect(host.requests.filter((file) => file.endsWith(".wasm"))).toEqual([]);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);

  await it.evaluate((it) => {
    it.removeAttribute("page");
    it.setAttribute("fumen", "v115@vhAAgH");
  });
  await expect(it).not.toContainText("1/2");
  await expect(button(it, "Try it")).toBeVisible();
});

test("it mirrors its board, its queue and its shape, and copies what it shows", async ({
  game,
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const attributes = `board="XX........" queue="JS" goal="shape J........./JJJ......./XX........"`;
  const both = await publish(game, diagram(attributes) + diagram(`${attributes} mirror`));
  await button(both.first(), "Mirror").click();
  for (const it of await both.all()) {
    await expect(it.getByRole("img", { name: "Board, from the top: ........XX" })).toBeVisible();
    await button(it, "Copy fumen").click();
    await expect(it).toContainText("Copied.");
    const [{ field }] = fumen.decoder.decode(
      await page.evaluate(() => navigator.clipboard.readText()),
    );
    expect(field.str({ garbage: false })).toBe("_________L\n_______LLL\n________XX");
  }
  await button(both.first(), "Try it").click();
  await expect(button(both.first(), "Show me")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Space"])
    await page.keyboard.press(key);
  await expect(both.first().getByRole("heading", { name: "Solved" })).toBeAttached();
});

test("with a pattern, it goes from one queue that can meet the goal to another", async ({
  game,
  page,
}) => {
  const it = await publish(game, diagram(`board="XXXXXX...." queue="*" goal="lines 1"`));
  await button(it, "Try it").click();
  for (let round = 0; round < 2; round++) {
    await expect(button(it, "Show me")).toBeVisible();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Space"])
      await page.keyboard.press(key);
    await expect(it.getByRole("heading", { name: "Solved" })).toBeAttached();
    await button(it, "Another queue").click();
    await expect(it.getByRole("heading", { name: "Solved" })).toHaveCount(0);
  }
});

test("a still one cannot be tried", async ({ game }) => {
  const both = await publish(game, diagram(`${SLOT} still`) + diagram(SLOT));
  await expect(both.locator("figcaption")).toHaveCount(2);
  await expect(button(both.last(), "Try it")).toBeVisible();
  await expect(button(both.first(), "Try it")).toHaveCount(0);
});

test("a bad attribute shows its cause in place", async ({ game }) => {
  const cases = {
    'fumen="v115@9gF8"': "cut short or damaged",
    'fumen="hello"': "not a fumen code",
    'board="XXXX/XX"': 'not "XXXX"',
    'board="XXXXXXXXX." queue="TQ"': 'not "Q"',
    'board="XXXXXXXXX." page="2"': "page must be from 1 to 1",
    'board="XXXXXXXXX." queue="I" goal="win"': "goal must be one of lines, fourfall",
  };
  const all = await publish(game, Object.keys(cases).map(diagram).join(""));
  await expect(all.getByRole("alert")).toContainText(Object.values(cases));
});

test("the example article has no fault, and every goal in it can be met", async ({
  game,
  page,
  host,
}) => {
  await page.goto(`${host.url}examples/article.html`);
  await expect(page.locator("figcaption b")).toHaveCount(3);
  for (const it of await page.locator("fourfall-diagram[goal]").all()) {
    await button(it, "Try it").click();
    await button(it, "Hint").click();
    await expect(it).toContainText("Hint: ");
  }
  await expect(game.page.getByRole("alert")).toHaveCount(0);
});

test("a pattern with no queue that can meet the goal says so", async ({ game }) => {
  const it = await publish(game, diagram(`board="XXXXXX...." queue="[SZ]" goal="lines 1"`));
  await button(it, "Try it").click();
  await expect(it.getByRole("alert")).toContainText("None of the pattern’s queues");
});

test("a mirrored board is copied with its mirrored queue", async ({ game, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const it = await publish(game, diagram(`board="XX........" queue="JS" mirror`));
  await button(it, "Copy fumen").click();
  await expect(it).toContainText("Copied.");
  const [{ comment, field }] = fumen.decoder.decode(
    await page.evaluate(() => navigator.clipboard.readText()),
  );
  expect([comment, field.str({ garbage: false })]).toEqual(["#Q=[](L)Z", "________XX"]);
});
