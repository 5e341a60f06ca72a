// The review, on the results and in the viewer.

import { Action, Tetris } from "../../www/node.js";
import { SLOW, expect, test } from "./game.js";

const WELL = Array(4).fill("XXXXXXXXX.");

test("the results name the costliest move, and it can be tried again", async ({ game }) => {
  await game.open();
  await game.start({ seed: 1 });
  await game.lose();
  await expect(game.element.locator(".review")).toHaveCount(0);
  await game.click("Figures and review");
  const first = game.element.locator(".mistake");
  await expect(first).toBeVisible(SLOW);
  await expect(first).toContainText("the turning point");
  const worst = Tetris.fromReplay(await game.replay()).review();
  await game.arrive();
  await first.getByRole("button", { name: "Try it again" }).click();
  const { mode, pieces, board } = await game.state();
  expect([mode, board]).toEqual(["practice", worst.find(({ piece }) => piece === pieces).board]);
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  // The advice is there whenever its position is, and undo goes no further back.
  await game.press("Space");
  await expect(game.element.locator(".outline i")).toHaveCount(0);
  await game.press("KeyU KeyU");
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  expect((await game.state()).pieces).toBe(pieces);
  await game.press("Space Escape");
  expect((await game.stored()).games).toEqual([]);
  await game.click("Back to the review");
  await expect(first).toBeVisible(SLOW);
});

test("Again does not wait for the review, whose worker ends with the results", async ({
  game,
  page,
}) => {
  // A worker that never answers.
  await page
    .context()
    .route(/worker\.\w+\.js/, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "" }),
    );
  await game.openWith({ wantsDetail: true });
  await game.start();
  await game.lose();
  await expect(game.element.getByRole("progressbar")).toBeAttached();
  await expect.poll(() => page.workers()).toHaveLength(1);
  await game.arrive();
  await game.click("Play again");
  expect(await game.state()).toMatchObject({ status: "playing", pieces: 0 });
  await expect.poll(() => page.workers()).toEqual([]);
});

test("the viewer marks the seek bar, and its review leads to the moment", async ({ game }) => {
  const tetris = new Tetris({ board: WELL, queue: "IO", custom: { gravity: "off" } });
  tetris.advance(30_000);
  for (const action of [Action.Right, Action.Right, Action.Right, Action.HardDrop])
    tetris.step(action);
  tetris.advance(10_000);
  await game.open(`#replay=${tetris.replay()}`);
  await expect(game.element.locator(".marks .pin")).toHaveAttribute("style", /left: 75%/, SLOW);
  await game.click("Review");
  await expect(game.element.locator(".why")).toContainText(
    "0:30 · Piece 1Missed a four-line clear",
  );
  await game.field("Try it at the game's speed").check();
  await game.click("Try it again");
  expect(await game.state()).toMatchObject({ mode: "practice", board: WELL, piece: { kind: "I" } });
  expect(Tetris.fromReplay(await game.replay()).stats().hasGravity).toBe(true);
});

test("a player who has opened a review can go back to the plain results", async ({ game }) => {
  await game.open();
  await game.start({ seed: 1 });
  await game.lose();
  await game.click("Figures and review");
  await game.field("Figures and a review after each game").click();
  await expect(game.element.locator(".tip")).toBeVisible();
  await game.click("Play again");
  await game.lose();
  await expect(game.element.locator(".tip")).toBeVisible();
});

test("a match is reviewed too", async ({ game }) => {
  await game.open();
  await game.start({ mode: "versus" });
  await game.lose("The bot wins");
  await game.click("Review my moves");
  await expect(game.element.locator(".mistake")).toBeAttached(SLOW);
});

test("a player who placed no piece is given no accuracy", async ({ game }) => {
  const tetris = new Tetris({ mode: "versus", seats: [{ kind: "person" }, { kind: "person" }] });
  tetris.step(Action.HardDrop);
  await game.open(`#replay=${tetris.replay()}`);
  await game.click("Review");
  await expect(game.element.locator(".ring")).toHaveText([/\d/, "–"], SLOW);
});

for (const [queue, actions, words] of [
  ["SISSSSS", [Action.HardDrop], "plays the I, by way of the hold"],
  ["ISSSSSS", [Action.Hold, Action.HardDrop], "plays the I, without holding it"],
]) {
  test(`a card says that the better move ${words}`, async ({ game }) => {
    const tetris = new Tetris({ board: WELL, queue, custom: { gravity: "off" } });
    actions.forEach((action) => tetris.step(action));
    await game.open(`#replay=${tetris.replay()}`);
    await game.click("Review");
    await expect(game.element.locator(".why")).toContainText(words, SLOW);
    await expect(game.element.locator(".columns").first()).toHaveText("12345678910");
  });
}

test("a game in Replays is reviewed by one press", async ({ game }) => {
  await game.open();
  await game.start({ seed: 1 });
  await game.lose();
  await game.click("Menu", "Progress", "Replays", "Review");
  await expect(game.element.locator(".mistake")).toBeVisible(SLOW);
});
