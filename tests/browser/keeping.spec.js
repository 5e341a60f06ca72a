// A player's work outlasts second tabs, reloads, links, failing storage and slips of the hand.

import { Action, Tetris } from "../../www/node.js";
import { STILL, expect, setHidden, test } from "./game.js";

const gamesOf = async (game) => (await game.stored()).games;

async function leaveMarathon(game) {
  await game.playMode("Marathon");
  await game.press("Space Space Escape");
  return game.state();
}

test("one tab owns a game, until it closes", async ({ game }) => {
  await game.open();
  const state = await leaveMarathon(game);
  const other = await game.newTab();
  await other.open();
  expect(await other.state()).toBeNull();
  await game.database();
  await game.page.close();
  await expect(async () => {
    await other.revisit();
    expect(await other.state()).toEqual(state);
  }).toPass();
});

test("with no locks, two tabs that finish one game both keep their result", async ({
  game,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await game.open();
  await leaveMarathon(game);
  await game.database();
  const other = await game.newTab();
  await other.open();
  for (const tab of [other, game]) {
    await tab.resume();
    await tab.lose();
  }
  const { records, games } = await game.stored();
  expect([records.length, games]).toEqual([2, []]);
});

test("Menu keeps a game that the player had turned away from and come back to", async ({
  game,
  page,
}) => {
  await game.open();
  await leaveMarathon(game);
  await setHidden(page, true);
  await setHidden(page, false);
  await game.click("Menu");
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks.query()).held))
    .toEqual([]);
  await game.click("Mute");
  await expect(game.button("Resume Marathon")).toBeVisible();
});

test("Menu keeps a game for Resume, and giving it up counts its score", async ({ game }) => {
  await game.open();
  const state = await leaveMarathon(game);
  await game.button("Menu").click();
  await game.button("Resume Marathon").click();
  await expect.poll(() => game.state()).toEqual(state);
  await game.button("Retry").click();
  await game.press("Space Escape");
  const second = await game.state();
  await game.button("Menu").click();
  await game.button("Give up Marathon").dblclick();
  await expect(game.notice).toContainText("now in Replays");
  const { records, games } = await game.stored();
  expect([records.map(({ score }) => score), games]).toEqual([[state.score, second.score], []]);
});

test("the oldest of six unfinished games goes to the replays", async ({ game }) => {
  await game.open();
  const seeds = [];
  for (let left = 0; left < 6; left++) {
    await leaveMarathon(game);
    seeds.push(await game.replay());
    await game.button("Menu").click();
  }
  const { games, recent } = await game.stored();
  expect([...games, ...recent].map(({ replay }) => replay)).toEqual(seeds.toReversed());
  expect(recent).toHaveLength(1);
});

test("a position's link leaves a game saved, and its position outlasts undo, retry and reload", async ({
  game,
  page,
}) => {
  await game.open();
  await leaveMarathon(game);
  const saved = await gamesOf(game);
  const replay = new Tetris().position({ board: ["XXXX..XXXX"], queue: "OT" });
  await page.goto(`${game.host.url}#replay=${replay}`);
  const position = { mode: "practice", board: ["XXXX..XXXX"], piece: { kind: "O" } };
  await expect.poll(() => game.state()).toMatchObject(position);
  expect(await gamesOf(game)).toEqual(saved);
  await game.press("Space u u u");
  expect(await game.state()).toMatchObject(position);
  await game.press("Space Escape");
  await game.button("Retry").click();
  expect(await game.state()).toMatchObject(position);
  await game.reload();
  expect([await game.state(), await gamesOf(game)]).toMatchObject([position, saved]);
});

test("a write that fails once is tried again, and its warning goes", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.click("Options", "Classic");
  await expect(game.warning).toContainText("Storage is full");
  await expect(game.warning).toBeEmpty();
  expect((await game.stored()).settings).toEqual({ families: { endless: "classic" } });
});

