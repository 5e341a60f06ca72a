// The journey and the daily, as a player meets them.

import { Action, Tetris, stages } from "../../www/node.js";
import { expect, test } from "./game.js";

const NOT_STRAIGHT = [Action.Hold, Action.SoftDrop, Action.SonicDrop];

/** What a placement costs in holes and in height, less its lines. */
function costOf(tetris, { actions }) {
  const after = tetris.clone();
  for (const action of actions) after.step(action);
  const { board, lines } = after.state();
  after.free();
  const isCovered = (x, y) => board.slice(0, y).some((row) => row[x] !== ".");
  const costs = board.flatMap((row, y) =>
    [...row].map((cell, x) => (cell === "." ? 14 * isCovered(x, y) : board.length - y)),
  );
  return costs.reduce((sum, cost) => sum + cost, -20 * lines);
}

/** Wins on a stopped clock, dropping each piece straight where it costs least. */
async function win(game) {
  const tetris = Tetris.fromReplay(await game.replay());
  const played = [];
  while (tetris.state().status === "playing") {
    const straight = tetris
      .placements()
      .filter((it) => !it.actions.some((action) => NOT_STRAIGHT.includes(action)));
    const [{ actions }] = straight.toSorted((a, b) => costOf(tetris, a) - costOf(tetris, b));
    for (const action of actions) tetris.step(action);
    played.push(...actions);
  }
  await game.perform(played);
  await expect(game.element.locator(".starred")).toBeAttached();
  await game.arrive();
}

/** Stays alive for this many pieces. */
async function placeLow(game, pieces) {
  const tetris = Tetris.fromReplay(await game.replay());
  while (tetris.turns() < pieces) {
    const { actions } = lowestPlacement(tetris);
    actions.forEach((action) => tetris.step(action));
    await game.perform(actions);
  }
}

const quest = (game) => game.element.locator(".quest");

test("a new player is offered the first stage, sees its goal, and goes on with its stars", async ({
  game,
}) => {
  await game.openStopped();
  await expect(game.button("Play stage 1-1")).toBeFocused();
  await game.press("Enter");
  await expect(quest(game)).toContainText("Clear 10 lines10 lines to goif done in 22 more pieces");
  await expect(game.element.locator(".brief")).toContainText("Fill a row");
  await game.page.clock.runFor(30_000);
  expect((await game.state()).timeMs).toBe(0);
  await game.press("Space");
  await expect(quest(game)).toContainText("9 lines to goif done in 21 more pieces");
  await win(game);
  const { stars } = Tetris.fromReplay(await game.replay()).verdict();
  await expect(game.element.getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
  await expect(game.element.getByText("One tip")).toHaveCount(1);
  await game.click("Stats");
  await expect(game.element.locator(".detail")).toContainText("Pieces");
  await game.page.goBack();
  await game.click("Stats", "Back", "Next stage");
  await expect(quest(game)).toContainText("Dig to the pearl");
  await game.revisit();
  await expect(game.button("Play stage 1-2")).toBeFocused();
  await game.click("Settings", "Data");
  const download = game.page.waitForEvent("download");
  await game.click("Export");
  const backup = (await (await (await download).createReadStream()).toArray()).join("");
  expect(JSON.parse(backup).learned).toEqual({ "stage.1-1": stars });
});

test("on a small phone, every stage's goal can be read in full", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open();
  const cut = [];
  for (const { id } of stages()) {
    const { goal, stars, board, custom } = Tetris.fromStage(id).setup();
    if (goal === "duel") continue;
    await game.start({ goal, stars, board, custom });
    const name = quest(game).locator("b");
    if (await name.evaluate((it) => it.scrollWidth > it.clientWidth)) cut.push(id);
  }
  expect(cut).toEqual([]);
});

