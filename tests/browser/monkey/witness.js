// Remembers what the monkey has been shown, and checks that the game keeps its word.

import { Action, Tetris, catalog } from "../../../www/node.js";
import { expect } from "../game.js";

const RECENT = 20;

function read(replay, look) {
  const tetris = Tetris.fromReplay(replay);
  try {
    return look(tetris);
  } finally {
    tetris.free();
  }
}

/** Whether a replay passes through this moment of a game. */
const passesThrough = (replay, { seed, pieces, lastLock }) =>
  read(replay, (tetris) => {
    if (tetris.state().seed !== seed) return false;
    tetris.seekPieces(pieces - tetris.turns());
    return (
      tetris.state().pieces === pieces &&
      String(tetris.state().lastLock.cells) === String(lastLock.cells)
    );
  });

/** A position's board and hold, and its pieces far past the previews. */
const positionOf = (tetris) => {
  const { board, hold } = tetris.state();
  const pieces = Array.from({ length: 30 }, () => {
    tetris.edit({});
    return dropped(tetris);
  });
  return { board, hold, pieces };
};

function dropped(tetris) {
  const { pieces } = tetris.state();
  while (tetris.state().pieces === pieces) tetris.step(Action.Fall);
  const { kind } = tetris.state().lastLock;
  tetris.step(Action.Fall);
  return kind;
}

/** Runs in each page before the game does. */
function spy() {
  Object.assign(window, { seen: [], isFull: false });
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, args);
  };
  navigator.clipboard.writeText = async (text) => {
    const element = document.activeElement;
    const isPosition = !!element.shadowRoot?.querySelector(".grid");
    if (text.includes("#replay=") && element.replay)
      window.seen.push({ link: text, shown: element.replay(), isPosition });
  };
  addEventListener("fourfall-end", ({ target, detail }) =>
    window.seen.push({ ended: target.replay(), state: detail }),
  );
  // The Update button reloads, and the monkey reloads only when it knows that it does.
  navigation.addEventListener("navigate", (event) => {
    if (event.navigationType === "reload") event.preventDefault();
  });
  Element.prototype.requestFullscreen = async () => {};
}

const meritOf = ({ mode, score, timeMs }) =>
  catalog().menu.find(({ name }) => name === mode).ranking === "time" ? -timeMs : score;

function look(element) {
  const screen = element.shadowRoot.querySelector(".screen");
  const verdict = screen?.querySelector(".best, .rank");
  return {
    state: element.state(),
    replay: element.replay(),
    screen: screen?.classList[1],
    // A screen needs a way on, and with no screen there has to be a running game.
    isAlive: screen
      ? !!screen.querySelector("button")
      : element.state() !== null && !element.paused,
    // Only a failure that has ended the game has no way back.
    hasCrashed: !!screen?.matches(".halted"),
    rank: verdict && Number(/\d+/.exec(verdict.textContent)?.[0] ?? 1),
  };
}

export class Witness {
  arePartsFailing = false;
  links = [
    `#replay=${read(new Tetris({ seed: 1 }).replay(), (tetris) => tetris.position({ board: ["XXXX..XXXX"], queue: "OT" }))}`,
    `#puzzle=${Tetris.fromPuzzle({ board: ["XXXXXX...."], queue: "OI", goal: "lines 1" }).replay()}`,
    "#replay=FFjunk",
    "#notes",
  ];
  /** What storage has to hold: each with its page, the time that it was seen, and a test of a replay. */
  #owed = new Map();
  #fullPages = new Set();
  #ranked = new Set();

  async watch(context) {
    await context.addInitScript(spy);
    await context.route(
      /(places|results|editor|viewer|fumen|worker|rooms|courses|\d+)\.\w+\.js/,
      (route) => (this.arePartsFailing ? route.abort() : route.continue()),
    );
  }

  async breakWrites({ page }, isFull) {
    await page.evaluate((isFull) => {
      window.isFull = isFull;
    }, isFull);
    this.#fullPages[isFull ? "add" : "delete"](page);
  }

