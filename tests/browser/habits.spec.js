// What people, frameworks and devices really do, which a tidy test would not.

import { STILL, expect, padsAreRead, test } from "./game.js";

test('a flag that is written as "false" is off, and a capital does no harm', async ({ game }) => {
  await game.embed(
    `<fourfall-game theme="Dark" autostart="false" demo="false" muted="false"></fourfall-game>
     <fourfall-diagram board="XXXXXX...." queue="I" still="false"></fourfall-diagram>`,
  );
  await expect(game.element.getByText("Start here")).toBeVisible();
  await expect(game.page.getByRole("button", { name: "Try it" })).toBeVisible();
});

test("Ctrl+Z undoes on a Russian layout, and a German one keeps its own Z", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("Space Space");
  await game.key("keydown", "KeyZ", { key: "я", ctrlKey: true });
  expect((await game.state()).pieces).toBe(1);
  await game.key("keydown", "KeyY", { key: "z", ctrlKey: true });
  expect((await game.state()).pieces).toBe(0);
});

test("handling can be typed in frames, and Esc can be given back to Pause", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Handling");
  await game.field("In frames: Delay before repeat").selectText();
  await game.press("6 , 5 Tab");
  await expect.poll(async () => (await game.stored()).settings.das).toBe(108);

  await game.click("Keys", "Remove Esc from Pause", "Add a key for Pause");
  await game.press("Escape");
  await expect(game.button("Remove Esc from Pause")).toBeVisible();
});

test("a menu that is left open past midnight UTC moves on to the new daily", async ({
  game,
  page,
}) => {
  await game.openStopped();
  const today = game.element.locator(".day.today");
  await expect(today).toHaveText("W");
  await page.clock.fastForward("12:00:00");
  await expect(today).toHaveText("T");
});

test("rules stay with the mode that they were chosen for, and a card names its level", async ({
  game,
}) => {
  await game.open();
  await game.click("Options", "Marathon", "Classic");
  await game.element.getByRole("combobox", { name: "Starting level" }).selectOption("18");
  await game.click("Back");
  await expect(game.card("from level 18")).toHaveText([/Marathon/, /Classic/]);
  await game.playMode("Sprint");
  expect(await game.state()).toMatchObject({ mode: "sprint", rules: "modern" });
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

test("Enter starts a match for two from a name's field", async ({ game }) => {
  await game.open();
  await game.click("Versus");
  await game.element.getByRole("button", { name: "Two on this device" }).click();
  await game.element.locator(".pair").waitFor();
  await game.press("w ArrowUp");
  await game.element.getByRole("textbox").first().fill("Ada");
  await game.press("Enter");
  await expect.poll(async () => (await game.state())?.mode).toBe("versus");
});

test("a pad works only the seat that it joined, also when listed twice or moved", async ({
  game,
  page,
}) => {
  const UP = 12;
  const list = (ids, pressed) =>
    page.evaluate(
      ([ids, pressed, button]) => {
        const buttonsOf = (id) =>
          Array.from({ length: 17 }, (_, at) => ({ pressed: id === pressed && at === button }));
        const pads = ids.map((id, index) => ({ id, index, axes: [0, 0], buttons: buttonsOf(id) }));
        navigator.getGamepads = () => {
          window.isPolled = true;
          return pads;
        };
        dispatchEvent(new Event("gamepadconnected"));
      },
      [ids, pressed, UP],
    );
  async function tap(ids, id) {
    for (const pressed of [undefined, id, undefined]) {
      await list(ids, pressed);
      await page.clock.runFor(100);
    }
  }
  const pieces = async () => {
    const { pieces, opponent } = await game.state();
    return [pieces, opponent.pieces];
  };
  await game.openStopped();
  await game.click("Versus");
  await game.element.getByRole("button", { name: "Two on this device" }).click();
  await game.element.locator(".pair").waitFor();
  const twice = ["red", "red", "blue"];
  await list(twice);
  await padsAreRead(page);
  await tap(twice, "red");
  await tap(twice, "blue");
  await game.element.locator(".primary").click();
  await page.clock.runFor(4000);
  await tap(twice, "red");
  expect(await pieces()).toEqual([1, 0]);
  await tap(["red", "blue"], "blue");
  expect(await pieces()).toEqual([1, 1]);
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
