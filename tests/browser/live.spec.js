// A match by link between real browsers, through the test's own relay.

import { Tetris } from "../../www/node.js";
import {
  begin,
  closeTab,
  gather,
  meet,
  roundBegins,
  tamperWithNews,
  test,
  text,
  wiretap,
} from "./friends.js";
import { SLOW, expect, setHidden } from "./game.js";

/** The tapes of each round, with the player's own first. */
function tapesIn(replay) {
  const match = Tetris.fromReplay(replay);
  return Array.from({ length: match.scoreboard().round + 1 }, (_, round) => {
    match.seekRound(round);
    const { opponent, ...own } = match.state();
    return [own, opponent].map((well) => ({ ...well, opponent: null }));
  });
}

async function expectEqualReplays(game, friend, rounds) {
  const [own, theirs] = await Promise.all([game, friend].map((it) => it.replay().then(tapesIn)));
  expect(own).toHaveLength(rounds);
  expect(own).toEqual(theirs.map((wells) => wells.toReversed()));
}

test("two browsers play a match to its end, hold equal replays, and play again", async ({
  game,
  visit,
}) => {
  const { friend } = await meet(game, visit, { firstTo: 3 });
  await begin(game, friend);
  const first = await game.state();
  expect((await friend.state()).queue).toEqual(first.queue);

  await game.press("ArrowLeft ArrowUp Space");
  await expect.poll(async () => (await friend.state()).opponent.pieces).toBe(1);
  await game.topOut();
  await expect(game.heading("Bo takes the round")).toBeAttached();
  await expect(friend.heading("You take the round")).toBeAttached();
  for (let round = 0; round < 3; round++) {
    await roundBegins(game, friend);
    await friend.topOut();
    await expect.poll(async () => (await game.state()).status).toBe("won");
  }
  await expect(game.heading("You win")).toBeAttached();
  await expect(friend.heading("Ada wins")).toBeAttached();
  await expect(text(friend, "1 – 3")).toBeAttached();
  await expectEqualReplays(game, friend, 4);
  expect((await game.stored()).recent).toMatchObject([{ replay: await game.replay() }]);

  await friend.click("Rematch");
  await expect(text(game, "Ready for another: Bo")).toBeVisible();
  await expect(friend.button("Waiting for Ada…")).toBeVisible();
  expect((await friend.state()).status).toBe("lost");
  await game.click("Rematch");
  await roundBegins(game, friend);
  expect((await game.state()).queue).toEqual((await friend.state()).queue);
  await game.topOut();
  await expect(friend.heading("You take the round")).toBeAttached();
  await expect(game.heading("Bo takes the round")).toBeAttached();
  await expectEqualReplays(game, friend, 1);
});

test("a friend who opens the link from a chat is playing after two presses", async ({
  game,
  visit,
}) => {
  await game.open();
  await game.click("Versus");
  await game.element.locator(".way", { hasText: "Play with friends" }).click();
  await expect(game.field("The link as a QR code")).toBeVisible();
  await expect(text(game, "the room can see your IP address")).toBeVisible();
  const link = await text(game, "#join=").textContent();
  const friend = await visit(`${link.replace("=", "%3D")}).`);
  await gather([game, friend]);
  await begin(game, friend);
});

/** The bot's next move. It is asked about a copy that has no hold. */
function nextMove(replay) {
  const { board, piece, queue } = Tetris.fromReplay(replay).state();
  return new Tetris({ board, queue: piece.kind + queue, custom: { hold: false } }).suggest();
}

test("a move is never delayed, and a cleared line arrives as garbage", async ({ game, visit }) => {
  // Only ids and seeds are drawn as one 32-bit number. Fixing them makes every run the same game.
  await game.page.addInitScript(() => {
    const draw = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (it) =>
      it instanceof Uint32Array && it.length === 1 ? [5] : draw(it);
  });
  const { friend } = await meet(game, visit);
  await begin(game, friend);
  while (!(await friend.state()).attack)
    expect(await friend.perform(nextMove(await friend.replay()))).toBe(1);
  const { attack } = await friend.state();
  const rowsIn = ({ incoming, board }) => incoming + board.filter((row) => /X/.test(row)).length;
  await expect.poll(async () => rowsIn(await game.state())).toBe(attack);
  await expect.poll(async () => rowsIn((await friend.state()).opponent)).toBe(attack);
});

