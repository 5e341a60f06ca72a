import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { Game, STILL, expect, test } from "./game.js";
import { bestGame } from "./past.js";

const FIXTURES = readFileSync("tests/data/replays.jsonl", "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);
const SPRINT = FIXTURES.find(({ name }) => name === "modern sprint");
Object.assign(SPRINT.state, { incoming: 0, opponent: null, chain: 4, grade: null });

test("play, copy the link, and a clean profile ends in the same state", async ({
  game,
  page,
  context,
  browser,
  host,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open();
  await game.playMode("Endless");
  await game.press("ArrowLeft x Space c ArrowDown Escape Enter");
  await game.lose();
  await game.button("Copy link").click();
  await expect(game.notice).toHaveText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = new Game(await browser.newPage(), host);
  await other.open(link.slice(host.url.length));
  await expect(other.button("Take over")).toBeVisible();
  await expect.poll(() => other.state()).toEqual(await game.state());
  await other.page.close();
});

test("replays: watching, seeking and a faster speed all end in the same state", async ({
  game,
  page,
}) => {
  await game.openStopped(`#replay=${SPRINT.replay}`);
  const bar = game.field("Time in the replay");
  await game.button("Previous piece").click();
  await bar.fill("0");
  await game.field("Speed").selectOption("0.25 ×");
  await game.button("Play").click();
  await page.clock.runFor(4000);
  expect((await game.state()).timeMs).toBeCloseTo(1000, -2);
  await game.field("Speed").selectOption("8 ×");
  await page.clock.runFor(SPRINT.state.timeMs / 8);
  expect(await game.state()).toEqual(SPRINT.state);
  const atEnd = await game.picture();
  await game.button("Next piece").click();
  expect((await game.picture()) === atEnd, "no effect is left frozen").toBe(true);
  await game.button("Previous piece").click();
  await game.button("Previous piece").click();
  await game.button("Next piece").click();
  expect((await game.state()).pieces).toBe(SPRINT.state.pieces - 1);
  await bar.fill(String(SPRINT.state.timeMs));
  expect([await game.state(), await game.replay()]).toEqual([SPRINT.state, SPRINT.replay]);
});

test("the viewer shows held keys, and a game is taken over as practice", async ({ game, page }) => {
  await game.openStopped();
  await game.start({ mode: "sprint", queue: "OTI" });
  for (const code of ["Space", "ArrowLeft", "Space"]) {
    await game.key("keydown", code);
    await page.clock.runFor(500);
  }
  const replay = await game.replay();
  await game.key("keyup", "ArrowLeft");
  await game.element.evaluate((element, text) => element.setAttribute("watch", text), replay);
  await expect(game.button("Take over")).toBeVisible();
  await page.clock.runFor(560);
  await expect(game.element.locator(".lights .down")).toHaveClass(/left/);
  await game.button("Take over").click();
  await page.clock.runFor(3000);
  expect(await game.state()).toMatchObject({
    mode: "practice",
    pieces: 1,
    piece: { cells: { 0: [2, 19] } },
  });
});

test("taking over at the end of a lost game takes back its last piece", async ({ game }) => {
  await game.open();
  await game.playMode("Endless");
  await game.lose();
  const { pieces, timeMs } = await game.state();
  await game.button("Watch").click();
  await game.field("Time in the replay").fill(String(timeMs));
  await game.button("Take over").click();
  expect(await game.state()).toMatchObject({
    mode: "practice",
    status: "playing",
    pieces: pieces - 1,
  });
});

test("a record and the last games keep their replays, as files too", async ({ game, page }) => {
  await game.open();
  await game.playMode("Endless");
  await game.lose();
  const replay = await game.replay();
  await game.revisit();
  await game.click("Progress", "Records");
  await game.button("Watch").click();
  const download = page.waitForEvent("download");
  await game.button("Save").click();
  const file = await (await download).path();
  expect(readFileSync(file, "utf8")).toBe(replay);
  await game.press("Escape");
  await expect(game.button("Records")).toHaveAttribute("aria-current", "true");
  await game.click("Replays");
  await expect(game.button("Watch")).toHaveCount(1);
  await game.field("Paste a replay or its link").fill(replay.slice(0, -9));
  await game.button("Open").click();
  await expect(game.notice).toHaveText("This replay is cut short.");
  await game.element.locator("input[type=file]").setInputFiles(file);
  await expect.poll(() => game.replay()).toBe(replay);
});

test("only the last 20 games are kept", async ({ game }) => {
  await game.open();
  for (let seed = 0; seed < 23; seed++) {
    await game.start({ seed });
    await game.key("keydown", "Space");
  }
  expect((await game.stored()).recent).toHaveLength(20);
});

test("a damaged link says so, and the menu is one key away", async ({ game }) => {
  await game.open(`#replay=${SPRINT.replay.slice(0, 99)}A${SPRINT.replay.slice(99)}`);
  await expect(game.element.getByRole("alert")).toContainText("altered");
  await game.press("Enter");
  await expect(game.button("Play stage 1-1")).toBeFocused();
});

test("a sprint races the best one", async ({ game }) => {
  const written = await game.watchWriting();
  await game.open();
  const { score, lines, level, pieces, timeMs } = SPRINT.state;
  const figures = { score, lines, level, pieces, timeMs };
  const best = bestGame({ mode: "sprint", goal: 40, replay: SPRINT.replay, ...figures });
  await game.database(best);
  await game.reload();
  await game.playMode("Sprint");
  await expect.poll(written).toContain("YOUR BEST");
});

test("a game in play comes back paused after a reload, and still sets its record", async ({
  game,
}) => {
  await game.open();
  await game.playMode("Endless");
  await game.press("ArrowLeft Space Space");
  await expect.poll(async () => (await game.stored()).games.length).toBe(1);
  await game.press("Escape");
  const state = await game.state();
  await game.reload();
  expect([await game.state(), await game.paused()]).toEqual([state, true]);
  await game.press("Enter");
  await game.lose();
  const { games, records } = await game.stored();
  expect([games, records.length]).toEqual([[], 1]);
});

test("a game survives a killed browser", async ({ host }, info) => {
  test.slow();
  const launch = async () => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions(),
    );
    const game = new Game(context.pages()[0], host);
    await game.open();
    return [context, game];
  };
  const [, game] = await launch();
  await game.start(STILL);
  await game.press("Space ArrowLeft Space");
  const { board } = await game.state();
  await game.page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
  await game.stored();
  await game.kill();
  const [second, restored] = await launch();
  expect([(await restored.state()).board, await restored.paused()]).toEqual([board, true]);
  await second.close();
});

