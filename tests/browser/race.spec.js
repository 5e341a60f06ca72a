// A link to beat.

import { Tetris } from "../../www/node.js";
import { test, text } from "./friends.js";
import { SLOW, expect } from "./game.js";

/** A link to the bot's sprint, which lasts some seconds. */
function sprintLink(host, options) {
  const tetris = new Tetris({ mode: "sprint", goal: 20, seed: 7, ...options });
  tetris.autoplay(5);
  while (tetris.state().status === "playing") tetris.advance(16);
  return { link: `${host.url}#race=${tetris.replay()}`, state: tetris.state() };
}

test("a friend plays the same pieces against the recording, and sends theirs back", async ({
  game,
  host,
  visit,
}) => {
  test.slow();
  await game.open();
  await game.playMode("Endless");
  const { queue } = await game.state();
  await game.lose();
  const { score } = await game.state();
  const link = await game.copied("Challenge a friend");
  expect(link).toContain("#race=");

  const friend = await visit(link);
  await expect(friend.heading("Can you beat this?")).toBeVisible();
  await friend.click("Race");
  expect(await friend.state()).toMatchObject({ mode: "endless", queue, opponent: { lines: 0 } });
  await expect.poll(async () => (await friend.state()).opponent.score, SLOW).toBe(score);
  await expect(friend.element.locator(".lead")).toHaveText(`▼ ${score} points behind`);
  // Pieces at the walls add points to whatever the middle holds.
  for (const side of Array(3).fill(["ArrowLeft ", "ArrowRight "]).flat())
    await friend.press(`${side.repeat(5)}Space`);
  await friend.lose("You win");
  const gap = (await friend.state()).score - score;
  await expect(text(friend, `${gap} points ahead`)).toBeVisible();
  expect((await friend.stored()).records).toEqual([]);

  await game.page.goto(await friend.copied("Send yours back"));
  await expect(game.element.locator(".mark")).toHaveText(String(score + gap));
  await expect(text(game, `It beats your ${score} on these pieces.`)).toBeVisible();
  await game.click("Race");
  expect((await game.state()).queue).toEqual(queue);
  expect(host.relay.clients.size).toBe(0);
});

test("a race keeps the player's own handling, says who leads, and outlasts a reload", async ({
  game,
  host,
  page,
}) => {
  const { link, state } = sprintLink(host, { handling: { das: 20, arr: 0 } });
  await game.openStopped(new URL(link).hash);
  await game.click("Race");
  await page.clock.runFor(1600);
  await expect(game.element.locator(".lead")).toHaveText("Neck and neck");
  const column = await game.column();
  await game.key("keydown", "ArrowLeft");
  await page.clock.runFor(100);
  await game.key("keyup", "ArrowLeft");
  expect(await game.column()).toBe(column - 1);

  await page.clock.runFor(state.timeMs);
  await expect(game.element.locator(".lead")).toHaveText("▼ 20 lines behind");
  await game.press("Space");
  await game.reload();
  expect(await game.state()).toMatchObject({ pieces: 1, opponent: { status: "won" } });
  await game.resume();
  await game.lose("Your friend wins");
});

test("a record can be sent as a race", async ({ game }) => {
  await game.open();
  await game.playMode("Endless");
  await game.lose();
  const replay = await game.replay();
  await game.click("Menu", "Progress", "Records");
  expect(await game.copied("Challenge a friend")).toBe(`${game.host.url}#race=${replay}`);
});

test("a cut link names its cause, and the game in play survives", async ({ game, host, page }) => {
  await game.open();
  await game.start();
  await game.press("Space");
  await page.goto(sprintLink(host).link.slice(0, -9));
  await expect(text(game, /cut/)).toBeVisible();
  expect([await game.state(), await game.paused()]).toMatchObject([{ pieces: 1 }, true]);
});