test("a player who is past the marks still sees a star to win, and is reminded how", async ({
  game,
}) => {
  await game.openStopped();
  const stars = { by: "pieces", two: 5, three: 4 };
  // Each flat I clears a line, and each O that is left in the middle raises the stack by two rows.
  for (const [queue, isShown, why] of [
    ["IIIIIIIIIIIIOOO", true, "there is room"],
    ["IIIIIIIIIIIIIII", false, "a clear is being named"],
    ["IIIIIIIIIOOOOOO", false, "the stack would hide it"],
  ]) {
    await game.start({ goal: "fourfall", stars, queue, custom: { width: 4 } });
    await game.press("Space ".repeat(14).trim());
    await expect(quest(game)).toContainText("for finishing");
    const reminder = game.element.locator(".brief", { hasText: "Leave one column open" });
    await expect(reminder).toHaveCount(0);
    await game.press("Space");
    await expect(reminder, why).toHaveCount(Number(isShown));
  }
});

test("a stage that is lost three times can be skipped, and its lesson is in the pause", async ({
  game,
}) => {
  await game.openStopped();
  await game.press("Enter");
  for (const skips of [0, 0, 1]) {
    await game.lose("Not this time");
    await game.arrive();
    await expect(game.button("Skip")).toHaveCount(skips);
    await game.click(skips ? "Skip" : "Try again");
  }
  await expect(quest(game)).toContainText("Dig to the pearl");
  await game.press("Space Escape");
  await game.click("Take the lesson for this");
  await expect(game.element.locator(".task")).toContainText("This hole is buried");
  await game.click("Back");
  await expect(game.button("Resume"), "the try that waits comes back").toBeVisible();
  expect((await game.state()).pieces).toBe(1);
  await game.click("Map");
  await expect(game.element.locator(".journey .primary")).toContainText("Resume 1-2");
});

/** The placement that lands lowest, which clears rows one by one and so never makes a four. */
function lowestPlacement(tetris) {
  const heightOf = ({ cells }) => cells.reduce((sum, [, y]) => sum + y, 0);
  return tetris.placements().toSorted((a, b) => heightOf(a) - heightOf(b))[0];
}

test("three long tries open the way on, however they are left, and a short one does not count", async ({
  game,
}) => {
  await game.openStopped();
  await game.giveStars(...Array(8).fill(1));
  await game.click("Play stage 2-1");
  for (const [pieces, skips, ways] of [
    [20, 0, ["Retry"]],
    [19, 0, ["Retry"]],
    [21, 0, ["Menu", "Give up Journey", "Play stage 2-1"]],
    [20, 1, ["Skip this stage"]],
  ]) {
    await placeLow(game, pieces);
    await game.press("Escape");
    await expect(game.button("Skip this stage")).toHaveCount(skips);
    await game.click(...ways);
  }
  await expect(quest(game)).toContainText("Clear every grey row");
});

test("a daily that is lost three times keeps the streak", async ({ game }) => {
  await game.openStopped();
  await game.database({ "learned/day.20260303": { version: 2, data: 2 } });
  await game.reload();
  await game.playMode("Daily");
  for (const news of ["1-day streak. Full tries: 1 of 3", "Full tries: 2 of 3", "2-day streak"]) {
    await game.lose("Not this time");
    await expect(game.element.locator(".told-end")).toContainText(news);
    await game.arrive();
    await game.click("Menu");
    const heading = news.endsWith("of 3") ? news.slice(-6) : "Done for today";
    await expect(game.element.locator(".hero .eyebrow")).toContainText(heading);
    await expect(game.element.locator(".hero .tried")).toHaveCount(news.endsWith("of 3") ? 0 : 1);
    await game.element.locator(".hero .primary").click();
  }
  await game.lose("Not this time");
  await game.arrive();
  expect(await game.copied("Copy result")).toContain("🟨🟧 2-day streak");
  await game.revisit();
  await expect(game.element.locator(".hero")).toContainText("Done for today");
});

test("winning the last stage that was left completes the journey", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(0, ...Array(47).fill(2));
  await game.click("Play stage 1-1");
  await win(game);
  await expect(game.heading("Journey complete")).toBeVisible();
  await expect(game.element.locator(".feat")).toHaveText(/^9[5-7] of 144 stars$/);
  await game.click("Map", "Back");
  await expect(game.element.locator(".hero h2")).toHaveText("Journey complete");
});