  /** The browser itself refuses the writes of `work`, as it does when the disk is full. */
  async fillStorage(game, work) {
    const session = await game.page.context().newCDPSession(game.page);
    const { origin } = new URL(game.host.url);
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await work();
    await game.warning.waitFor({ timeout: 500 }).catch(() => {});
    await session.send("Storage.overrideQuotaForOrigin", { origin });
    await session.detach();
  }

  /** Goes Back or Forward, if that stays on the page. */
  async travel({ page }, way) {
    await page.evaluate(async (way) => {
      const next = navigation.entries()[navigation.currentEntry.index + (way === "back" ? -1 : 1)];
      // The game may answer with a step of its own, which ends this one early.
      if (next?.sameDocument) await navigation[way]().finished.catch(() => {});
    }, way);
  }

  /** What a page could not write is lost with it, as its warning says. */
  async reload(game) {
    await this.check(game);
    if (this.#fullPages.delete(game.page)) {
      for (const [key, { page }] of this.#owed) if (page === game.page) this.#owed.delete(key);
    }
    await game.reload();
    for (const element of await game.page.locator("fourfall-game").all())
      await element.evaluate((it) => it.ready);
  }

  async check(game) {
    const { page } = game;
    const { state, replay, screen, isAlive, hasCrashed, rank } = await game.element.evaluate(look);
    const seen = await page.evaluate(() => window.seen.splice(0));
    expect({ isAlive, hasCrashed }, `on ${screen} in ${state?.mode}`).toEqual({
      isAlive: true,
      hasCrashed: false,
    });

    for (const { link, shown, isPosition } of seen.filter(({ link }) => link)) {
      const view = isPosition ? positionOf : (tetris) => tetris.state();
      expect(read(link, view), "a shared link opens what its author saw").toEqual(
        read(shown, view),
      );
      this.links.push(link);
    }
    // Practice can be undone, so what was once seen of it need not stay.
    const owe = (key, what, test) =>
      this.#owed.has(key) || this.#owed.set(key, { page, what, test, since: Date.now() });
    for (const { ended } of seen.filter(({ state }) => state && state.mode !== "practice")) {
      owe(ended, "a finished game is stored", (stored) => stored === ended);
    }
    if (
      state?.status === "playing" &&
      state.pieces &&
      state.mode !== "practice" &&
      !["viewer", "failure"].includes(screen)
    ) {
      owe(`${state.seed} ${state.board}`, "an unfinished game is saved or filed", (stored) =>
        passesThrough(stored, state),
      );
    }

    // A failed write is tried again within seconds.
    await expect(async () => {
      const { games, recent, records } = await game.stored();
      const stored = [...games, ...recent].map(({ replay }) => replay);
      for (const [key, owed] of this.#owed) {
        if (stored.includes(owed.foundIn)) continue;
        owed.foundIn = stored.find(owed.test);
        // Only the last games are kept, so one that is older than all of them may have been pushed out.
        const isPushedOut = recent.length >= RECENT && owed.since <= recent.at(-1).date + 1000;
        if (!owed.foundIn && isPushedOut) this.#owed.delete(key);
        else if (!this.#fullPages.has(owed.page)) expect(owed.foundIn, owed.what).toBeDefined();
      }
      if (!rank || this.#ranked.has(replay) || this.#fullPages.has(page)) return;
      // The screen may have gone since, if the last deed was still under way.
      const now = await game.element.evaluate(look);
      if (now.replay !== replay || !now.rank) return;
      const own = records.find((record) => record.replay === replay);
      expect(own, "a game with a rank is among the records").toBeDefined();
      const table = records.filter(
        ({ rules, mode, goal }) =>
          [rules, mode, goal].join() === [own.rules, own.mode, own.goal].join(),
      );
      const isAhead = (other) => (meritOf(other) - meritOf(own) || own.date - other.date) > 0;
      expect(now.rank, "a rank shown is the stored rank").toBe(1 + table.filter(isAhead).length);
    }).toPass({ timeout: 12_000, intervals: [20, 100, 500] });
    // It is true when it first shows. Another tab may beat it later.
    if (rank) this.#ranked.add(replay);
  }
}
