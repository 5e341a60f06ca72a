// How friends find each other by link, and what they are told when they cannot.

import { Tetris } from "../../www/node.js";
import { begin, gather, invite, meet, tampering, test, text } from "./friends.js";
import { SLOW, STRICT, expect, setHidden } from "./game.js";
import { startRelay } from "./relay.js";

async function deadRelay() {
  const relay = await startRelay();
  await relay.close();
  return relay.url;
}

const refusalOf = (game) =>
  game.element.evaluate((game) => game.invite().catch(({ message }) => ({ message })));

test("no relay is contacted before an invitation, or kept after it", async ({ game, host }) => {
  const sockets = [];
  game.page.on("websocket", (socket) => sockets.push(socket.url()));
  await game.open();
  await game.click("Versus");
  await expect(text(game, "third-party relays")).toBeVisible();
  expect([sockets, host.requests.filter((file) => /^rooms/.test(file))]).toEqual([[], []]);
  const link = await invite(game);
  expect(await game.copied("Copy link")).toBe(link);
  await expect.poll(() => host.relay.clients.size).toBe(1);
  await expect.poll(() => sockets).toEqual([`${host.relay.url}/`]);
  await game.click("Back");
  await expect.poll(() => host.relay.clients.size).toBe(0);
  expect(game.page.url()).toBe(host.url);
});

test("an embed has to opt in", async ({ game, host, visit }) => {
  await game.embed();
  await game.click("Versus");
  await expect(game.element.locator(".way b")).toHaveText([
    "Two on this device",
    "Challenges",
    "Review a match",
  ]);
  expect((await refusalOf(game)).message).toContain("online attribute");
  const visitor = await visit(`${host.url}site.html#join=${"0".repeat(32)}`, { joins: false });
  await expect(text(visitor, "online attribute")).toBeVisible();
  expect(host.relay.clients.size).toBe(0);
});

test("bad servers and a cut link are named, and the game in play survives", async ({ game }) => {
  await game.embed(`<fourfall-game relays="http://127.0.0.1" online></fourfall-game>`);
  await game.start();
  expect((await refusalOf(game)).message).toContain('not "http://127.0.0.1"');
  await game.element.evaluate((game, url) => game.setAttribute("relays", url), game.host.relay.url);
  for (const json of ["[", "{}", '[{"urls":"http://127.0.0.1"}]']) {
    await game.element.evaluate((game, json) => game.setAttribute("ice-servers", json), json);
    expect((await refusalOf(game)).message).toContain("ice-servers must be");
  }
  await game.page.evaluate(() => {
    location.hash = "join=0123";
  });
  await expect(text(game, "This invitation is cut short.")).toBeVisible();
  expect([await game.state(), await game.paused()]).toMatchObject([{ status: "playing" }, true]);
});

test("one relay is enough, under the documented policy, and none once they have met", async ({
  game,
  host,
  visit,
}) => {
  host.relays.unshift(await deadRelay());
  host.headers["content-security-policy"] = `${STRICT}; connect-src 'self' ws://127.0.0.1:*`;
  const { friend } = await meet(game, visit);
  await host.relay.close();
  await begin(game, friend);
});

test("after 20 s it says why nobody is there, and offers a challenge", async ({
  game,
  host,
  visit,
}) => {
  const hideAddresses = (page) =>
    page.addInitScript(() => {
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(config) {
          super({ ...config, iceTransportPolicy: "relay" });
        }
      };
    });
  const alone = await visit(host.url);
  await invite(alone);
  await hideAddresses(game.page);
  await game.open();
  const friend = await visit(await invite(game), { prepare: hideAddresses });
  host.relays = [await deadRelay()];
  const cutOff = await visit(host.url);
  await invite(cutOff);
  const refusing = await startRelay(0, { refuses: true });
  host.relays = [refusing.url];
  const refused = await visit(host.url);
  await invite(refused);
  await expect(cutOff.element.locator(".trouble")).toHaveCount(0);

  await expect(text(cutOff, "No relay has answered.")).toBeVisible({ timeout: 40_000 });
  await expect(text(refused, "refuse to pass messages on")).toBeVisible(SLOW);
  refusing.close();
  await expect(text(alone, "Nobody else has come yet.")).toBeVisible();
  for (const player of [game, friend]) await expect(text(player, "no direct path")).toBeVisible();
  await friend.click("Make a challenge instead");
  await expect(friend.heading("Challenges")).toBeVisible();
});

