// A database that the first release wrote, after some games in four tabs.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { Game, expect, test } from "./game.js";

const { documents, savedStates } = JSON.parse(
  readFileSync("tests/data/stored/database-1.json", "utf8"),
);

/** Writes it as that release did, and like it keeps the connection open whatever happens. */
async function writeAsFirstRelease(game, documents) {
  game.host.pages["old.html"] = "<!doctype html>";
  if (!game.page.url().endsWith("old.html")) await game.page.goto(`${game.host.url}old.html`);
  await game.page.evaluate(async (documents) => {
    window.connection ??= await new Promise((resolve) => {
      const request = indexedDB.open("fourfall");
      request.onupgradeneeded = () => request.result.createObjectStore("documents");
      request.onsuccess = () => resolve(request.result);
    });
    const table = window.connection.transaction("documents", "readwrite").objectStore("documents");
    for (const [name, value] of Object.entries(documents)) table.put(value, name);
    await new Promise((resolve) => {
      table.transaction.oncomplete = resolve;
    });
  }, documents);
}

async function expectWhole(game) {
  const { settings, records, recent, games } = await game.stored();
  expect([settings, recent]).toEqual([documents.settings.data, documents.recent.data]);
  expect(records).toEqual(documents.records.data.toSorted((a, b) => b.score - a.score));
  expect(games.map(({ replay }) => replay)).toEqual(
    documents.games.data.map(({ replay }) => replay),
  );
}

test("it opens whole, and each of its saved games plays on", async ({ game }) => {
  await writeAsFirstRelease(game, documents);
  await game.open();
  await expectWhole(game);
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "light");
  expect((await game.state()).opponent.pieces).toBeGreaterThan(0);
  for (const [place, mode] of ["Versus", "Practice", "Daily", "Marathon"].entries()) {
    await game.button("Menu").click();
    await game.button(`Resume ${mode}`).click();
    await expect.poll(() => game.state()).toMatchObject(savedStates[place]);
    await game.press("Enter");
    await expect
      .poll(async () => {
        await game.press("Space");
        return (await game.state()).pieces;
      })
      .toBeGreaterThan(2);
    await game.press("Escape");
  }
  await game.button("Menu").click();
  await expect(game.element.locator(".modes")).toContainText("5.00");
});

test("a tab of the first release that stays open blocks nothing and loses nothing", async ({
  game,
}) => {
  const old = await game.newTab();
  await writeAsFirstRelease(old, documents);
  await game.open();
  await game.press("m");
  const late = { ...documents.records.data[2], id: "late", score: 999_999 };
  await writeAsFirstRelease(old, {
    records: { version: 1, data: [late, ...documents.records.data] },
    settings: { version: 1, data: { ...documents.settings.data, das: 70 } },
  });
  await game.reload();
  const { settings, records } = await game.stored();
  expect([settings, records[0], records.length]).toMatchObject([{ das: 70, muted: true }, late, 6]);
  await expect(game.warning).toBeEmpty();
});

test("a browser killed in the midst of the migration loses nothing", async ({ host }, info) => {
  test.slow();
  const launch = async () => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions(),
    );
    return new Game(context.pages()[0], host);
  };
  const game = await launch();
  await writeAsFirstRelease(game, documents);
  // Requests that never stop keep the transaction open, with its first records already put.
  await game.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const linger = () => {
        window.isMidway = true;
        this.count().onsuccess = linger;
      };
      if (key.startsWith("best/")) this.count().onsuccess = linger;
      return put.call(this, value, key);
    };
  });
  await game.page.goto(host.url);
  await game.page.waitForFunction(() => window.isMidway);
  await game.kill();

  const again = await launch();
  await again.open();
  await expectWhole(again);
  await again.page.context().close();
});

test("a database of version 2 opens whole", async ({ game }) => {
  const sample = JSON.parse(readFileSync("tests/data/stored/database-2.json", "utf8"));
  await game.open();
  await game.database(sample.documents);
  await game.revisit();
  expect(await game.state()).toMatchObject(sample.savedState);
  expect(await game.database()).toMatchObject(sample.documents);
  await expect(game.warning).toBeEmpty();
});

// The second release wrote this, with a game of every kind of seat saved or filed.
const second = JSON.parse(readFileSync("tests/data/stored/database-2-games.json", "utf8"));

async function openSecondRelease(game) {
  await game.open();
  await game.database(second.documents);
  await game.reload();
}

test("each kind of game that the second release saved plays on with its seats", async ({
  game,
}) => {
  test.slow();
  await openSecondRelease(game);
  expect(await game.database()).toEqual(second.documents);
  const [race, practice, daily, bot, local] = second.saved;
  const resume = async ({ title, state }, drop = "Space") => {
    if (await game.paused()) await game.click("Menu");
    await game.button(`Resume ${title}`).last().click();
    // A game is saved at a lock, and its clock had run on a little since.
    const { mode, seed, board, pieces, queue } = state;
    await expect.poll(() => game.state()).toMatchObject({ mode, seed, board, pieces, queue });
    const before = await game.state();
    await game.press("Enter");
    // With no gravity nothing falls due, so the clock shows only at a key.
    const timeAtKey = () => game.press("ArrowDown").then(async () => (await game.state()).timeMs);
    await expect.poll(timeAtKey).toBeGreaterThan(before.timeMs);
    await game.press(drop);
    return before;
  };
  const opponentPieces = async () => (await game.state()).opponent.pieces;

  let before = await resume(local, "ArrowUp");
  expect(await opponentPieces()).toBe(before.opponent.pieces + 1);
  await expect(game.element.locator(".strip")).toHaveText("1First to 30");
  await game.press("Escape");

  before = await resume(bot);
  await expect.poll(opponentPieces).toBeGreaterThan(before.opponent.pieces);
  await game.press("Escape");

  await resume(daily);
  await game.press("Escape");
  await expect(game.element.locator(".screen")).toContainText("Daily");

  before = await resume(practice);
  await game.press("u");
  expect((await game.state()).pieces).toBe(before.pieces);
  await game.press("Escape");

  before = await resume(race);
  await expect.poll(opponentPieces).toBeGreaterThan(before.opponent.pieces);
  await expect(game.element.locator(".lead")).toBeVisible();
  const { games, setAside } = await game.stored();
  expect([games.length, setAside]).toEqual([5, []]);
  await game.press("Escape");
  await expect(game.warning).toBeEmpty();
});

test("the last match that the second release filed shows its results, and is played again", async ({
  game,
}) => {
  const kept = Object.entries(second.documents).filter(([key]) => !key.startsWith("saved/"));
  await game.open();
  await game.database(Object.fromEntries(kept));
  await game.reload();
  await game.element.getByRole("button", { name: /Last game/ }).click();
  await expect(game.heading("Bo wins")).toBeAttached();
  await expect(game.element.getByText("0 – 3")).toBeAttached();
  await game.click("Rematch");
  await expect(game.element.locator(".strip")).toHaveText("0First to 30");
});
