// A site's own bot as the opponent, and ours as such a bot.

import { SLOW, STRICT, expect, test } from "./game.js";

/** A bot that shakes hands, and does this when it is asked for a move. */
const botThat = (answers) => `
  postMessage({ type: "info", name: "Test", version: "1", author: "", features: [] });
  onmessage = ({ data }) => {
    if (data.type === "rules") postMessage({ type: "ready" });
    if (data.type === "suggest") { ${answers} }
  };`;

const suggests = (moves) => `postMessage({ type: "suggestion", moves: ${JSON.stringify(moves)} })`;
const opponentPieces = (game) =>
  expect.poll(async () => (await game.state())?.opponent.pieces, SLOW);

async function face(game, script) {
  await game.embed(`<fourfall-game bot="${script}"></fourfall-game>`);
  await game.start({ mode: "versus", opponent: "site", seed: 1 });
}

test("our worker plays as a site's bot, rests in a pause, and goes on after a reload", async ({
  game,
  page,
  host,
}) => {
  test.slow();
  host.headers["content-security-policy"] = STRICT;
  await page.clock.install();
  await game.embed(`<fourfall-game bot="tbp-bot.js"></fourfall-game>`);
  await game.click("Versus");
  await game.element.getByRole("button", { name: "This site's bot" }).click();
  await opponentPieces(game).toBeGreaterThan(2);
  await game.press("Space Escape");
  const { opponent } = await game.state();
  await page.clock.runFor(5000);
  expect((await game.state()).opponent).toEqual(opponent);

  await game.reload();
  expect((await game.state()).opponent.board).toEqual(opponent.board);
  await game.resume();
  await opponentPieces(game).toBeGreaterThan(opponent.pieces + 1);
  await game.press("Escape");
  await game.click("Menu");
  await expect.poll(() => page.workers().length).toBe(0);
});

const inMidAir = { location: { type: "T", orientation: "north", x: 4, y: 9 }, spin: "none" };
for (const [fault, script, reason] of [
  ["is missing", undefined, "crashed, or could not start"],
  ["throws", botThat("throw new Error('no')"), "crashed, or could not start"],
  ["hangs", botThat("for (;;);"), "gave no answer for ten seconds"],
  ["puts a piece in mid-air", botThat(suggests([inMidAir])), "had no legal move"],
  ["suggests nothing", botThat(suggests([])), "had no legal move"],
  ["talks nonsense", botThat(suggests([null, 7, { location: "<b>" }])), "had no legal move"],
]) {
  test(`a bot that ${fault} forfeits, with the reason`, async ({ game, page, host }) => {
    host.pages["theirs.js"] = script;
    await face(game, "theirs.js");
    await expect(game.element.getByText(`The site's bot ${reason}.`)).toBeVisible(SLOW);
    expect((await game.state()).status).toBe("won");
    await expect
      .poll(
        () =>
          page
            .workers()
            .map((it) => it.url())
            .join(),
        SLOW,
      )
      .not.toContain("theirs");
  });
}

test("a bot of another origin is refused, and never fetched", async ({ game, host }) => {
  const elsewhere = `${host.url.replace("127.0.0.1", "localhost")}tbp-bot.js`;
  await game.embed(`<fourfall-game bot="${elsewhere}"></fourfall-game>`);
  await expect(
    game.element.getByText("bot must be a script of this page's own origin"),
  ).toBeVisible();
  expect(host.requests).not.toContain("tbp-bot.js");
});

test("a bot is told the randomizer, and what is left in the bag", async ({ game, page, host }) => {
  host.pages["theirs.js"] = `${botThat("")}
    self.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));`;
  const starting = page.waitForEvent("worker", (worker) => worker.url().includes("theirs"));
  await face(game, "theirs.js");
  const worker = await starting;
  await expect.poll(() => worker.evaluate(() => self.heard?.length)).toBeGreaterThan(1);
  const [rules, { queue, randomizer }] = await worker.evaluate(() => self.heard);
  expect(rules).toEqual({ type: "rules", randomizer: "seven_bag" });
  expect(randomizer.type).toBe("seven_bag");
  expect([...queue, ...randomizer.bag_state].sort().join("")).toBe("IJLOSTZ");
});
