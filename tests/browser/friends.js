// Fixtures for play by link: other people's browsers, and ways to make one of them misbehave.

import { Game, SLOW, expect, test as base } from "./game.js";

export const test = base.extend({
  /** Opens a link in a browser that shares nothing with the others. `prepare` gets its page first. */
  visit: async ({ browser, host }, use) => {
    const contexts = [];
    const errors = [];
    await use(
      async (link, { prepare, name, watches, joins = link.includes("#join"), ...options } = {}) => {
        contexts.push(await browser.newContext(options));
        const visitor = new Game(await contexts.at(-1).newPage(), host);
        visitor.page.on("pageerror", (error) => errors.push(error.stack));
        await prepare?.(visitor.page);
        await visitor.page.goto(link);
        await visitor.ready();
        if (name) await visitor.element.locator(".lobby input").fill(name);
        if (joins)
          await visitor.element
            .locator(".lobby footer button")
            .nth(watches ? 1 : 0)
            .click();
        return visitor;
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const invite = (game) => game.element.evaluate((game) => game.invite());

export const text = (game, words) =>
  game.element.locator(".screen").getByText(game.word(words, { isWhole: false }));

/** Waits until each of these sees so many players in the lobby. */
export const gather = (players, count = players.length) =>
  Promise.all(
    players.map((it) => expect(it.element.locator(".members li")).toHaveCount(count, SLOW)),
  );

/** Opens a room, and has a friend come to it. The two are named Ada and Bo. */
export async function meet(game, visit, { firstTo = 1, ...options } = {}) {
  await game.openWith({ firstTo, name: "Ada" });
  const link = await invite(game);
  const friend = await visit(link, { name: "Bo", ...options });
  await gather([game, friend]);
  return { friend, link };
}

export const roundBegins = (...players) =>
  Promise.all(
    players.map((player) =>
      expect
        .poll(async () => {
          const { status, timeMs } = (await player.state()) ?? {};
          return status === "playing" && timeMs > 0;
        }, SLOW)
        .toBe(true),
    ),
  );

export async function begin(...players) {
  await Promise.all(
    players.map((player) => player.element.locator(".primary:not([aria-disabled])").click()),
  );
  await roundBegins(...players);
}

/**
 * Closes a player's tab, and lets it say goodbye. Chromium ends a closing tab's process after half a
 * second, which a busy machine can use up. A second page in that process takes the deadline away.
 */
export async function closeTab({ page }) {
  await page.evaluate(() => {
    window.open();
  });
  await page.close({ runBeforeUnload: true });
}

/**
 * Lets a test change what a page sends. `window.tamper` takes the bytes of a message, or the object
 * of the greeting, and returns the list to send in its place.
 */
export const wiretap = (page) =>
  page.addInitScript(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (frame) {
      // In Trystero's frames the payload's form comes before the channel's name, and it starts 34 bytes on.
      const name = String.fromCharCode(...frame).indexOf("play\0");
      if (name < 0 || !window.tamper) return send.call(this, frame);
      const head = frame.slice(0, name + 34);
      const body = frame.slice(name + 34);
      const isBytes = frame[name - 1] > 0;
      const message = isBytes ? [...body] : JSON.parse(new TextDecoder().decode(body));
      for (const each of window.tamper(message)) {
        const bytes = isBytes ? each : new TextEncoder().encode(JSON.stringify(each));
        send.call(this, new Uint8Array([...head, ...bytes]));
      }
    };
  });

/** For `prepare`: a page that tampers from its first message on. */
export const tampering = (tamper) => async (page) => {
  await wiretap(page);
  await page.addInitScript(`window.tamper = ${tamper}`);
};

/** From now on, the page changes the news of its well: a checksum, and then entries of its tape. */
export const tamperWithNews = (player, change) =>
  player.page.evaluate(`{
    // Such a message is a 4, the round's seed as a varint, the length of the news, and the news.
    window.tamper = (bytes) => {
      if (bytes[0] !== 4) return [bytes];
      const start = bytes.findIndex((byte, place) => place > 0 && byte < 128) + 1;
      const news = (${change})(bytes.slice(start + 1));
      return [[...bytes.slice(0, start), news.length, ...news]];
    };
  }`);