test("a saved game that cannot be read is set aside", async ({ game }) => {
  const saved = { id: "1", plan: { mode: "endless", options: {} }, replay: "FFjunk" };
  await game.open();
  await game.database({ games: { version: 1, data: [saved] } });
  await game.revisit();
  await expect(game.warning).toContainText("damaged");
  const { games, setAside } = await game.stored();
  const stored = { ...saved, plan: { setup: { mode: "endless" } } };
  expect([games, setAside]).toMatchObject([[], [{ name: "saved", stored }]]);
});

test("a take-over keeps its level, and then takes any gravity", async ({ game }) => {
  await game.open();
  await game.start({
    queue: "I".repeat(10) + "O".repeat(20),
    custom: { width: 4, gravity: "off" },
  });
  await game.lose();
  const { timeMs } = await game.state();
  await game.button("Watch").click();
  await game.field("Time in the replay").fill(String(timeMs));
  await game.button("Take over").click();
  const { level, pieces } = await game.state();
  expect(level).toBe(2);
  await game.press("u u e");
  await game.element.getByLabel("Gravity").selectOption("Level 20");
  await game.button("Play from here").click();
  await expect.poll(async () => (await game.state()).pieces).toBeGreaterThan(pieces - 2);
});

test("a link that chat apps may cut says so, and offers the file", async ({ game, page }) => {
  await game.open();
  await game.start({ queue: "O".repeat(2000) });
  await game.lose();
  await game.copied("Copy link");
  await expect(game.notice).toContainText("may cut it");
  const download = page.waitForEvent("download");
  await game.button("Save as a file").click();
  expect((await download).suggestedFilename()).toBe("fourfall-replay.txt");
});

test("a link opens however a chat app has escaped it, and a bad one costs no game", async ({
  game,
  page,
}) => {
  await game.open();
  await game.start(STILL);
  await game.press("Space");
  const replay = await game.replay();
  await page.evaluate(() => {
    location.hash = "replay=FFjunk";
  });
  await expect(game.element.getByRole("alert")).toContainText("cut short");
  await game.press("Enter Enter Space");
  expect((await game.state()).pieces).toBe(2);
  await page.evaluate((replay) => {
    location.hash = `replay%3D${replay}?utm_source=chat>`;
  }, replay);
  await expect(game.button("Take over")).toBeVisible();
  expect(await game.replay()).toBe(replay);
});
