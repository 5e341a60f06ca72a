// The drills, and the setups that a player names, keeps and sends.

import { test } from "./friends.js";
import { expect } from "./game.js";

const drill = (game, name) => game.element.getByRole("group", { name, exact: true });
const isRunning = (game) => expect.poll(async () => (await game.state()).timeMs).toBeGreaterThan(0);

async function make(game, name, aim = "Last as long as you can") {
  await game.click("Make a drill");
  await game.field("Name").fill(name);
  await game.element.getByLabel("Aim").selectOption(aim);
  await game.click("Keep this drill");
}

test("a drill retries at a tap, and the menu offers it again", async ({ game }) => {
  await game.open();
  await game.click("Drills", "Play 4-wide");
  const first = await game.state();
  expect([first.width, first.board]).toEqual([4, ["XXX."]]);
  await game.press("r");
  expect((await game.state()).seed).not.toBe(first.seed);
  await game.revisit();
  await game.click("Play 4-wide");
  expect((await game.state()).width).toBe(4);
});

test("survival is ranked by the longer time, in a table of its own", async ({ game }) => {
  await game.open();
  await game.click("Drills", "Play Survival");
  await isRunning(game);
  await game.lose();
  const quick = (await game.state()).timeMs;
  await game.click("Play again");
  await expect
    .poll(async () => (await game.state()).timeMs, { timeout: 30_000 })
    .toBeGreaterThan(quick);
  await game.lose();
  await expect(game.element.locator(".verdict")).toContainText("New bestYour best was");
  await game.click("Drills");
  await expect(drill(game, "Invisible")).not.toContainText("best");
  await drill(game, "Survival").locator(".best").click();
  await expect(game.element.getByLabel("Table")).toHaveValue("Survival");
  await expect(game.element.locator(".entry")).toHaveCount(2);
});

test("custom rules are kept under a name, ranked, and sent to a friend", async ({
  game,
  visit,
}) => {
  const name = "<b>Narrow</b> ü";
  await game.openWith({ preset: "league", custom: { width: 6, garbageCap: 2 } });
  await game.click("Drills");
  await make(game, name);
  await expect(drill(game, name)).toContainText("League · Well width: 6");
  const link = await game.copied("Copy link");
  expect(link).toContain("#setup=");

  const friend = await visit(link);
  await friend.click("Keep this drill");
  await friend.revisit();
  await friend.click("Drills", `Play ${name}`);
  await isRunning(friend);
  expect(await friend.state()).toMatchObject({ rules: "league", width: 6 });
  await friend.lose();
  await expect(friend.element.locator(".verdict")).toContainText("New best");
  expect((await friend.stored()).records).toMatchObject([{ name, ranking: "endurance" }]);
});

test("a drill with no name, a taken name or the rules of another is refused", async ({ game }) => {
  await game.open();
  await game.click("Drills");
  await make(game, "Mine");
  for (const [name, aim, cause] of [
    [" ", "Ultra", "Give the drill a name"],
    ["Mine", "Ultra", "There is a drill called Mine"],
    ["Other", "Last as long as you can", "the same game as Mine"],
  ]) {
    await make(game, name, aim);
    await expect(game.notice).toContainText(cause);
    await game.click("Back");
  }
  expect(Object.values((await game.stored()).settings.drills)).toMatchObject([{ name: "Mine" }]);
});

test("a kept drill outlasts a reset, and its removal can be undone", async ({ game }) => {
  await game.open();
  await game.click("Drills");
  await make(game, "Mine");
  await game.click("Remove");
  await expect(drill(game, "Mine")).toHaveCount(0);
  await game.click("Undo", "Back", "Settings", "Data", "Reset to defaults", "Back", "Drills");
  await expect(drill(game, "Mine")).toBeVisible();
});

test("a drill's rules are its own, and one that waiting would win is refused", async ({ game }) => {
  await game.open();
  await game.click("Drills", "Make a drill");
  await game.field("Name").fill("Still");
  await game.element.getByLabel("Aim").selectOption("Last as long as you can");
  await game.click("Change the rules…");
  await game.element.getByLabel("Gravity").selectOption("Off");
  await game.field("Well width").fill("3");
  await game.click("Use these rules");
  await expect(game.notice).toContainText("so it is now 4");
  await game.click("Use these rules");
  await game.reload();
  await game.click("Back", "Make a drill", "Keep this drill");
  await expect(game.notice).toContainText("waiting would last for ever");
  await game.element.getByLabel("Garbage rises every").selectOption("2 s");
  await game.click("Keep this drill");
  await expect(drill(game, "Still")).toContainText("Well width: 4");
  expect(Object.keys((await game.stored()).settings)).toEqual(["drills"]);
});