test("a duel shows how near the bot is to the top, and so does its loss", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(...Array(7).fill(1));
  await game.click("Play stage 1-8");
  await expect(quest(game)).toContainText("Bot: 20 rows from the top");
  await game.press("Space");
  await game.page.clock.runFor(15_000);
  await game.lose("Not this time");
  const { board } = (await game.state()).opponent;
  expect(board.length).toBeGreaterThan(0);
  await expect(game.element.locator(".account")).toContainText(`Bot: ${20 - board.length} rows`);
});

test("the last second in which a star can be won shows as one second", async ({ game }) => {
  await game.openStopped();
  await game.page.clock.setSystemTime("2026-03-09T12:00:00Z");
  await game.reload();
  await game.playMode("Daily");
  await expect(quest(game)).toContainText("if done in 50 s");
  await game.press("Space");
  await game.page.clock.runFor(50_500);
  expect(Math.floor((await game.state()).timeMs / 1000)).toBe(50);
  await expect(quest(game)).toContainText("if done in 1 s");
});

test("a fast stage says so before its first move", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(...Array(34).fill(2));
  await game.click("Play stage 5-3");
  await expect(game.element.locator(".brief")).toContainText("Pieces fall fast here");
});

/** Solves the lesson that a lost daily offers, and goes back to the daily. */
async function takeDailysLesson(game) {
  await game.element.locator(".lesson").click();
  await expect(game.element.locator(".task")).toBeVisible();
  await game.solve();
  await game.click("Back to the daily");
}

test("the daily's lesson leads back to the daily", async ({ game }) => {
  // This is a Wednesday, whose goal is fours.
  await game.openStopped();
  await game.playMode("Daily");
  await game.lose("Not this time");
  await game.arrive();
  await takeDailysLesson(game);
  await expect(quest(game)).toContainText("Make 2 fours");
});

test("the stage with a cave says what goes in it, and its lesson is that cave", async ({
  game,
}) => {
  await game.openStopped();
  await game.giveStars(...Array(36).fill(2));
  await game.click("Play stage 5-5");
  await expect(game.element.locator(".brief")).toContainText("Slide the T under the roof");
  await game.press("Escape");
  await game.element.getByRole("button", { name: /^Take the lesson/ }).click();
  await expect(game.element.locator(".task")).toContainText("T-spin triple");
});

test("a second loss offers the lesson, which leads back to the stage", async ({ game }) => {
  await game.open();
  await game.giveStars(1);
  await game.press("Enter");
  const lesson = game.element.getByRole("button", { name: /^Take the lesson/ });
  await game.lose("Not this time");
  await expect(lesson).toHaveCount(0);
  await game.click("Try again");
  await game.lose("Not this time");
  await lesson.click();
  await expect(game.element.locator(".task")).toContainText("Uncover it");
  await game.solve();
  await game.click("Back to the stage");
  await expect(quest(game)).toContainText("Dig to the pearl");
  await game.lose("Not this time");
  await expect(game.button("Skip")).toBeAttached();
  await expect(lesson, "a solved lesson is not offered again").toHaveCount(0);
});

test("stars open a world and its scene, and the map says what is still shut", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(0, 3, 3, 1);
  await game.click("Map");
  await game.element.getByRole("button", { name: /^1-7/ }).click({ force: true });
  await expect(game.notice).toHaveText("Win stage 1-1 first.");
  await game.click("Next world");
  await expect(game.element.locator("footer")).toContainText("1 more star opens it");
  await game.reload();
  await expect(game.heading("The Forest")).toBeVisible();
  await game.click("Previous world", "Play 1-1 · Clear 10 lines");
  await win(game);
  await expect(game.element.locator(".world")).toContainText("8 stars open world 2The Forest");
  await game.click("Map", "Back", "Settings");
  await expect(game.element.getByLabel("Scene").locator("option")).toHaveCount(4);
  await game.element.getByLabel("Scene").selectOption("The Forest");
  await game.start();
  await expect(game.element.locator(".backdrop [data-scene=forest]")).toBeAttached();
});

