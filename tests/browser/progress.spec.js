// The menu, the results and Progress show where a player stands.

import { STILL, expect, test } from "./game.js";
import { bestGame, pastGames } from "./past.js";

const NOW = Date.parse("2026-03-04T12:00:00Z");

async function loseOne(game, options) {
  await game.start(options);
  await game.lose();
  await game.arrive();
  return game.state();
}

test("results give the gap to the best and the games before, and can be returned to", async ({
  game,
}) => {
  await game.open();
  await game.database({ ...pastGames(200), ...bestGame({ score: 9000 }) });
  const { score } = await loseOne(game);
  const verdict = `Number 2 in your records${(9000 - score).toLocaleString("en")} off your best`;
  await expect(game.element.locator(".verdict")).toHaveText(verdict);
  await expect(game.element.getByRole("figure", { name: "Your last 30 games" })).toBeVisible();
  await game.revisit();
  await game.element.getByRole("button", { name: "Last game" }).click();
  await expect(game.element.locator(".verdict")).toHaveText(verdict);
  expect((await game.stored()).recent).toHaveLength(1);
});

test("if the results never arrive, the result and Play again still do", async ({ game, page }) => {
  await page.route(/results\.\w+\.js/, (route) => route.abort());
  await game.open();
  await game.start();
  await game.topOut();
  await expect(game.heading("Game over")).toBeVisible();
  await game.arrive();
  await expect(game.heading(String((await game.state()).score))).toBeVisible();
  await game.click("Play again");
  expect(await game.state()).toMatchObject({ status: "playing" });
});

test("Progress totals and charts every game, and has the daily's calendar", async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(NOW);
  await game.open();
  const past = pastGames(50, NOW);
  await game.database({ ...past, "best/past-49": past["summary/daily/past-49"] });
  await game.reload();
  await expect(game.card("Daily")).toContainText("9-day streak");
  await game.click("Progress");
  await expect(game.element.locator(".totals")).toContainText(/Games50.*Lines2,000Pieces5,150/);
  await game.click("Sprint");
  await expect(game.element.locator("figcaption .eyebrow")).toHaveText([
    /^Sprint · 40 lines/,
    "Pieces/s",
    "Finesse",
  ]);
  const steps = await game.element.locator(".steps").getAttribute("d");
  const heights = [...steps.matchAll(/V(\d+)/g)].map(([, y]) => Number(y));
  expect(new Set(heights).size).toBeGreaterThan(5);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  await expect(game.element.locator(".month .done")).toHaveText(["1", "2", "3", "4"]);
  await game.click("Previous month");
  await expect(game.element.locator(".month .done")).toHaveText(["24", "25", "26", "27", "28"]);
  expect(await game.copied("Copy result")).toContain("Fourfall daily 2026-03-04");
});

test("replays say how each game ended, and a pinned one stays", async ({ game }) => {
  await game.open();
  await game.start({ mode: "versus" });
  await game.lose("The bot wins");
  await game.start({ mode: "sprint", goal: 1, queue: "I", custom: { width: 4 } });
  await game.press("Space");
  await game.start();
  await game.press("Space");
  await loseOne(game, STILL);
  await game.click("Menu", "Progress", "Replays");
  await expect(game.element.locator(".entry small")).toHaveText([
    /^Topped out \d+ points/,
    /^Given up \d+ points/,
    /^Finished \d+\.\d\d · 1 line/,
    /^Lost \d/,
  ]);
  await game.button("Pin").last().click();
  for (let seed = 0; seed < 21; seed++)
    await game.start({ seed }).then(() => game.key("keydown", "Space"));
  await game.press("Escape");
  await game.click("Menu", "Progress", "Replays");
  await game.element.locator(".entry", { hasText: "Versus" }).getByLabel("Watch").click();
  await expect.poll(async () => (await game.state())?.mode).toBe("versus");
});

test("SRS+ keeps records", async ({ game }) => {
  await game.open();
  await game.click("Options");
  await game.field("SRS+ turns").check();
  await game.click("Play Endless");
  await game.press("Escape");
  await game.click("How to play");
  await expect(game.element.locator("dl").last()).toContainText("RotationSRS+");
  await game.press("Escape");
  await game.resume();
  await game.lose();
  expect((await game.stored()).records).toMatchObject([{ rules: "modern", mode: "endless" }]);
});

test("the Classic card's rules hold for it alone, and the large button remembers it", async ({
  game,
}) => {
  await game.open();
  await game.playMode("Classic");
  await game.revisit();
  await game.click("Play Classic");
  expect((await game.state()).rules).toBe("classic");
  await game.revisit();
  await game.playMode("Marathon");
  expect((await game.state()).rules).toBe("modern");
});

test("any console level and Master are two presses from the menu", async ({ game }) => {
  await game.open();
  await game.card("Classic").click();
  await game.click("Play from level 29");
  expect(await game.state()).toMatchObject({ rules: "classic", level: 29 });
  await game.page.keyboard.down("ArrowDown");
  await expect(game.heading("Game over")).toBeVisible({ timeout: 30_000 });
  await game.page.keyboard.up("ArrowDown");
  await game.revisit();
  await game.card("Classic").click();
  await expect(game.element.locator(".primary")).toContainText("Play from level 29");
  await game.click("Play Master");
  expect(await game.state()).toMatchObject({ rules: "master", level: 0 });
});

test("custom rules start from Modern, unless the first release began them", async ({ game }) => {
  for (const [settings, rules] of [
    [{}, "modern"],
    [{ custom: { width: 6 } }, "simple"],
  ]) {
    await game.openWith(settings);
    await game.click("Custom rules");
    await game.field("Ghost piece").click();
    await game.revisit();
    await game.click("Custom rules", "Play these rules");
    expect((await game.state()).rules).toBe(rules);
    await game.revisit();
  }
});

test("a rank counts what another tab has scored since, and nothing is no best", async ({
  game,
}) => {
  await game.open();
  await game.start();
  await game.database(bestGame());
  await game.lose();
  await expect(game.element.getByText("Number 2 in your records")).toBeAttached();

  await game.start({ mode: "marathon", level: 20 });
  await expect(game.element.getByText("No record: nothing was scored.")).toBeAttached({
    timeout: 20_000,
  });
});

test("records show the level that each game started from", async ({ game }) => {
  await game.open();
  await game.start({ level: 7 });
  await game.lose();
  await game.press("Escape");
  await game.click("Progress", "Records");
  await expect(game.element.getByRole("listitem")).toContainText("from level 7");
});

test("one short game is counted in seconds, and its chart claims no line", async ({ game }) => {
  await game.open();
  await game.database(bestGame({ isRanked: true }));
  await game.reload();
  await game.click("Progress");
  await expect(game.element.locator(".totals")).toContainText("Time played9 s");
  await expect(game.element.locator(".trends")).toContainText("A second game starts the chart.");
  await expect(game.element.locator(".trends")).not.toContainText("The line is");
});
