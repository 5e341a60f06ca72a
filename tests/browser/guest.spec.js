// The element on somebody else's page.

import { STILL, expect, test } from "./game.js";

const GAME = "<fourfall-game></fourfall-game>";
const TALL = `<p style="height: 3000px"></p>`;

test("a saved game and the last mode stay with the element that they came from", async ({
  game,
}) => {
  await game.embed(
    `<fourfall-game demo></fourfall-game><fourfall-game mode="sprint" seed="42"></fourfall-game>`,
  );
  const second = game.nth(1);
  await second.button("Play Sprint").click();
  await expect
    .poll(async () => {
      await game.press("Space");
      return (await second.state()).pieces;
    })
    .toBeGreaterThan(0);
  await game.reload();
  await second.ready();
  expect([await game.state(), await second.state()]).toMatchObject([null, { seed: 42 }]);
  await game.button("Play").click();
  expect((await game.state()).mode).toBe("endless");
});

test("following an anchor leaves the game alone", async ({ game, page }) => {
  await game.embed(`<fourfall-game fumen="v115@vhAAgH"></fourfall-game>`);
  await game.button("Play").click();
  await game.press("Space");
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        onhashchange = resolve;
        location.hash = "notes";
      }),
  );
  await game.press("Space");
  expect((await game.state()).pieces).toBe(2);
});

test("keys that the game uses do not reach the page, and others do", async ({ game, page }) => {
  await game.embed();
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", ({ code }) => window.heard.push(code));
  });
  await game.start(STILL);
  await game.press("ArrowLeft Space x q Escape ArrowDown ArrowUp Enter");
  expect(await page.evaluate(() => window.heard)).toEqual(["KeyQ"]);
});

test("Play brings the game into view, and out of sight it pauses and lets go of the keys", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 500 });
  await game.embed(`<p style="height: 300px"></p>${GAME}${TALL}`);
  await game.button("Play stage 1-1").click();
  await expect(game.element).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => scrollTo(0, 1500));
  await expect.poll(() => game.paused()).toBe(true);
  await game.press("Space");
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(1500);
  expect(await game.paused()).toBe(true);
});

test("a linked replay is brought into view", async ({ game, page }) => {
  await game.embed(TALL + GAME);
  await game.start(STILL);
  await game.press("Space");
  const replay = await game.replay();
  await page.goto("about:blank");
  await game.open(`site.html#replay=${replay}`);
  await expect(game.button("Take over")).toBeInViewport();
});

test("Settings on the autostart card opens, and starts nothing", async ({ game }) => {
  await game.embed("<fourfall-game autostart></fourfall-game>");
  await game.button("Settings").click();
  await game.button("Back").click();
  await expect(game.heading("Ready")).toBeVisible();
  expect((await game.state()).timeMs).toBe(0);
});

test("an automatic height, a clear page and light colours all leave it usable", async ({
  game,
}) => {
  await game.embed(`<fourfall-game style="height: auto; --fourfall-page: transparent; --fourfall-panel: #eee;
    --fourfall-text: #111; --fourfall-muted: #555; --fourfall-accent: #036"></fourfall-game>`);
  expect((await game.element.boundingBox()).height).toBe(640);
  await expect(game.button("Play stage 1-1")).toHaveCSS("color", "oklch(0.99 0 0)");
  await game.button("Settings").click();
  await expect(game.field("A pattern on each piece")).toHaveCSS(
    "background-color",
    "rgba(0, 0, 0, 0)",
  );
  await expect(game.field("Effects")).toHaveCSS("background-color", "rgb(0, 51, 102)");
});

test("the player's theme and sound outlast the site's", async ({ game }) => {
  await game.embed(`<fourfall-game theme="light" muted></fourfall-game>`);
  await game.button("Settings").click();
  await game.element.getByLabel("Theme").selectOption("High contrast");
  await game.click("Sound");
  await game.field("Mute").uncheck();
  await game.reload();
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "contrast");
  await game.click("Settings", "Sound");
  await expect(game.field("Mute")).not.toBeChecked();
});

test("the documented pause button pauses and resumes", async ({ game, page }) => {
  await game.embed(`${GAME}<button id="toggle">Toggle</button><script>
    const game = document.querySelector("fourfall-game");
    toggle.addEventListener("mousedown", (event) => event.preventDefault());
    toggle.addEventListener("click", () => (game.paused ? game.resume() : game.pause()));
  </script>`);
  await game.start();
  for (const paused of [true, false, true]) {
    await page.locator("#toggle").click();
    expect(await game.paused()).toBe(paused);
  }
});

test("in a frame, the game's own page takes no focus", async ({ game, host, page }) => {
  host.pages["outer.html"] = `<input autofocus><iframe src="index.html"></iframe>`;
  await page.goto(`${host.url}outer.html`);
  game.element = page.frameLocator("iframe").locator("fourfall-game");
  await game.ready();
  await expect(page.getByRole("textbox")).toBeFocused();
});

test('a flag that is written as "false" is off, and a capital does no harm', async ({ game }) => {
  await game.embed(
    `<fourfall-game theme="Dark" autostart="false" demo="false" muted="false"></fourfall-game>
     <fourfall-diagram board="XXXXXX...." queue="I" still="false"></fourfall-diagram>`,
  );
  await expect(game.element.getByText("Start here")).toBeVisible();
  await expect(game.page.getByRole("button", { name: "Try it" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("the whole game is in view under a page's sticky header", async ({ game }) => {
    await game.embed(
      `<header style="position:sticky;top:0;height:64px;z-index:1;background:#fff">Blog</header>
       <div style="height:900px"></div><fourfall-game></fourfall-game><div style="height:900px"></div>`,
    );
    await game.element.evaluate((element) => element.scrollIntoView());
    await game.start(STILL);
    const { y, height } = await game.element.locator(".root").boundingBox();
    expect(y).toBeGreaterThanOrEqual(64);
    expect(y + height).toBeLessThanOrEqual(664);
  });
});
