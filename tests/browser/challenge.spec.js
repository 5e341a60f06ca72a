// A challenge, from its making to its standings, in the game and on a site.

import { Tetris } from "../../www/node.js";
import { test } from "./friends.js";
import { SLOW, expect } from "./game.js";

const SETUP = { mode: "endless", seed: 5, name: "Week 2" };
const CODE = new Tetris(SETUP).replay();

/** The bot plays for some seconds, and then lets the stack fill up. */
function resultOf(name, seconds, setup = SETUP) {
  const bot = new Tetris(setup);
  bot.autoplay(4);
  bot.advance(seconds * 1000);
  const tetris = Tetris.fromReplay(bot.replay());
  while (tetris.state().status === "playing") tetris.advance(10_000);
  return `#result=${encodeURIComponent(name)}&replay=${tetris.replay()}`;
}

const names = (scope) => scope.locator(".standings bdi");

async function paste(game, text) {
  await game.element.locator(".challenge textarea").fill(text);
  await game.click("Add results");
}

test("a challenge under classic rules takes one choice", async ({ game }) => {
  await game.open();
  await game.click("Versus");
  await game.element.locator(".way", { hasText: "Challenges" }).click();
  await game.element.getByRole("combobox", { name: "Rules" }).selectOption("Classic");
  await game.click("Make it");
  expect(Tetris.fromReplay(await game.copied("Copy the invitation")).setup().rules).toBe("classic");
});

test("an organiser makes a challenge unplayed, a friend hands in, and the standings last", async ({
  game,
  visit,
}) => {
  test.slow();
  await game.open();
  await game.click("Versus");
  await game.element.locator(".way", { hasText: "Challenges" }).click();
  await game.field("Title, if you like").fill("Friday");
  await game.element.getByRole("combobox", { name: "Aim" }).selectOption("Endless");
  await game.click("Make it");
  const invitation = await game.copied("Copy the invitation");
  await game.reload();
  await expect(game.heading("Standings")).toBeVisible();

  const friend = await visit(invitation);
  await expect(friend.heading("Friday")).toBeVisible();
  await expect(friend.heading("Standings")).toHaveCount(0);
  await friend.click("Collect everyone’s results");
  await expect(friend.heading("Standings")).toBeVisible();
  await friend.click("Play");
  await friend.loseByHand();
  const { score } = await friend.state();
  await friend.click("Hand in your best");
  await expect(friend.notice).toContainText("Type your name first");
  await friend.field("Your name").fill("<b>Zoë</b>");
  const link = await friend.copied("Hand in your best");
  await friend.click("Back", "Back");
  await expect(friend.button("Play stage 1-1")).toBeVisible();

  const setup = Tetris.fromReplay(invitation).setup();
  const bot = resultOf("Bot", 20, setup);
  await paste(game, `Zoë: ${link} ha!\nBot: ${bot}\n${resultOf("Late", 5)}`);
  await expect(names(game.element)).toHaveText(["Bot", "<b>Zoë</b>"], SLOW);
  await expect(game.element.locator(".standings b").last()).toHaveText(String(score));
  await expect(game.element.locator(".left-out li")).toHaveText(/^Late .*another setup/);
  expect(await game.copied("Copy the standings")).toMatch(
    /^Friday · Endless\n1\. Bot .*\n2\. <b>Zoë.*\n.*#challenge=/,
  );

  await game.reload();
  await game.click("Remove Bot");
  await expect(names(game.element)).toHaveText(["<b>Zoë</b>"], SLOW);
  await paste(game, `${bot} #result=Gus&replay=FFab`);
  await expect(game.notice).toContainText(
    "0 results are added to the standings · 1 result is left out",
    SLOW,
  );
  await game.reload();
  await expect(game.element.locator(".left-out li")).toHaveText(/^Gus .*cut short/, SLOW);
  await game.click("Undo");
  await expect(names(game.element)).toHaveCount(2, SLOW);
  await game.click("Race the leaders");
  await game.loseByHand();
  await expect(game.element.locator(".attempt small")).toHaveText([/^Bot/, /^<b>Zoë/]);
  await game.field("Your name").fill("Host");
  await game.click("Hand in your best", "Back");
  await expect(game.element.locator(".standings li")).toHaveCount(3, SLOW);
  await expect(names(game.element)).toContainText(["Host"]);
});

test("a result's link opens its challenge, and a bad paste or link loses nothing", async ({
  game,
}) => {
  await game.open(resultOf("Ann", 5));
  await expect(names(game.element)).toHaveText(["Ann"], SLOW);
  await paste(game, "see you all on Friday");
  await expect(game.notice).toContainText("no result’s link");
  await expect(game.element.locator(".challenge textarea")).toHaveValue("see you all on Friday");
  await paste(game, "#result=A ".repeat(1001));
  await expect(game.notice).toContainText("limit of 1,000");
  await expect(names(game.element)).toHaveText(["Ann"]);
  await game.open(`#challenge=${CODE.slice(0, -3)}`);
  await expect(game.element).toContainText("This challenge’s link is cut short");
});