const LOSSES = {
  "the site's data is cleared": async ({ page, host }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.clearDataForOrigin", {
      origin: host.url,
      storageTypes: "indexeddb",
    });
  },
  "another tab upgrades the database": ({ page }) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("fourfall", 9).onsuccess = ({ target }) => resolve(target.result.close());
        }),
    ),
};

for (const [what, lose] of Object.entries(LOSSES)) {
  test(`when ${what}, the game connects again`, async ({ game }) => {
    await game.open();
    await lose(game);
    await game.start();
    await game.lose();
    await expect(game.element.getByText("New best")).toBeAttached();
    await expect(game.warning).toBeEmpty();
    expect((await game.stored()).records).toHaveLength(1);
  });
}

test("retrying a take-over, or losing practice again and again, adds no rows", async ({ game }) => {
  await game.open();
  await game.start();
  await game.lose();
  await game.button("Watch").click();
  await game.button("Next piece").click();
  await game.button("Take over").click();
  for (let retry = 0; retry < 3; retry++)
    await game.press("Escape").then(() => game.button("Retry").click());
  expect((await game.stored()).recent).toHaveLength(1);
  for (let loss = 0; loss < 3; loss++) await game.lose().then(() => game.press("u"));
  expect((await game.stored()).recent).toHaveLength(2);
});

test("an attack that is sent just before a reload arrives", async ({ game }) => {
  await game.openStopped();
  await game.start({ mode: "versus", queue: "IO", board: Array(5).fill("XXXXX.XXXX") });
  for (const code of ["KeyX", "Space"]) await game.key("keydown", code);
  await game.reload();
  expect((await game.state()).opponent.incoming).toBe(4);
});

test("the editor keeps a long queue, a link deals the author's pieces, and Retry comes back to it", async ({
  game,
}) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("e");
  await game.field("Queue").fill("TIOLJSZTTI");
  await game.press("Enter");
  await game.press("e");
  await expect(game.field("Queue")).toHaveValue("TIOLJSZTTI");
  await game.press("Escape Enter Space Space Space Space Space e");
  const link = await game.copied("Copy link");
  await game.button("Play from here").click();
  const position = await game.state();
  const friend = await game.newTab();
  await friend.open(link.slice(game.host.url.length));
  async function dealt(tab) {
    const tetris = Tetris.fromReplay(await tab.replay());
    return Array.from({ length: 40 }, () => {
      tetris.step(Action.HardDrop);
      tetris.edit({});
      return tetris.state().queue[0];
    });
  }
  expect(await dealt(friend)).toEqual(await dealt(game));
  await game.press("Space Escape");
  await game.button("Retry").click();
  expect(await game.state()).toMatchObject({ board: position.board, queue: position.queue });
});

test("painting outlasts Esc and a reload, and can be undone", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("e");
  await game.element.locator(".grid").focus();
  await game.press("Space Escape");
  await game.reload();
  expect((await game.state()).board).toEqual(["X........."]);
  await game.press("u");
  expect((await game.state()).board).toEqual([]);
});

test("a double click is one act, and Undo takes back each kind of loss", async ({ game }) => {
  const settings = { das: 80, family: "custom", custom: { width: 6 } };
  const undo = async () => {
    await game.button("Undo").click();
    expect((await game.stored()).settings).toEqual(settings);
  };
  await game.openWith(settings);
  await game.click("Custom rules");
  await game.element.getByRole("button", { name: /^Glass/ }).click();
  await undo();
  await game.press("Escape");
  await game.click("Settings", "Keys");
  await game.button("Remove C from Hold").dblclick();
  expect((await game.stored()).settings.keys).toEqual({ hold: ["ShiftLeft", "ShiftRight"] });
  await undo();
  await game.click("Data");
  await game.button("Reset to defaults").dblclick();
  expect((await game.stored()).settings).toEqual({});
  await undo();
});

