// What must never leak or be lost under the default settings.

import { begin, invite, meet, roundBegins, test, text, wiretap } from "./friends.js";
import { SLOW, STILL, expect, setHidden } from "./game.js";

test("a link contacts nobody before Join, and a reload then needs no press", async ({
  game,
  host,
  visit,
}) => {
  await game.open();
  const link = await invite(game);
  await game.click("Back");
  await expect.poll(() => host.relay.clients.size).toBe(0);
  const sockets = [];
  const prepare = (page) => page.on("websocket", (socket) => sockets.push(socket.url()));
  const friend = await visit(link, { joins: false, prepare });
  await expect(text(friend, "can see your IP address")).toBeVisible();
  await friend.reload();
  await expect(friend.button("Join")).toBeVisible();
  expect(sockets).toEqual([]);
  await friend.click("Join");
  await expect.poll(() => sockets.length).toBe(1);
  await friend.reload();
  await expect.poll(() => sockets.length).toBe(2);
});

test("a download on the page does not end a live match, and a reload leaves both the match", async ({
  game,
  visit,
}) => {
  const { friend } = await meet(game, visit);
  await begin(game, friend);
  await friend.page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await friend.press("Space");
  await expect.poll(async () => (await game.state()).opponent.pieces).toBe(1);
  await friend.page.reload();
  await friend.ready();
  await expect(game.heading("You win")).toBeAttached(SLOW);
  // The winner has not placed a piece.
  for (const player of [game, friend]) expect((await player.stored()).recent).toHaveLength(1);
});

test("when the connection drops in a round, neither is told that they won", async ({
  game,
  visit,
}) => {
  await wiretap(game.page);
  const { friend } = await meet(game, visit, { prepare: wiretap });
  await begin(game, friend);
  for (const { page } of [game, friend]) await page.evaluate("window.tamper = () => []");
  for (const player of [game, friend]) await expect(player.heading("No result")).toBeAttached(SLOW);
});

test("between rounds the match waits for a friend who is in another app, and says so", async ({
  game,
  visit,
}) => {
  test.slow();
  const { friend } = await meet(game, visit, { firstTo: 3 });
  await begin(game, friend);
  await friend.topOut();
  await setHidden(friend.page, true);
  await expect(text(game, "Waiting for Bo…")).toBeVisible(SLOW);
  // This outlasts the ten seconds that end a round.
  await game.page.waitForTimeout(11_000);
  await expect(text(game, "Waiting for Bo…")).toBeVisible();
  await setHidden(friend.page, false);
  await roundBegins(game, friend);
});

test("Retry and Give up can each be taken back", async ({ game }) => {
  await game.open();
  await game.start({ mode: "marathon" });
  await game.press("Space Space Escape");
  const { board, seed } = await game.state();
  await game.click("Retry");
  expect((await game.stored()).recent).toHaveLength(1);
  await game.reload();
  await game.click("Back to the last game");
  expect(await game.state()).toMatchObject({ board, seed });
  expect(await game.stored()).toMatchObject({ recent: [], records: [], games: [{}] });

  await game.click("Menu", "Give up Marathon");
  await expect(game.button("Resume Marathon")).toHaveCount(0);
  await game.click("Undo", "Resume Marathon");
  await expect.poll(() => game.state()).toMatchObject({ board, seed });
  expect(await game.stored()).toMatchObject({ recent: [], records: [] });

  await game.click("Menu", "Give up Marathon");
  await expect(game.button("Resume Marathon")).toHaveCount(0);
  await game.revisit();
  await game.click("Progress", "Replays", "Resume");
  await expect.poll(() => game.state()).toMatchObject({ board, seed });
  expect(await game.stored()).toMatchObject({ recent: [], records: [], games: [{}] });
});

test("two plain elements each get their own game back", async ({ game }) => {
  await game.embed("<fourfall-game></fourfall-game><fourfall-game></fourfall-game>");
  for (const [place, keys] of ["Space", "Space Space"].entries()) {
    await game.nth(place).start(STILL);
    await game.press(keys);
  }
  await game.reload();
  await game.nth(1).ready();
  const pieces = async (place) => (await game.nth(place).state()).pieces;
  expect([await pieces(0), await pieces(1)]).toEqual([1, 2]);
});

test("a connection to the database that dies without a word is opened again", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.first ??= this;
      return transaction.apply(this, args);
    };
  });
  await game.open();
  await page.evaluate(() => window.first.close());
  await game.press("m");
  await expect.poll(async () => (await game.stored()).settings, SLOW).toEqual({ muted: true });
  await expect(game.warning).toBeEmpty();
});

test("the browser is asked at each visit to keep what there is to lose, and a refusal is told", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked < 0;
  });
  await game.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await game.database({
    "learned/lesson.drop": { version: 2, data: 3 },
    "flag/askedToKeep": { version: 2, data: true },
  });
  for (let visit = 0; visit < 2; visit++) {
    await game.reload();
    await expect.poll(() => page.evaluate(() => window.asked)).toBe(1);
  }
  await game.click("Settings", "Data");
  await expect(text(game, "This browser may erase your records")).toBeVisible();
});

test("a race link that is sent back says what it answers, to one who no longer has that game", async ({
  game,
  visit,
}) => {
  await game.open();
  await game.playMode("Endless");
  await game.lose();
  const { score } = await game.state();
  const friend = await visit(await game.copied("Challenge a friend"));
  await friend.click("Race");
  await expect.poll(async () => (await friend.state()).timeMs, SLOW).toBeGreaterThan(0);
  await friend.lose(/wins?$|tie/);
  // A piece that falls a row before its drop scores less, so the same keys do not always tie.
  const way = Math.sign((await friend.state()).score - score);
  const verdict = ["falls short of", "equals", "beats"][way + 1];
  const later = await visit(await friend.copied("Send yours back"));
  await expect(text(later, `It ${verdict} the ${score} that it answers.`)).toBeVisible();
});