test("if both top out at once, both hold the same one to have lasted longer", async ({
  game,
  visit,
}) => {
  const { friend } = await meet(game, visit);
  await begin(game, friend);
  await Promise.all([game, friend].map((player) => player.topOut()));
  for (const player of [game, friend])
    await expect(player.element.locator(".compared")).toBeAttached(SLOW);
  const statuses = await Promise.all([game, friend].map(async (it) => (await it.state()).status));
  expect(statuses.toSorted()).toEqual(["lost", "won"]);
  await expectEqualReplays(game, friend, 1);
});

const WAYS_OUT = {
  "closes the tab in a round": closeTab,
  "goes to another page": (friend) => friend.page.goto("about:blank"),
  "starts another game": (friend) => friend.start(),
  "leaves between rounds": async (friend) => {
    await friend.topOut();
    await expect(friend.heading("Ada takes the round")).toBeAttached();
    await closeTab(friend);
  },
  "gives up": async (friend) => {
    await friend.press("Escape");
    await expect(friend.heading("Leave the match?")).toBeVisible();
    await friend.click("Leave the match");
    await expect(text(friend, "You left the match.")).toBeAttached();
  },
};

for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`a friend who ${way} leaves the other a result`, async ({ game, visit }) => {
    const { friend } = await meet(game, visit, { firstTo: 3 });
    await begin(game, friend);
    await game.press("Space");
    await leave(friend);
    await expect(game.heading("You win")).toBeAttached(SLOW);
    await expect(text(game, "Your friend left")).toBeAttached();
    expect((await game.stored()).recent).toMatchObject([{ replay: await game.replay() }]);
  });
}

test("nobody can pause a round, and a hidden tab lets go of its keys", async ({ game, visit }) => {
  const { friend } = await meet(game, visit);
  await begin(game, friend);
  await friend.key("keydown", "ArrowDown");
  await setHidden(friend.page, true);
  await friend.element.evaluate((game) => game.pause());
  const { score, timeMs } = await friend.state();
  const seen = async () => (await game.state()).opponent;
  await expect.poll(async () => (await seen()).timeMs).toBeGreaterThan(timeMs + 1500);
  expect([(await seen()).score, await friend.paused()]).toEqual([score, false]);
});

const OFFENCES = {
  "ten seconds of silence": [() => [], "No result", "The connection was lost"],
  "an outsize message": [() => [Array(16_001).fill(0)], "You win", "page sent too much."],
  "a flood": [(it) => (it[0] === 0 ? Array(700).fill(it) : [it]), "You win", "page sent too much."],
};
const FALSE_NEWS = {
  // The last number is a wait of over an hour.
  "a clock that runs ahead": [(news) => [...news, 150, 128, 128, 64], "You win", "too far ahead"],
  // These two numbers take nine rows of garbage that nobody sent.
  "a move that no player has": [(news) => [...news, 18, 9], "You win", "no player can do"],
  "a wrong checksum": [
    ([first, ...rest]) => [first ^ 1, ...rest],
    "No result",
    "no longer agreed on a well",
  ],
};

for (const [offence, [tamper, title, reason]] of Object.entries({ ...OFFENCES, ...FALSE_NEWS })) {
  test(`${offence} ends the match with the reason`, async ({ game, visit }) => {
    const { friend } = await meet(game, visit, { prepare: wiretap });
    await begin(game, friend);
    if (offence in FALSE_NEWS) await tamperWithNews(friend, tamper);
    else await friend.page.evaluate(`void (window.tamper = ${tamper})`);
    await expect(game.heading(title)).toBeAttached(SLOW);
    await expect(text(game, reason)).toBeAttached();
    await expect(friend.element.locator(".compared")).toBeAttached(SLOW);
  });
}
