// The browser's Back, Forward and reload: on the game's own page, and on a site that embeds it.

import { Tetris } from "../../www/node.js";
import { begin, gather, invite, meet, test } from "./friends.js";
import { SLOW, STILL, expect } from "./game.js";

const isAt = (game, screen) =>
  expect(game.element.locator(".root")).toHaveAttribute("data-screen", screen, SLOW);

/** Waits until the browser is at this entry of its history. The menu's is 0. */
const isAtEntry = (game, index) =>
  expect.poll(() => game.page.evaluate(() => window.navigation.currentEntry.index)).toBe(index);

/** Presses the browser's Back or Forward, and waits for the page to hear of it. */
const traverse = (game, steps) =>
  game.page.evaluate(
    (steps) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(), { once: true });
        history.go(steps);
      }),
    steps,
  );
const back = (game) => traverse(game, -1);
const forward = (game) => traverse(game, 1);

const card = (game, name) => game.element.locator(".learn button", { hasText: name }).first();
const task = (game) => game.element.locator(".task");

function finishedReplay() {
  const tetris = new Tetris({ mode: "sprint", goal: 20, seed: 7 });
  tetris.autoplay(5);
  while (tetris.state().status === "playing") tetris.advance(16);
  return tetris.replay();
}

test("Back closes one screen at a time and then leaves, and Forward opens them again", async ({
  game,
  host,
  page,
}) => {
  host.pages["before.html"] = "<title>Before</title>";
  await page.goto(`${host.url}before.html`);
  await game.open();
  await game.click("Learn", "Versus", "Settings");
  await isAt(game, "settings");
  for (const [move, screen] of [
    [back, "versus"],
    [back, "menu"],
    [forward, "versus"],
    [forward, "settings"],
  ]) {
    await move(game);
    await isAt(game, screen);
  }
  await traverse(game, -2);
  await expect(game.button("Play stage 1-1")).toBeFocused();
  await page.goBack();
  await expect(page).toHaveTitle("Before");
});

test("Escape and the game's own buttons move through the same history", async ({ game }) => {
  await game.open();
  await game.click("Progress", "Records", "Settings");
  await isAtEntry(game, 2);
  await game.press("Escape");
  await isAtEntry(game, 1);
  await game.click("Play");
  await isAtEntry(game, 0);
  await forward(game);
  await isAt(game, "records");
});