test("the daily's kind follows the day, and its streak takes in both of the old dailies", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-03-07T12:00:00Z" });
  await game.open();
  const sprint = { id: "1", date: 1, rules: "modern", mode: "daily", day: 20260305 };
  const figures = { score: 1, lines: 40, level: 1, pieces: 100, timeMs: 90_000 };
  await game.database({
    "best/1": { version: 2, data: { ...sprint, ...figures } },
    "learned/day.20260306": { version: 2, data: 1 },
  });
  await game.reload();
  await expect(game.card("Daily")).toContainText(
    "2-day streakToday: Clear 16 lines, on a fading stack",
  );
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-07T12:00:30Z");
  await win(game);
  await expect(game.element.locator(".starred")).toContainText("Tomorrow: Win the duel");
  const lines = (await game.copied("Copy result")).split("\n");
  expect(lines).toEqual([
    "Fourfall Daily 2026-03-07",
    "Clear 16 lines, on a fading stack",
    expect.stringMatching(/^★★★ \d+ seconds?$/),
    "🟨🟨🟨 3-day streak",
    game.host.url,
  ]);
  await game.click("Again");
  await game.lose("Not this time");
  await game.arrive();
  await expect(game.element.locator(".told-end")).toContainText(/best is kept: ★★★ · \d+ second/);
  expect(await game.copied("Copy result"), "the day's best").toBe(lines.join("\n"));
  await game.click("Menu", "Progress");
  expect(await game.copied("Copy result")).toBe(lines.join("\n"));
  await game.click("Play");
  await page.clock.setSystemTime("2026-03-08T12:00:00Z");
  await game.reload();
  // The daily was played last, so it has the large card and no second one, and the journey is next.
  await expect(game.element.locator(".hero")).toContainText(
    "New todayDailyWin the duel · 3-day streak",
  );
  await expect(game.card("Daily")).toHaveCount(0);
  await expect(game.element.locator(".hero + .side")).toContainText("Journey");
  await game.click("Play Daily");
  await expect(game.element.locator(".brief")).toContainText("The bot sends rows back.");
  await page.clock.setSystemTime("2026-03-09T12:00:00Z");
  await game.revisit();
  await expect(game.element.locator(".hero")).toContainText("Best streak: 3 days");
});

test("a lost daily copies as lost, and the buttons stay where they are", async ({ game, page }) => {
  await page.clock.install({ time: "2026-03-07T12:00:00Z" });
  await game.open();
  await game.database({ "learned/day.20260305": { version: 2, data: 1 } });
  await game.reload();
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-07T12:00:30Z");
  await game.topOut();
  await page.clock.resume();
  await expect(game.element.locator(".starred .primary")).toContainText("Try again");
  const before = await game.button("Copy result").boundingBox();
  const lines = (await game.copied("Copy result")).split("\n");
  expect(lines.slice(2, 4)).toEqual(["Not this time · 16 lines to go", "🟨⬛⬛"]);
  expect(await game.button("Copy result").boundingBox()).toEqual(before);
});

test("a stage that was left halfway goes on, and yesterday's daily yields to today's", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.press("Enter Space Escape");
  await game.click("Map", "Resume 1-1 · Clear 10 lines");
  await expect.poll(async () => (await game.state()).pieces).toBe(1);
  await game.click("Menu", "Give up Journey");
  await game.playMode("Daily");
  await game.press("Space Escape");
  await game.click("Menu");
  await page.clock.setSystemTime("2026-03-05T12:00:00Z");
  await game.revisit();
  await expect(game.element.locator(".saved")).toContainText("2026-03-04");
  await game.click("Play Daily");
  expect(await game.state()).toMatchObject({ seed: 20260305, pieces: 0 });
});

test("on a site that asks for another mode, the daily is still the game of the day", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: "2026-03-07T12:00:00Z" });
  await game.embed(`<fourfall-game mode="marathon"></fourfall-game>`);
  await game.playMode("Daily");
  await expect(quest(game)).toContainText("Clear 16 lines");
});

