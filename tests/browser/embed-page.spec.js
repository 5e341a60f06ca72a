import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { TAGS } from "../../www/i18n/languages.js";
import { catalog } from "../../www/node.js";
import { STRICT, expect, test } from "./game.js";

test("the HTML that an owner copies gives the game that was chosen", async ({
  game,
  host,
  page,
}) => {
  host.headers["content-security-policy"] = STRICT;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("embed.html");
  await page.getByLabel("Mode").first().selectOption("Sprint");
  await page.getByLabel("Theme").selectOption("Light");
  await page.getByLabel("Size").selectOption("For a sidebar");
  await page.getByLabel("Opens with").selectOption("A game, ready to play");
  await page.getByLabel("Sound off at first").check();
  await page.getByLabel("Its address").fill(" /games/blocks ");
  await expect(game.element).toHaveCSS("width", "300px");
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "light");
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.locator("output")).toHaveText("Copied.");
  const html = await page.evaluate(() => navigator.clipboard.readText());
  expect(html).toBe(
    `<script type="module" src="/games/blocks/fourfall.js"></script>\n` +
      `<fourfall-game mode="sprint" theme="light" autostart muted style="width: 300px; height: 480px;"></fourfall-game>`,
  );

  Object.assign(host, { prefix: "/games/blocks/", headers: {}, pages: { "post.html": html } });
  await game.open("games/blocks/post.html");
  expect(await game.state()).toMatchObject({ mode: "sprint" });
});

test("the address is the folder's own, or as people paste it", async ({ game, host, page }) => {
  const html = page.getByLabel("The HTML");
  host.prefix = "/blog/fourfall/";
  await game.open("blog/fourfall/embed.html");
  await expect(html).toHaveValue(/src="\/blog\/fourfall\/fourfall.js"/);
  for (const [typed, src] of Object.entries({
    "blog.example/fourfall": "https://blog.example/fourfall/fourfall.js",
    "https://blog.example/fourfall/embed.html?a": "https://blog.example/fourfall/fourfall.js",
    "example.com": "https://example.com/fourfall.js",
    "../fourfall-0.2.0": "../fourfall-0.2.0/fourfall.js",
  })) {
    await page.getByLabel("Its address").fill(typed);
    expect(await html.inputValue()).toContain(`src="${src}"`);
  }
});

test("opened as a file, it still gives the HTML, and says where the game is", async ({ page }) => {
  await page.goto(pathToFileURL("dist/embed.html").href);
  await page.getByLabel("Rules").selectOption("Classic");
  await expect(page.getByLabel("The HTML")).toHaveValue(
    /"\/fourfall\/fourfall.js".*rules="classic"/s,
  );
  await page.getByLabel("Mode").first().selectOption("daily");
  await expect(page.getByLabel("The HTML")).toHaveValue(/<fourfall-game mode="daily">/);
  await expect(page.getByText("once you have uploaded")).toBeVisible();
});

test("a game played in the preview does not hide the next choice", async ({ game, page }) => {
  await game.open("embed.html");
  await game.start();
  await game.press("Space");
  await page.getByLabel("Theme").selectOption("Light");
  await expect(game.element.getByText("Start here")).toBeVisible();
});

test("it offers every mode and language, and passes axe", async ({ game, page }) => {
  await game.open("embed.html");
  const offered = (name) =>
    page.locator(`[name=${name}] option`).evaluateAll((all) => all.map(({ value }) => value));
  // A game of that one mode can only come from a file.
  const modes = catalog()
    .menu.map(({ name }) => name)
    .filter((name) => name !== "imported");
  expect(await offered("mode")).toEqual(["", ...modes]);
  expect(await offered("lang")).toEqual(["", ...TAGS]);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
});

test("the menu leads here, the address is that of the folder to upload, and Ultra takes seconds", async ({
  game,
  page,
}) => {
  await game.open();
  await game.element.getByRole("link", { name: "Put it on your site" }).click();
  await page.getByLabel("Mode").first().selectOption("Ultra");
  await page.getByLabel("Goal").fill("60");
  await expect(page.getByLabel("The HTML")).toHaveValue(/"\/fourfall\/fourfall.js".*goal="60000"/s);
  await expect(game.element.locator(".hero")).toContainText("Ultra1:00");
});