test("Back pauses a game, a second Back leaves it saved, and Forward returns to it", async ({
  game,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space Space");
  await back(game);
  await isAt(game, "pause");
  await isAtEntry(game, 1);
  const state = await game.state();
  expect(state.pieces).toBe(2);
  await back(game);
  await isAt(game, "menu");
  expect((await game.stored()).games).toHaveLength(1);
  await forward(game);
  await isAt(game, "pause");
  expect(await game.state()).toEqual(state);
  await game.press("Enter Space");
  expect((await game.state()).pieces).toBe(3);
});

test("Forward to a screen pauses the game under it, and a retry adds no entry", async ({
  game,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space Escape");
  await game.click("Retry");
  await game.press("Escape");
  await game.click("Settings");
  await isAtEntry(game, 2);
  await game.resume();
  await isAtEntry(game, 1);
  await forward(game);
  await isAt(game, "settings");
  expect(await game.paused()).toBe(true);
});

test("Back leads from a replay to its results, which a reload does not file twice", async ({
  game,
}) => {
  await game.open();
  await game.playMode("Endless");
  await game.lose();
  const state = await game.state();
  await game.click("Watch");
  await isAt(game, "viewer");
  await game.reload();
  await isAt(game, "viewer");
  await back(game);
  await isAt(game, "results");
  await game.reload();
  await isAt(game, "results");
  expect(await game.state()).toEqual(state);
  expect((await game.stored()).recent).toHaveLength(1);
});

test("a reload keeps the screen, its tab, and the ways back and forward", async ({ game }) => {
  await game.open();
  await game.click("Progress", "Replays", "Settings", "Sound");
  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-current", "true");
  await back(game);
  await isAt(game, "replays");
  await game.reload();
  await isAt(game, "replays");
  await forward(game);
  await expect(game.button("Sound")).toHaveAttribute("aria-current", "true");
});

test("a game that was put away waits in the menu, until it has been resumed", async ({ game }) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space Escape");
  await game.click("Menu");
  await game.reload();
  await isAt(game, "menu");
  await game.revisit();
  await game.click("Resume Endless");
  await isAt(game, "pause");
  await game.revisit();
  await isAt(game, "pause");
});

test("a reload returns to the game that was in play, though another was saved later", async ({
  game,
}) => {
  await game.open();
  await game.start({ ...STILL, seed: 1 });
  await game.press("Space Escape");
  const other = await game.newTab();
  await other.open();
  await other.start({ ...STILL, seed: 2 });
  await other.press("Space Escape");
  await other.stored();
  await other.page.close();
  for (let time = 0; time < 2; time++) {
    await game.reload();
    expect([await game.state(), await game.paused()]).toMatchObject([{ seed: 1, pieces: 1 }, true]);
  }
});

test("a reload stays in a lesson, and Back leads to its chapter", async ({ game }) => {
  await game.open();
  await game.click("Learn");
  await card(game, "Spins").click();
  await card(game, "Your first T-spin").click();
  await expect(task(game)).toContainText("Your first T-spin");
  await game.reload();
  await expect(task(game)).toContainText("Your first T-spin");
  await game.press("Space");
  await expect(game.heading("Not yet")).toBeVisible();
  await back(game);
  await expect(game.heading("Spins")).toBeVisible();
  await forward(game);
  await expect(task(game)).toContainText("Your first T-spin");
});

test("a reload deals the same generated puzzle", async ({ game }) => {
  await game.open();
  await game.click("Learn");
  await card(game, "Puzzles").click();
  await card(game, "Spin puzzles").click();
  await expect(task(game)).toBeVisible(SLOW);
  const { board, queue } = await game.state();
  await game.reload();
  expect(await game.state()).toMatchObject({ board, queue });
});

test("the editor outlasts a reload, and Back closes it with its changes made", async ({ game }) => {
  await game.open();
  await game.click("Practice board");
  await game.press("e");
  await game.field("Queue").fill("IIO");
  await game.reload();
  await expect(game.field("Queue")).toHaveValue("IIO");
  await game.field("Queue").fill("ZZS");
  await back(game);
  await isAt(game, "pause");
  expect((await game.state()).piece.kind).toBe("Z");
});

test("a link is in the address while it is open, and Back leads from it to the menu", async ({
  game,
  host,
  page,
}) => {
  const replay = finishedReplay();
  for (const [link, screen] of [
    [`#replay=${replay}`, "viewer"],
    [`#race=${replay}`, "race"],
  ]) {
    await page.goto("about:blank");
    await game.open(link);
    await isAt(game, screen);
    await back(game);
    await isAt(game, "menu");
    expect(page.url()).toBe(host.url);
    await forward(game);
    await isAt(game, screen);
    expect(page.url()).toBe(host.url + link);
  }
});

test("Back from a link that was followed in mid-game returns to the game, as it does from a bad one", async ({
  game,
  host,
  page,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space");
  for (const [replay, screen] of [
    [finishedReplay(), "viewer"],
    ["FFjunk", "failure"],
  ]) {
    await page.goto(`${host.url}#replay=${replay}`);
    await isAt(game, screen);
    await back(game);
    await isAt(game, "pause");
    expect([(await game.state()).pieces, page.url()]).toEqual([1, host.url]);
  }
});

test("a place whose code does not arrive says so, and the next reload tries it again", async ({
  game,
  page,
}) => {
  await game.open();
  await game.click("Settings");
  await isAt(game, "settings");
  await page.route(/places\./, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await game.reload();
  await expect(game.element.getByRole("alert")).toContainText("did not arrive");
  await game.reload();
  await isAt(game, "settings");
});

test("in a live match, Back asks before it forfeits", async ({ game, visit }) => {
  test.slow();
  const { friend, link } = await meet(game, visit);
  await begin(game, friend);
  for (const screen of ["leaving", "game"]) {
    await back(game);
    await isAt(game, screen);
    await isAtEntry(game, 1);
  }
  expect([(await friend.state()).status, game.page.url()]).toEqual(["playing", link]);
});

test.describe("embedded", () => {
  /** Fails the test, through its page error, on any call that would change the history. */
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      for (const method of ["pushState", "replaceState", "go", "back", "forward"])
        History.prototype[method] = () => reportError(new Error(`history.${method} was called`));
    }),
  );

  test("screens, games, links and rooms leave the site's history alone", async ({
    game,
    host,
    page,
  }) => {
    await game.embed("<fourfall-game online></fourfall-game>");
    const address = `${host.url}site.html#replay=${finishedReplay()}`;
    await page.goto(address);
    const length = await page.evaluate(() => history.length);
    await game.click("Take over");
    await game.press("Escape");
    await game.click("Settings", "Back", "Menu", "Learn");
    await card(game, "Move it over").click();
    await expect(task(game)).toBeVisible();
    await invite(game);
    await game.click("Back");
    await isAt(game, "versus");
    const after = await page.evaluate(() => [history.length, history.state, location.href]);
    expect(after).toEqual([length, null, address]);
  });

  test("the game's own page leaves the history alone in a frame", async ({ game, host, page }) => {
    host.pages["outer.html"] = `<iframe src="index.html" width="800" height="600"></iframe>`;
    await page.goto(`${host.url}outer.html`);
    game.element = page.frameLocator("iframe").locator("fourfall-game");
    await game.ready();
    await game.click("Settings", "Back");
    await isAt(game, "menu");
  });

  test("a reload opens a link again only if the player is still there, and the link can be followed twice", async ({
    game,
    page,
  }) => {
    await game.embed(
      `<a href="#replay=${finishedReplay()}">Watch</a><fourfall-game></fourfall-game>`,
    );
    await page.getByRole("link").click();
    await isAt(game, "viewer");
    await game.reload();
    await isAt(game, "viewer");
    await game.click("Menu");
    await game.reload();
    await isAt(game, "menu");
    await page.getByRole("link").click();
    await isAt(game, "viewer");
  });

  test("one who invites is still in the room after a reload", async ({ game, visit }) => {
    test.slow();
    await game.embed("<fourfall-game online></fourfall-game>");
    const link = await invite(game);
    await game.reload();
    await isAt(game, "lobby");
    const friend = await visit(link);
    await gather([game, friend]);
    await begin(game, friend);
  });
});
