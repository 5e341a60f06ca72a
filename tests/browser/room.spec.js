// Groups: in a room, through the test's own relay, and offline against several bots.

import { Tetris } from "../../www/node.js";
import { begin, closeTab, gather, invite, roundBegins, test, text } from "./friends.js";
import { SLOW, expect } from "./game.js";

test.describe.configure({ timeout: 180_000 });

/** The replay's text as Ada would hold it, but for who sat at which machine. */
function fromAdasSeat(replay) {
  const match = Tetris.fromReplay(replay);
  match.takeSeat(match.summary().seats.findIndex(({ player }) => player.name === "Ada"));
  const { seats, rounds } = match.summary();
  const wells = rounds.flatMap((_, round) => {
    match.seekRound(round);
    return seats.map((_, seat) => match.seatState(seat));
  });
  return { rounds, wells, seats: seats.map((it) => ({ ...it, player: it.player.name })) };
}

async function roomOf(game, visit, names, settings) {
  await game.openWith({ firstTo: 1, name: "Ada", ...settings });
  const link = await invite(game);
  const players = [game];
  for (const name of names) {
    players.push(await visit(link, { name }));
    await gather(players);
  }
  return { link, players };
}

/** Each well has a clock of its own, and places go by those. */
async function topOutAfter(earlier, player) {
  const { timeMs } = await earlier.state();
  await expect.poll(async () => (await player.state()).timeMs, SLOW).toBeGreaterThan(timeMs);
  await player.topOut();
}

const standings = (player) => player.field("Standings").locator("tbody tr").allInnerTexts();

test("four and a spectator finish a match, hold equal replays, and go on without the host", async ({
  game,
  visit,
}) => {
  const { link, players } = await roomOf(game, visit, ["Bo", "Cy", "Di"]);
  const [, bo, cy, di] = players;
  const screen = await visit(link, { name: "Wall", watches: true });
  await expect(text(game, "Watching: Wall")).toBeVisible(SLOW);
  await begin(...players);
  await roundBegins(screen);
  await expect(game.element.getByText("1 watching")).toBeVisible();

  await bo.press("ArrowLeft Space");
  await game.topOut();
  await expect(screen.element.getByText("3 of 4 left")).toBeVisible(SLOW);
  await topOutAfter(game, cy);
  await expect(screen.element.getByText("2 of 4 left")).toBeVisible(SLOW);
  await topOutAfter(cy, di);
  // The spectator goes first, since it leaves the results by itself.
  await expect(screen.heading("Bo wins")).toBeAttached(SLOW);
  const watched = await screen.replay();
  await expect(bo.heading("You win")).toBeAttached(SLOW);
  for (const other of [game, cy, di]) await expect(other.heading("Bo wins")).toBeAttached(SLOW);
  await expect(text(cy, "#3 of 4")).toBeAttached();

  const replays = [...(await Promise.all(players.map((it) => it.replay()))), watched];
  for (const replay of replays) expect(fromAdasSeat(replay)).toEqual(fromAdasSeat(replays[0]));
  expect((await di.stored()).recent).toMatchObject([{ replay: replays[3] }]);
  expect((await screen.stored()).recent).toEqual([]);
  expect((await standings(screen)).map((row) => row.split(/\s+/).join(" "))).toEqual([
    "1 Bo 1 3 1",
    "2 Di 0 2 1",
    "3 Cy 0 1 1",
    "4 Ada 0 0 1",
  ]);

  await begin(...players);
  await closeTab(game);
  await expect(screen.element.getByText("3 of 4 left")).toBeVisible(SLOW);
  for (const loser of [cy, di]) await loser.topOut();
  await expect(screen.heading("Bo wins")).toBeAttached(SLOW);
  // A screen that only watches goes back to the link and the standings by itself.
  await expect(screen.field("The link as a QR code")).toBeVisible(SLOW);
  expect((await standings(screen))[0]).toMatch(/Bo\s+2\s+6\s+2/);
});

test("the winner stays, and one who comes late watches and then plays", async ({ game, visit }) => {
  const { link, players } = await roomOf(game, visit, ["Bo"]);
  await game.click("Winner stays");
  await expect(text(players[1], "Winner stays · League")).toBeVisible();
  await begin(...players);
  const cy = await visit(link, { name: "Cy" });
  await roundBegins(cy);
  await cy.press("Space");
  await game.topOut();
  await expect(text(cy, "Next to play: Bo, Cy")).toBeAttached(SLOW);
  await game.click("Back to the room");
  await expect(game.button("You are number 1 in the queue")).toBeVisible();
  await cy.click("Back to the room");
  await begin(players[1], cy);
  await cy.topOut();
  await expect(game.heading("Bo wins")).toBeAttached(SLOW);
});

test("two people and two bots play in teams", async ({ game, visit }) => {
  const { players } = await roomOf(game, visit, ["Bo"]);
  await game.click("Two teams", "Add a bot", "Add a bot", "Add a bot", "Remove Bot C");
  await game.click("Bo · Team · Team Orange", "Bot A · Team · Team Blue");
  await expect(players[1].element.locator(".members .team-1")).toHaveText([/Bot A/, /Bot B/]);
  await begin(...players);
  await expect(game.element.locator(".aim")).toHaveCount(2);
  for (const player of players) await player.topOut();
  for (const player of players) await expect(player.heading("Team Orange wins")).toBeAttached(SLOW);
});

test("offline, seven bots take attacks in turn or as chosen, and the replay has every well", async ({
  game,
}) => {
  await game.openWith({ firstTo: 1 });
  await game.click("Versus");
  await game.element.getByLabel("Bots").selectOption("7");
  await game.click("Play level 1");
  await roundBegins(game);
  const chosen = async () => Tetris.fromReplay(await game.replay()).chosenTarget();
  await game.press("t t");
  expect(await chosen()).toBe(2);
  await game.click("Attack Bot F");
  expect(await chosen()).toBe(6);
  await game.press("Space");
  await game.reload();
  await game.click("Resume");
  expect(await chosen()).toBe(6);
  await game.click("Attack Bot F");
  await expect.poll(chosen).toBe(undefined);
  await game.topOut();
  await expect(game.element.getByText("The highest bot goes out")).toBeVisible();
  await expect(game.element.locator(".grouped")).toBeAttached(SLOW);
  await expect(text(game, "#8 of 8")).toBeAttached();
  expect(
    Tetris.fromReplay(await game.replay())
      .statuses()
      .toSorted(),
  ).toEqual([...Array(7).fill("lost"), "won"]);
});
