// What ranked, console and arcade players choose in the menus.

import { begin, meet, test, text } from "./friends.js";
import { expect } from "./game.js";
import { Tetris } from "../../www/node.js";

const setupOf = async (game) => Tetris.fromReplay(await game.replay()).setup();

test("versus is league at first, and the bot takes a pace apart from its level", async ({
  game,
}) => {
  await game.open();
  await game.click("Versus");
  await expect(game.button("League")).toHaveAttribute("aria-pressed", "true");
  await expect(game.button("3")).toContainText(/1\.15\/s\d+\/min/);
  await game.element.getByLabel("Pace").selectOption("2.50");
  await expect(game.button("3")).toContainText("2.50/s");
  await expect(text(game, "No record")).toBeVisible();
  await game.click("Play level 1");
  expect(await setupOf(game)).toMatchObject({
    rules: "league",
    seats: [{}, { skill: 1, msPerPiece: 400 }],
  });
});

test("the host chooses the rules of a live match, and the friend is told", async ({
  game,
  visit,
}) => {
  const { friend } = await meet(game, visit);
  await expect(text(friend, "League · First to 1")).toBeVisible();
  await game.click("Modern");
  await expect(text(friend, "Modern · First to 1")).toBeVisible();
  await begin(game, friend);
  for (const player of [game, friend]) expect((await player.state()).rules).toBe("modern");
});

test("classic starts at level 29 on a typed seed, which holds for that game alone", async ({
  game,
}) => {
  await game.openWith({ mode: "endless", families: { endless: "classic" } });
  await game.click("Options");
  await game.element.getByLabel("Starting level").selectOption("29");
  await game.field("Seed").fill("12a");
  await game.click("Play Endless");
  await expect(game.notice).toContainText("A seed is a whole number from 0 to 4294967295");
  await game.field("Seed").fill(" １,234,567 ");
  await expect(text(game, "This game will set no record")).toBeVisible();
  await game.click("Play Endless");
  expect(await game.state()).toMatchObject({ rules: "classic", level: 29, seed: 1_234_567 });
  await game.revisit();
  await game.click("Options");
  await expect(game.field("Seed")).toHaveValue("");
});

test("in Master a held turn enters with the piece, and the result is a grade", async ({
  game,
  page,
}) => {
  await game.openStopped();
  await game.start({ mode: "master", queue: "TT", level: 500 });
  await game.key("keydown", "KeyX");
  await page.clock.runFor(1200);
  expect(await game.state()).toMatchObject({ pieces: 1, grade: "9", piece: { rotation: 1 } });
  await game.key("keyup", "KeyX");
  await page.clock.runFor(1000);
  expect(await game.state()).toMatchObject({ pieces: 2, piece: { rotation: 0 } });
  while ((await game.state()).status === "playing") await page.clock.runFor(1000);
  await expect(game.element.locator(".headline")).toHaveText("Grade 9");
});

test("counters are chosen for one mode, and show in the game behind", async ({ game }) => {
  await game.open();
  await game.start({ mode: "practice", seed: 1 });
  const usual = await game.picture();
  await game.press("Escape");
  await game.click("Settings", "Counters", "WASTED KEYS", "KEYS/PIECE", "SCORE", "Back", "Resume");
  expect((await game.stored()).settings.counters).toEqual({
    "practice-modern": ["lines", "pieces", "wasted", "keys"],
  });
  expect(await game.picture()).not.toBe(usual);
});