test("a replay that opens a world leads there, and a worse one says that the best is kept", async ({
  game,
}) => {
  await game.openStopped();
  await game.giveStars(1, 2, ...Array(14).fill(1));
  await game.click("Play stage 1-1");
  await win(game);
  await expect(game.button("On to The Falls")).toBeVisible();
  await game.click("Again");
  await game.lose("Not this time");
  await expect(game.element.locator(".starred")).toContainText("Your best is kept: ★★");
});

test("one who is stuck on a duel is told that stars from elsewhere lead on", async ({ game }) => {
  await game.openStopped();
  await game.giveStars(...Array(7).fill(1));
  await game.click("Play stage 1-8");
  for (const [cards, way] of [
    [0, "Try again"],
    [1, "Try again"],
    [1, "Map"],
  ]) {
    await game.lose("Not this time");
    await game.arrive();
    await expect(game.element.locator(".world", { hasText: "1 more star" })).toHaveCount(cards);
    await game.click(way);
  }
  await game.click("Back");
  await expect(game.element.locator(".hero")).toContainText("The Forest");
});

test("a daily that was lost yesterday leads to today's", async ({ game, page }) => {
  await game.openStopped();
  await game.playMode("Daily");
  await game.lose("Not this time");
  await page.clock.setSystemTime("2026-03-05T12:00:00Z");
  await game.reload();
  await game.arrive();
  await expect(game.element.locator(".primary")).toContainText("Play today's");
  await game.click("Play today's");
  expect((await game.state()).seed).toBe(20260305);
});

/** Opens the game on the 4th of March, for a player whose last daily was won on `day`. */
async function openAfterWin(game, time, day) {
  await game.page.clock.install({ time });
  await game.open();
  await game.database({ [`learned/day.${day}`]: { version: 2, data: 1 } });
  await game.reload();
}

for (const how of ["lost", "left halfway"]) {
  test(`a daily that was ${how} yesterday can still keep the streak, after today's too`, async ({
    game,
    page,
  }) => {
    await openAfterWin(game, "2026-03-04T12:00:00Z", 20260303);
    await game.playMode("Daily");
    if (how === "lost") await game.lose("Not this time").then(() => game.arrive());
    else await game.press("Space Escape");
    await game.click("Menu");
    await page.clock.setSystemTime("2026-03-05T08:00:00Z");
    await game.revisit();
    await game.click("Play Daily");
    await game.lose("Not this time");
    await game.arrive();
    await game.click("Menu");
    await expect(
      game.element.getByText("yesterday's daily keeps your 1-day streak"),
    ).toBeInViewport();
    await game.click("Play yesterday's");
    await expect
      .poll(() => game.state())
      .toMatchObject({ seed: 20260304, pieces: how === "lost" ? 0 : 1 });
    await game.lose("Not this time");
    await game.arrive();
    await expect(game.element.locator(".primary")).toContainText("Play today's");
    expect(await game.copied("Copy result")).toContain("🟨🟧 2-day streak");
    await game.click("Menu");
    await expect(game.button("Play yesterday's")).toHaveCount(0);
  });
}

test("a win after a missed day leads to that day's daily, and its copy has the whole streak", async ({
  game,
  page,
}) => {
  await openAfterWin(game, "2026-03-07T12:00:00Z", 20260305);
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-07T12:00:30Z");
  await win(game);
  await expect(game.element.locator(".primary")).toContainText("Play yesterday's");
  await game.click("Again");
  await game.lose("Not this time");
  await game.arrive();
  await expect(game.element.locator(".primary")).toContainText("Play yesterday's");
  await game.click("Play yesterday's");
  await game.lose("Not this time");
  await game.arrive();
  expect(await game.copied("Copy result")).toContain("🟨🟧🟨 3-day streak");
});

test("a long try that ends after midnight counts its day", async ({ game, page }) => {
  await openAfterWin(game, "2026-03-04T23:00:00Z", 20260303);
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-04T23:10:00Z");
  await placeLow(game, 20);
  await page.clock.setSystemTime("2026-03-05T00:01:00Z");
  await game.lose("Not this time");
  await expect(game.element.locator(".told-end")).toContainText("2-day streak");
});