for (const seconds of [10, -90]) {
  test(`two whose clocks differ by ${seconds} s meet at once`, async ({ game, visit }) => {
    const prepare = (page) =>
      page.addInitScript((ms) => {
        const { now } = Date;
        Date.now = () => now() + ms;
      }, seconds * 1000);
    // With each listening only from its own time on, they would take 50 s or more.
    await meet(game, visit, { prepare });
  });
}

test("another version is told apart", async ({ game, visit }) => {
  await game.open();
  await visit(await invite(game), { prepare: tampering((it) => [{ ...it, version: 99 }]) });
  await expect(text(game, "has a newer version")).toBeVisible(SLOW);
});

test("the host can go to a chat app, lose the relay and the page, and come back", async ({
  game,
  host,
  visit,
}) => {
  await game.open();
  const link = await invite(game);
  await expect.poll(() => host.relay.clients.size).toBe(1);
  await setHidden(game.page, true);
  host.relay.cut();
  const friend = await visit(link);
  const other = await visit(link);
  await expect(text(friend, "HostAway")).toBeVisible({ timeout: 45_000 });
  await game.reload();
  await gather([game, friend, other]);
  await begin(game, friend, other);
});

test("a name stays one short line of text", async ({ game, visit }) => {
  await game.openWith({ firstTo: 1 });
  const friend = await visit(await invite(game));
  await gather([game, friend]);
  await friend.field("Name").evaluate((input) => {
    input.value = `<b>\u202e ${"x".repeat(10_000)}`;
    input.dispatchEvent(new Event("input"));
  });
  await expect(text(game, "<b> xxxxxxxxxxxx")).toBeVisible(SLOW);
  await begin(game, friend);
  await game.lose("<b> xxxxxxxxxxxx wins");
});

test("the host's terms take back the friend's ready, and reach the replay", async ({
  game,
  visit,
}) => {
  const { friend } = await meet(game, visit);
  await friend.click("I’m ready");
  await expect(text(game, "✓ Ready")).toBeVisible();
  await game.click("First to 5");
  await game.click("Ada · Handicap · 100% attack", "Ada · Handicap · 75% attack");
  await expect(text(friend, "Sends 50% of attack")).toBeVisible();
  await expect(friend.button("I’m ready")).toBeVisible();
  await begin(game, friend);
  const { terms } = Tetris.fromReplay(await friend.replay()).scoreboard();
  expect(terms).toMatchObject({ firstTo: 5, attack: 100, opponentAttack: 50 });
});

test("a link that nobody has answered is given again, and an answered one never", async ({
  game,
  visit,
}) => {
  await game.open();
  const link = await invite(game);
  await game.click("Back");
  expect(await invite(game)).toBe(link);
  await gather([game, await visit(link)]);
  await game.click("Back", "Leave the room");
  expect(await invite(game)).not.toBe(link);
});

test("one's own link, in another tab, says so", async ({ game }) => {
  await game.open();
  const tab = await game.newTab();
  await tab.page.goto(await invite(game));
  await tab.click("Join");
  await expect(text(tab, "This is your own invitation")).toBeVisible();
  await gather([game, tab]);
  await begin(game, tab);
});

test("a reload forfeits the match, says so, and keeps the handicap", async ({ game, visit }) => {
  const { friend } = await meet(game, visit, { firstTo: 3 });
  await game.click("Ada · Handicap · 100% attack", "Ada · Handicap · 75% attack");
  await expect(text(friend, "Sends 50% of attack")).toBeVisible();
  await begin(game, friend);
  await game.reload();
  await expect(text(game, "You left the match.")).toBeAttached(SLOW);
  await expect(friend.element.locator(".headline")).toHaveText("Forfeit", SLOW);
  for (const player of [game, friend]) expect((await player.stored()).recent).toHaveLength(1);
  // Which of the two shows depends on whether the lobby came before the result did.
  await game.click(/Back to the room|Change terms/);
  await expect(game.button("Ada · Handicap · 50% attack")).toBeVisible();
  await begin(game, friend);
});

test("an invitation can be pasted where a replay can", async ({ game, host, visit }) => {
  await game.open();
  const friend = await visit(host.url);
  await friend.click("Progress", "Replays");
  await friend.field("Paste a replay or its link").fill(`Come and play: ${await invite(game)}`);
  await friend.click("Open", "Join");
  await gather([game, friend]);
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
