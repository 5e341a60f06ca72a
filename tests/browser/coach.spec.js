// A TETR.IO file from the drop to the drill, and where the time of a race went.

import { readFileSync } from "node:fs";
import { Tetris, importReplay } from "../../www/node.js";
import { SLOW, expect, test } from "./game.js";

const fileOf = (name) => readFileSync(`tests/data/tetrio/${name}`, "utf8");

/** `size` stands in for that of a file too large to make. */
const drop = (game, text, size) =>
  game.element.evaluate(
    (element, [text, size]) => {
      const file = new File([text], "match.ttrm");
      if (size) Object.defineProperty(file, "size", { value: size });
      const event = new Event("drop", { bubbles: true, cancelable: true });
      event.dataTransfer = { files: [file] };
      element.shadowRoot.querySelector(".screen, .stage").dispatchEvent(event);
    },
    [text, size],
  );

const entrant = (game, name) => game.element.getByRole("group", { name });

test("a dropped match is reviewed for the player who claims it, and its mistakes can be drilled", async ({
  game,
  page,
}) => {
  const sent = [];
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await game.open();
  await drop(game, fileOf("messy.ttrm"));
  await entrant(game, "Birch").getByRole("button", { name: "This is me" }).click();
  const graded = Tetris.fromReplay(importReplay(fileOf("messy.ttrm")));
  const accuracies = [1, 0].map((seat) => String(Math.round(graded.grades(seat).accuracy)));
  await expect(game.element.locator(".ring")).toHaveText(accuracies, SLOW);
  await expect(game.element.locator(".player b")).toHaveText(["Birch", "Ash"]);
  await game.click("Show the line");
  await expect(game.element.locator(".mistake .steps figure").nth(3)).toBeInViewport({
    ratio: 0.9,
  });

  await game.click("Next");
  const card = await game.element.locator(".why").textContent();
  await game.click("Watch", "Back");
  await expect(game.element.locator(".why")).toHaveText(card, SLOW);

  await game.click("Back", "Menu", "Progress", "Habits");
  await expect(game.element.getByRole("table")).toBeVisible();
  await game.element.locator(".habit button").first().click();
  await expect(game.element.locator(".task")).toContainText("from one of your games");
  const position = await game.state();
  await game.reload();
  await expect.poll(async () => (await game.state())?.board).toEqual(position.board);
  const solver = Tetris.fromReplay(await game.replay());
  await game.perform(solver.suggest());
  await expect(game.heading("Solved")).toBeVisible(SLOW);
  expect(sent).toEqual([]);
});

test("a match that is only watched leaves no habit, and either side can be taken over", async ({
  game,
}) => {
  await game.open();
  await game.click("Progress", "Replays");
  await game.element.locator("input[type=file]").setInputFiles("tests/data/tetrio/room.ttrm");
  await game.click("Only watch it", "Pause", "See the other side");
  await game.element.getByRole("slider").press("End");
  await game.click("Previous piece");
  await expect(game.element.locator(".marks .pin").first()).toBeAttached(SLOW);
  await game.click("Take over");
  const second = Tetris.fromReplay(importReplay(fileOf("room.ttrm")));
  second.takeSeat(1);
  second.seekPieces(-1);
  expect(await game.state()).toMatchObject({ mode: "practice", board: second.state().board });
  expect(Object.keys(await game.database()).filter((key) => key.startsWith("note/"))).toEqual([]);
});

test("the file's handling is offered, and taking it can be undone", async ({ game }) => {
  await game.open();
  await drop(game, fileOf("room.ttrm"));
  await entrant(game, "Ash").getByRole("button", { name: "Use this handling" }).click();
  await expect(entrant(game, "Ash")).toContainText("This is your handling");
  await game.click("Undo");
  await expect(entrant(game, "Ash")).toContainText("Use this handling");
});

test("a file that cannot be played rightly says why, and the game in play survives", async ({
  game,
}) => {
  await game.open();
  await game.start({ seed: 1 });
  await game.press("Space");
  await drop(game, fileOf("room.ttrm").replace('"lines":22', '"lines":23'));
  await expect(game.notice).toContainText("Round 1 (Ash, lines: 22 ≠ 23)");
  await drop(game, "{}", 50_000_001);
  await expect(game.notice).toContainText("50 MB");
  expect([(await game.state()).pieces, await game.paused()]).toEqual([1, true]);
});

test("the watch attribute plays an imported replay", async ({ game }) => {
  await game.embed(`<fourfall-game watch="${importReplay(fileOf("sprint.ttr"))}"></fourfall-game>`);
  await game.element.getByRole("slider").press("End");
  expect(await game.state()).toMatchObject({ mode: "imported", status: "won", lines: 6 });
});

test("a race shows its wasted presses, and the trainer deals the worst until it is right", async ({
  game,
}) => {
  await game.openWith({ wantsDetail: true });
  await game.start({ mode: "sprint", goal: 4, queue: "OOOOOOOOOO" });
  const row = ["Left Left Left Left", "Left Left", "", "Right Right", "Right Right Right Right"];
  for (const taps of [...row, ...row])
    await game.press(`${taps.replace(/\w+/g, "Arrow$&")} Space`.trim());
  await expect(game.element.locator(".wastes h2")).toHaveText("12 wasted presses", SLOW);
  await expect(game.element.locator(".splits tr")).toHaveCount(4);
  await game.arrive();
  await game.click("Drill");
  await expect(game.element.locator(".outline i")).toHaveCount(4);
  await game.press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space");
  await expect(game.element.locator(".how")).toHaveText("Fewer keys: hold left, drop");
  await game.page.keyboard.down("ArrowLeft");
  await expect.poll(() => game.column()).toBe(0);
  await game.page.keyboard.up("ArrowLeft");
  await game.press("Space");
  await expect(game.element.locator(".how")).toHaveText("1 in a row");
});

test("games that were never reviewed are gone through when Habits is opened", async ({ game }) => {
  await game.open();
  await game.start({ seed: 1 });
  await game.lose();
  await game.arrive();
  await game.click("Menu", "Progress", "Habits");
  await expect(game.element.locator(".habit").first()).toContainText("Covered a gap", SLOW);
});