test("a site shows its challenge alone, keeps the best, and hears of a result", async ({
  game,
  page,
}) => {
  await game.embed(
    `<fourfall-game challenge="https://example.com/#challenge=${CODE}"></fourfall-game>`,
  );
  await page.evaluate(() =>
    addEventListener("fourfall-result", ({ detail }) => Object.assign(window, { detail })),
  );
  await expect(game.heading("Week 2")).toBeVisible();
  await expect(game.button("Back")).toHaveCount(0);
  await game.click("Play");
  await game.press("Escape");
  await expect(game.element.locator(".pause p b")).toHaveText(/^Challenge · /);
  await game.click("Menu", "Play");
  await game.loseByHand();
  const { score } = await game.state();
  const replay = await game.replay();
  await game.field("Your name").fill("Ann");
  await game.click("Hand in your best");
  expect(await page.evaluate(() => window.detail)).toEqual({
    name: "Ann",
    link: `${game.host.url}site.html#result=Ann&replay=${replay}`,
  });
  await game.reload();
  await expect(game.element.locator(".hand-in b")).toHaveText(`Your best: ${score}`);
});

test("a site's standings come from its file, and lead to a race", async ({ game, page, host }) => {
  const text = [resultOf("Ann", 5), resultOf("<i>Bo", 20), "#result=Cut&replay=FFab"].join("\r\n");
  host.pages["results.txt"] = Buffer.from(`\ufeff${text}`, "utf16le");
  const standings = (src) =>
    `<fourfall-standings src="${src}" challenge="${CODE}"></fourfall-standings>`;
  await game.embed(
    `<fourfall-game challenge="${CODE}"></fourfall-game>${standings("results.txt")}${standings("")}`,
  );
  const [table, unset] = await page.locator("fourfall-standings").all();
  await expect(names(table)).toHaveText(["<i>Bo", "Ann"], SLOW);
  await expect(table.locator(".left-out li")).toHaveText("Cut This replay is cut short.");
  await expect(unset.getByRole("alert")).toContainText("need both src and challenge");
  await table.getByRole("link", { name: "Race Ann" }).click();
  await expect(game.heading("Standings")).toHaveCount(0);
  await game.click("Race Ann");
  await expect(game.element.locator(".lead")).toBeVisible();
});

test("the weekly example shows its three results", async ({ game, page }) => {
  await game.open("examples/weekly.html");
  await expect(names(page.locator("fourfall-standings"))).toHaveCount(3, SLOW);
});

for (const [attributes, goal, words] of [
  ['mode="sprint" goal="7"', 7, "Clear 7 lines · Modern"],
  ['mode="marathon" goal="20"', 20, "Clear 20 lines · Modern"],
  ['goal="lines 10 within 30000"', "lines 10 within 30000", "Clear 10 lines · 0:30 · Modern"],
]) {
  test(`Play keeps to ${attributes}`, async ({ game }) => {
    await game.embed(`<fourfall-game ${attributes}></fourfall-game>`);
    await expect(game.element.locator(".hero p").first()).toHaveText(words);
    await game.element.locator(".primary").click();
    expect(Tetris.fromReplay(await game.replay()).setup().goal).toBe(goal);
  });
}

test("embed.html writes a challenge and its standings", async ({ game, page }) => {
  await game.open(`#challenge=${CODE}`);
  await game.click("Collect everyone’s results");
  await game.element.getByRole("link", { name: "Put it on your site" }).click();
  await page.getByLabel("Its standings").fill("week-2.txt");
  await expect(page.getByLabel("The HTML")).toHaveValue(
    new RegExp(
      `game challenge="${CODE}">.*\n<fourfall-standings src="week-2.txt" challenge="${CODE}">`,
    ),
  );
});

test("results that are opened in several tabs at once are all kept", async ({ game }) => {
  await game.open(`#challenge=${CODE}`);
  const tabs = await Promise.all([1, 2, 3].map(() => game.newTab()));
  await Promise.all(tabs.map((tab, place) => tab.open(resultOf(`P${place}`, 3 + 3 * place))));
  for (const [place, tab] of tabs.entries())
    await expect(names(tab.element)).toContainText([`P${place}`], SLOW);
  const handed = async () =>
    Object.keys(await game.database()).filter((it) => it.startsWith("handed/"));
  await expect.poll(handed).toHaveLength(3);
  await game.reload();
  await expect(names(game.element)).toHaveCount(3, SLOW);
});

test("the invitation leads back to a try that was left halfway", async ({ game }) => {
  await game.open(`#challenge=${CODE}`);
  await game.click("Play");
  while (!(await game.state()).pieces) await game.press("Space");
  await game.press("Escape");
  await game.click("Menu");
  await game.open(`#challenge=${CODE}`);
  await game.click("Go on");
  expect((await game.state()).pieces).toBe(1);
});
