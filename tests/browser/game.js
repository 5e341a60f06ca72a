// The fixtures that every browser test uses. Any page error fails the test.

import { test as base, expect } from "@playwright/test";
import init, { Action, Tetris, joinReplay } from "../../www/node.js";
import { flatten, nest } from "../../www/store/records.js";
import { serve } from "./host.js";

export { expect };

await init();

/** Long enough for a search, a countdown or two browsers' meeting, on a busy machine. */
export const SLOW = { timeout: 30_000 };

/** The default keys of each action. */
const CODES = {
  [Action.Left]: "ArrowLeft",
  [Action.Right]: "ArrowRight",
  [Action.RotateCw]: "KeyX",
  [Action.RotateCcw]: "KeyZ",
  [Action.Rotate180]: "KeyA",
  [Action.Hold]: "KeyC",
  [Action.SoftDrop]: "ArrowDown",
  [Action.SonicDrop]: Array(22).fill("ArrowDown"),
  [Action.HardDrop]: "Space",
};

export class Game {
  /** A `translator` may take its place. */
  word = (english) => english;

  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.element = page.locator("fourfall-game").first();
  }

  async open(path = "") {
    await this.page.goto(this.host.url + path);
    await this.ready();
  }

  async ready() {
    await this.element.evaluate(async (game) => {
      await customElements.whenDefined("fourfall-game");
      await game.ready;
    });
  }

  /** Opens a page of somebody else's site. */
  async embed(body = "<fourfall-game></fourfall-game>") {
    this.host.pages["site.html"] =
      `<!doctype html><html lang="en"><title>A site</title><link rel="icon" href="icon.svg">` +
      `<script type="module" src="fourfall.js"></script><body>${body}`;
    await this.open("site.html");
  }

  /** Opens the page with a clock that moves only when the test says so. */
  async openStopped(path) {
    await this.page.clock.install({ time: "2026-03-04T12:00:00Z" });
    await this.open(path);
    await this.page.clock.pauseAt("2026-03-04T12:10:00Z");
  }

  async start(options) {
    await this.element.evaluate((game, options) => game.start(options), options);
  }

  /** The browser tells the page of a new preference only with its next frame. */
  async reduceMotion() {
    await this.page.emulateMedia({ reducedMotion: "reduce" });
    await expect(this.element.locator("[data-effects]")).toHaveAttribute("data-effects", "false");
  }

  state() {
    return this.element.evaluate((game) => game.state());
  }

  replay() {
    return this.element.evaluate((game) => game.replay());
  }

  resume() {
    return this.element.evaluate((game) => game.resume());
  }

  paused() {
    return this.element.evaluate((game) => game.paused);
  }

  /** The typeface and the scene each repaint the canvas, whenever they happen to arrive. */
  async settle() {
    await expect(this.element.locator(".scenic")).toBeAttached();
    await expect.poll(() => this.page.evaluate(() => document.fonts.size)).toBe(1);
  }

  async picture() {
    await this.settle();
    return this.element.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
  }

  async column() {
    return (await this.state()).piece.cells[0][0];
  }

  /** An arrow's release does not wait for its press to be handled, or a busy page would see it held, and repeat it. */
  async press(keys) {
    const { keyboard } = this.page;
    for (const key of keys.split(" ")) {
      if (key.startsWith("Arrow")) await Promise.all([keyboard.down(key), keyboard.up(key)]);
      else await keyboard.press(key);
    }
  }

  /** Presses the keys of these actions in one task, so that nothing comes between them. Returns the pieces placed. */
  perform(actions) {
    const codes = actions.flatMap((action) => CODES[action]);
    return this.element.evaluate((game, codes) => {
      const before = game.state().pieces;
      for (const code of codes)
        for (const type of ["keydown", "keyup"])
          game.shadowRoot.firstChild.dispatchEvent(
            new KeyboardEvent(type, { code, bubbles: true }),
          );
      return game.state().pieces - before;
    }, codes);
  }

  /** Plays the engine's own solution of a lesson or a puzzle. */
  async solve() {
    const { steps } = Tetris.fromReplay(await this.replay()).solution();
    await this.perform(steps.flatMap(({ actions }) => actions));
    await expect(this.heading("Solved")).toBeAttached();
    await this.arrive();
  }

  /** Sends a key event stamped by the page's own clock, which may be a stopped one. */
  key(type, code, init = {}) {
    return this.element.evaluate(
      (game, [type, code, init]) => {
        const options = { code, key: code, bubbles: true, cancelable: true, ...init };
        const event = new KeyboardEvent(type, options);
        Object.defineProperty(event, "timeStamp", { value: performance.now() });
        game.shadowRoot.activeElement.dispatchEvent(event);
        return event.defaultPrevented;
      },
      [type, code, init],
    );
  }

  async topOut() {
    while ((await this.state()).status === "playing") await this.press("Space");
  }

  /** At a pace that a challenge takes for a person's. */
  async loseByHand() {
    while ((await this.state()).status === "playing") {
      await this.press("Space");
      await this.page.waitForTimeout(100);
    }
    await this.lose();
  }

  async lose(title = "Game over") {
    await this.topOut();
    await expect(this.heading(title)).toBeVisible();
    // A plain ending stands in until the results arrive, and its buttons are elsewhere.
    await expect(this.element.locator(".results.dialog")).toHaveCount(0, { timeout: 15_000 });
  }

  field(label) {
    return this.element.locator(".screen").getByLabel(this.word(label), { exact: true });
  }

  /** A mode's card in the menu. */
  card(name) {
    return this.element.locator(".mode, .daily").filter({ hasText: name });
  }

  async playMode(name) {
    if (name === "Classic") {
      await this.card(name).click();
      return this.element.locator(".classic .primary").click();
    }
    const marathon = { Marathon: 0, Endless: 1 }[name];
    if (marathon === undefined) return this.card(name).click();
    return this.element.locator(".marathon button").nth(marathon).click();
  }

  /** Presses these buttons, one after another. */
  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  get notice() {
    return this.element.locator(".notice:not(.warning)");
  }

  get warning() {
    return this.element.locator(".warning");
  }

  async reload() {
    await this.database();
    await this.page.reload();
    await this.ready();
  }

  /** Leaves the site and opens the game anew. Unlike a reload, that does not return to the last place. */
  async revisit() {
    await this.database();
    const address = this.page.url().split("#")[0];
    this.host.pages["elsewhere.html"] = `<link rel="icon" href="icon.svg">`;
    await this.page.goto(`${this.host.url}elsewhere.html`);
    await this.page.goto(address);
    await this.ready();
  }

  /** Reads the database, after putting `entries` in it. It waits for the game's earlier writes. */
  database(entries = {}, key = "fourfall") {
    return this.page.evaluate(
      async ([entries, key]) => {
        const done = (request) =>
          new Promise((resolve) => {
            request.onsuccess = () => resolve(request.result);
          });
        const database = await done(indexedDB.open(key));
        const table = database.transaction("documents", "readwrite").objectStore("documents");
        for (const [name, value] of Object.entries(entries)) {
          if (value === undefined) table.delete(name);
          else table.put(value, name);
        }
        const [names, values] = await Promise.all([done(table.getAllKeys()), done(table.getAll())]);
        await new Promise((resolve) => {
          table.transaction.oncomplete = resolve;
        });
        database.close();
        return Object.fromEntries(names.map((name, index) => [name, values[index]]));
      },
      [entries, key],
    );
  }

  /** The stored records, by kind. Results are in order of score, and the rest of date. */
  async stored(key) {
    const entries = Object.entries(await this.database({}, key));
    const under = (prefix) => entries.filter(([name]) => name.startsWith(prefix));
    const list = (prefix, figure) =>
      under(prefix)
        .map(([, { data }]) => data)
        .sort((a, b) => b[figure] - a[figure]);
    const withReplay = ({ pages, rest, ...game }) => {
      if (rest === undefined) return game;
      const pageAt = (_, page) =>
        under(`page/${game.id}/`).find(([name]) => name.endsWith(`/${page}`))[1].data;
      return {
        ...game,
        replay: joinReplay({ pages: Array.from({ length: pages }, pageAt), rest }),
      };
    };
    return {
      settings: nest(under("setting/").map(([name, { data }]) => [name.slice(8), data])),
      records: list("best/", "score"),
      recent: list("recent/", "date"),
      games: list("saved/", "date").map(withReplay),
      setAside: under("set-aside/").map(([, entry]) => entry),
    };
  }

  /** Opens the page as a player who has saved these settings, and no others. */
  async openWith(settings) {
    await this.open();
    const before = Object.keys(await this.database()).filter((name) => name.startsWith("setting/"));
    await this.database({
      ...Object.fromEntries(before.map((name) => [name, undefined])),
      ...Object.fromEntries(
        flatten(settings).map(([id, data]) => [`setting/${id}`, { version: 2, data }]),
      ),
    });
    await this.reload();
  }

  /** Stores the stars of the first stages of the journey, and opens the page again. */
  async giveStars(...stars) {
    const keyOf = (place) => `learned/stage.${1 + Math.floor(place / 8)}-${1 + (place % 8)}`;
    await this.database(
      Object.fromEntries(stars.map((data, place) => [keyOf(place), { version: 2, data }])),
    );
    await this.reload();
  }

  /** Ends the moment in which the results take no key. */
  arrive() {
    return this.element.evaluate((game) =>
      game.shadowRoot
        .getAnimations()
        .filter((one) => one.effect.getTiming().iterations !== Infinity)
        .forEach((one) => one.finish()),
    );
  }

  /** Another tab of the same browser, not yet opened. */
  async newTab() {
    return Object.assign(new Game(await this.page.context().newPage(), this.host), {
      word: this.word,
    });
  }

  /** Another element on the same page. */
  nth(index) {
    return Object.assign(new Game(this.page, this.host), {
      element: this.page.locator("fourfall-game").nth(index),
    });
  }

  /** Asks for a hint in a new game, and returns whether a worker or the page worked it out. */
  async hint() {
    await this.page.evaluate(() => {
      window.isFromWorker = false;
      window.MessageChannel = class extends MessageChannel {
        constructor() {
          super();
          this.port1.addEventListener("message", ({ data }) => {
            window.isFromWorker ||= !!data.answer;
          });
        }
      };
    });
    await this.start({ mode: "zen", ...STILL });
    await this.press("h");
    await expect(this.element.locator(".outline i")).toHaveCount(4);
    return (await this.page.evaluate(() => window.isFromWorker)) ? "worker" : "page";
  }

  /** Ends this game's browser as a crash would. */
  async kill() {
    const context = this.page.context();
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const closed = context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  }

  /** Collects what is written on any canvas of the pages to come, and returns the function that reads it. */
  async watchWriting() {
    await this.page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        window.written.add(text);
        fillText.call(this, text, ...rest);
      };
    });
    return () => this.page.evaluate(() => [...window.written]);
  }

  async copied(label) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.button(label).click();
    await expect(this.notice).toContainText("Copied.");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  button(name) {
    return this.element.getByRole("button", { name: this.word(name), exact: true });
  }

  heading(name) {
    return this.element.getByRole("heading", { name: this.word(name), exact: true });
  }
}