test("a long try that goes on after midnight counts its day, though it is left", async ({
  game,
  page,
}) => {
  await openAfterWin(game, "2026-03-04T22:00:00Z", 20260303);
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-04T22:10:00Z");
  await placeLow(game, 20);
  await game.press("Escape");
  await game.click("Menu");
  await page.clock.setSystemTime("2026-03-05T08:00:00Z");
  await game.revisit();
  await game.click("Play yesterday's", "Resume");
  await page.clock.runFor(4000);
  await game.press("Space Escape");
  await game.click("Menu");
  await expect(game.element.getByText("2-day streak")).toBeVisible();
});

for (const [way, press] of Object.entries({
  "Try again": (game) => game.click("Try again"),
  "its lesson": takeDailysLesson,
})) {
  test(`a daily that is still open two days later can be played again, by ${way}`, async ({
    game,
    page,
  }) => {
    await openAfterWin(game, "2026-03-04T12:00:00Z", 20260303);
    await game.playMode("Daily");
    await game.lose("Not this time");
    await game.arrive();
    await page.clock.setSystemTime("2026-03-06T12:00:00Z");
    await press(game);
    await expect.poll(() => game.state()).toMatchObject({ seed: 20260304, pieces: 0 });
    await game.lose("Not this time");
    await expect(game.element.locator(".told-end")).toContainText("keeps your 2-day streak");
  });
}

test("the offer of a backup waits while it would cover that of yesterday's daily", async ({
  game,
  page,
}) => {
  await openAfterWin(game, "2026-03-07T12:00:00Z", 20260305);
  // With the daily's own records, these are enough to make the offer due.
  await game.giveStars(1, 1);
  await game.playMode("Daily");
  await page.clock.pauseAt("2026-03-07T12:00:30Z");
  await win(game);
  await game.click("Menu");
  await expect(game.button("Play yesterday's")).toBeVisible();
  await expect(game.button("Make a backup")).toHaveCount(0);
  await game.click("Play yesterday's");
  await game.lose("Not this time");
  await game.arrive();
  await game.click("Menu");
  await expect(game.button("Make a backup")).toBeVisible();
});

test("a lesson that runs past midnight leads back to its own daily, and one try keeps the streak", async ({
  game,
  page,
}) => {
  await openAfterWin(game, "2026-03-04T23:00:00Z", 20260303);
  await game.playMode("Daily");
  await game.lose("Not this time");
  await game.arrive();
  await page.clock.fastForward("01:00:00");
  const news = game.element.locator(".told-end");
  await expect(news).toContainText("yesterday's daily keeps your 1-day streak");
  await expect(game.element.locator(".primary")).toContainText("Try again");
  await takeDailysLesson(game);
  await expect(quest(game)).toContainText("Make 2 fours");
  await game.lose("Not this time");
  await expect(news).toContainText("2-day streak");
});

test.describe("west of Greenwich", () => {
  test.use({ timezoneId: "America/Los_Angeles" });

  test("the evening's daily is that of the player's own date", async ({ game }) => {
    await openAfterWin(game, "2026-03-04T19:00:00-08:00", 20260303);
    await expect(game.card("Daily")).toContainText("1-day streak");
    await game.playMode("Daily");
    expect((await game.state()).seed).toBe(20260304);
  });
});

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("a streak that was kept by UTC yesterday morning goes on, and is given no second day", async ({
    game,
    page,
  }) => {
    await openAfterWin(game, "2026-03-04T07:00:00+09:00", 20260302);
    await expect(game.card("Daily")).toContainText("2-day streak");
    await game.playMode("Daily");
    expect((await game.state()).seed).toBe(20260304);
    await game.lose("Not this time");
    await game.revisit();
    await expect(game.element.locator(".hero")).toContainText("2-day streak");
    await page.clock.setSystemTime("2026-03-05T07:00:00+09:00");
    await game.reload();
    await expect(game.element.locator(".hero")).toContainText("as rows rise");
    await expect(game.element.locator(".hero")).toContainText("Best streak: 2 days");
  });
});