test("a browser that refuses by itself to keep the data is asked at each visit with a record", async ({
  game,
  page,
}) => {
  let asked = 0;
  await page.exposeFunction("ask", () => {
    asked += 1;
  });
  await page.addInitScript(() => {
    navigator.storage.persist = () => window.ask();
  });
  await game.open();
  const counts = [];
  for (const options of [STILL, {}, {}]) {
    await game.start(options);
    await game.lose();
    await game.database();
    counts.push(asked);
    await game.revisit();
  }
  expect(counts).toEqual([0, 1, 2]);
  await game.click("Progress", "Records");
  await expect(game.element.getByText("can export a backup")).toBeVisible();
});

test("a position in which no piece was played is filed once, and opens again", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice" });
  await game.press("e");
  await game.field("Queue").fill("OOOOOO");
  await game.press("Enter Escape");
  await game.button("Retry").click();
  await game.press("Escape");
  await game.button("Menu").click();
  await game.button("Give up Practice").click();
  await expect(game.notice).toContainText("now in Replays");
  const { recent, games } = await game.stored();
  expect([recent.length, games.length]).toEqual([1, 0]);
  await game.open(`#replay=${recent[0].replay}`);
  await expect.poll(async () => (await game.state())?.rules).toBe("modern");
});

test("the menu warns before a new game would end a saved one", async ({ game }) => {
  await game.open();
  const warning = game.element.getByText("No more games can wait");
  for (let saved = 0; saved < 5; saved++) {
    await expect(warning).toBeHidden();
    await leaveMarathon(game);
    await game.button("Menu").click();
  }
  await expect(warning).toBeVisible();
});

test("an open screen follows what another tab stores", async ({ game }) => {
  const other = await game.newTab();
  for (const tab of [game, other]) {
    await tab.open();
    await tab.click("Custom rules");
  }
  await game.field("Well width").fill("8");
  await game.press("Tab");
  await expect(other.field("Well width")).toHaveValue("8");
  await other.field("Previews").fill("3");
  await other.press("Tab");
  await expect
    .poll(async () => (await game.stored()).settings.custom)
    .toEqual({ width: 8, previews: 3 });
});

test("a game that another tab has taken up cannot be given up from an old menu", async ({
  game,
}) => {
  await game.open();
  await leaveMarathon(game);
  await game.button("Menu").click();
  await game.database();
  const other = await game.newTab();
  await other.open();
  // The first tab is not told, since a menu that hears of the change no longer offers the game.
  await other.page.evaluate(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await other.click("Resume Marathon");
  await expect(other.heading("Paused")).toBeVisible();
  await game.button("Give up Marathon").click();
  await expect(game.notice).toContainText("another tab");
  expect((await game.stored()).records).toEqual([]);
  await other.page.close();
  await expect(game.button("Resume Marathon")).toBeVisible();
});

test("an emptied queue deals afresh, and a typo in one is pointed out on leaving", async ({
  game,
}) => {
  await game.open();
  await game.start({ mode: "practice", queue: "OOOOOOO" });
  await game.press("e");
  await game.field("Queue").fill("TIX");
  await game.press("Escape");
  await expect(game.notice).toContainText("X");
  await game.field("Queue").fill("");
  await game.press("Enter");
  expect(new Set((await game.state()).queue).size).toBe(5);
});

test("a reload brings back the game that was resumed, not a later one", async ({ game }) => {
  await game.open();
  const state = await leaveMarathon(game);
  await game.button("Menu").click();
  await game.playMode("Zen");
  await game.press("Space Escape");
  await game.button("Menu").click();
  await game.button("Resume Marathon").click();
  await expect(game.heading("Paused")).toBeVisible();
  await game.reload();
  expect(await game.state()).toEqual(state);
});

test("the large button is for the game that was played last, though an older one waits", async ({
  game,
}) => {
  await game.open();
  await leaveMarathon(game);
  await game.click("Menu");
  await game.playMode("Endless");
  await game.lose();
  await game.click("Menu");
  await expect(game.element.locator(".primary")).toContainText("Play Endless");
  await expect(game.element.locator(".saved")).toContainText("Marathon");
});