/** The content security policy that the docs promise is enough. */
export const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** Nothing moves unless the test moves it. */
export const STILL = { queue: "TOIJLSZ", custom: { gravity: "off", lockDelay: 60_000 } };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the fixtures from the pattern.
  host: async ({}, use) => {
    const host = await serve();
    await use(host);
    host.close();
  },
  game: async ({ page, host }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(new Game(page, host));
    expect(errors).toEqual([]);
  },
});

/** Counts the frames and timers that a page asks for, in `window.wakes`. */
export const countWakes = (page) =>
  page.addInitScript(() => {
    window.wakes = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (run, ...rest) =>
        real(
          (...args) => {
            window.wakes += 1;
            run(...args);
          },
          ...rest,
        );
    }
  });

export async function wakesWithin(page, ms) {
  const before = await page.evaluate(() => window.wakes);
  await new Promise((resolve) => setTimeout(resolve, ms));
  return (await page.evaluate(() => window.wakes)) - before;
}

/** Runs a stopped clock until the game reads the pads. The page's `getGamepads` must set `isPolled`. */
export const padsAreRead = (page) =>
  expect
    .poll(async () => {
      await page.evaluate(() => {
        window.isPolled = false;
      });
      await page.clock.runFor(20);
      return page.evaluate(() => window.isPolled);
    })
    .toBe(true);

export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
