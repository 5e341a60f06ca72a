// Two at one device.

import { expect, padsAreRead, test } from "./game.js";

const A = 0;
const UP = 12;
const LEFT = 14;

const columns = async (game) => {
  const state = await game.state();
  return [state, state.opponent].map(({ piece }) => piece.cells[0][0]);
};

const seat = (game, place) => game.element.getByRole("group", { name: `Player ${place}` });

async function openSeats(game) {
  await game.click("Versus");
  await game.element.locator(".way", { hasText: "Two on this device" }).click();
  await expect(seat(game, 2)).toBeVisible();
}

/** The countdown is a second and a half. */
const countIn = (game) => game.page.clock.runFor(1600);

test("each side of the keyboard plays its own well, on the same pieces", async ({ game }) => {
  await game.openStopped();
  await game.start({ mode: "versus", opponent: "local", queue: "TOIJ" });
  await game.press("a ArrowRight ArrowRight");
  expect(await columns(game)).toEqual([2, 5]);
  await game.press("b Period");
  const turned = await game.state();
  expect([turned.piece.rotation, turned.opponent.piece.rotation]).toEqual([1, 3]);
  await game.press("c ArrowUp");
  expect(await game.state()).toMatchObject({ hold: "T", pieces: 0, opponent: { pieces: 1 } });
  await game.press("w Comma");
  expect(await game.state()).toMatchObject({ pieces: 1, opponent: { hold: "O" } });
  await game.start({ mode: "versus", opponent: "cat" });
  await expect(
    game.element.getByText(
      'opponent must be bot, local, or site where there is a bot attribute, not "cat".',
    ),
  ).toBeVisible();
});

test("two join, play rounds through a reload, compare, and watch both wells", async ({ game }) => {
  test.slow();
  await game.openStopped();
  await openSeats(game);
  await game.press("w");
  await game.button("Start").click({ force: true });
  await expect(game.notice).toContainText("Both players have to join first.");
  await game.press("ArrowUp");
  await seat(game, 2).getByLabel("Name").fill("<i>Bo");
  await game.click("First to 3", "Start");

  for (const [round, key] of ["w", "ArrowUp", "w", "w"].entries()) {
    await countIn(game);
    while ((await game.state()).status === "playing") await game.press(key);
    if (round === 3) break;
    if (round === 1) await game.reload();
    const winner = key === "w" ? "<i>Bo" : "Player 1";
    await expect(game.heading(`${winner} takes the round`)).toBeAttached();
    await game.arrive();
    await game.click("Next round");
  }
  await expect(game.heading("<i>Bo wins")).toBeAttached();
  await expect(game.element.getByText("1 – 3")).toBeAttached();
  await expect(game.element.getByRole("columnheader")).toHaveText(["Player 1", "<i>Bo"]);
  const { recent, records, games } = await game.stored();
  expect([recent.length, records, games]).toEqual([1, [], []]);
  const pieces = game.element.getByRole("row", { name: /Pieces \d/ }).getByRole("cell");
  await expect(pieces.first()).toHaveText(String(recent[0].pieces));

  await game.arrive();
  await game.click("Watch");
  await game.field("Round").selectOption({ index: 1 });
  await game.field("Time in the replay").press("End");
  expect(await game.state()).toMatchObject({ status: "won", opponent: { status: "lost" } });
  await game.press("Escape");
  await game.arrive();
  await game.click("Rematch");
  expect(await game.state()).toMatchObject({ pieces: 0, opponent: { status: "playing" } });
});

test("a seat has its own keys and handling, and keeps them", async ({ game }) => {
  await game.openStopped();
  await openSeats(game);
  await seat(game, 2).getByRole("button", { name: "Controls" }).click();
  await game.element.getByRole("button", { name: /^Add .* Move left/ }).click();
  await game.press("a");
  await expect(game.notice).toContainText("A no longer works Move left for Player 1.");
  await game.element.getByRole("spinbutton", { name: /DAS,/ }).fill("40");
  await game.element.getByRole("spinbutton", { name: /ARR/ }).fill("0");
  await game.press("Tab");
  await game.reload();
  await game.start({ mode: "versus", opponent: "local", queue: "O" });
  await game.key("keydown", "KeyA");
  await game.key("keydown", "KeyD");
  await game.page.clock.runFor(100);
  expect(await columns(game)).toEqual([5, 0]);
});

for (const [what, pads] of [
  ["two pads", [1, 0]],
  ["a keyboard and a pad", [undefined, 1]],
]) {
  test(`${what} each join by a press, and play their own well`, async ({ game, page }) => {
    await game.openStopped();
    await page.evaluate(() => {
      window.pads = [0, 1].map((index) => ({ index, buttons: [], axes: [0, 0] }));
      navigator.getGamepads = () => {
        window.isPolled = true;
        return window.pads;
      };
      dispatchEvent(new Event("gamepadconnected"));
    });
    await openSeats(game);
    await padsAreRead(page);
    async function tap(place, button, key) {
      if (pads[place] === undefined) return game.press(key);
      for (const down of [button, -1]) {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        await page.evaluate(
          ([pad, buttons]) => {
            window.pads[pad].buttons = buttons;
          },
          [pads[place], buttons],
        );
        await page.clock.runFor(60);
      }
    }
    await tap(0, A, "w");
    await tap(1, A);
    await expect(seat(game, 2)).toContainText("Joined on a pad");
    await tap(1, A);
    await countIn(game);
    // The press that began the match must not turn a piece too.
    const unturned = { piece: { rotation: 0 } };
    expect(await game.state()).toMatchObject({ ...unturned, opponent: unturned });
    const [start] = await columns(game);
    await tap(0, LEFT, "a");
    expect(await columns(game)).toEqual([start - 1, start]);
    await tap(1, UP);
    expect(await game.state()).toMatchObject({ pieces: 0, opponent: { pieces: 1 } });
  });
}

test("Enter starts a match for two from a name's field", async ({ game }) => {
  await game.open();
  await openSeats(game);
  await game.press("w ArrowUp");
  await game.element.getByRole("textbox").first().fill("Ada");
  await game.press("Enter");
  await expect.poll(async () => (await game.state())?.mode).toBe("versus");
});

test("a pad works only the seat that it joined, also when listed twice or moved", async ({
  game,
  page,
}) => {
  const list = (ids, pressed) =>
    page.evaluate(
      ([ids, pressed, button]) => {
        const buttonsOf = (id) =>
          Array.from({ length: 17 }, (_, at) => ({ pressed: id === pressed && at === button }));
        const pads = ids.map((id, index) => ({ id, index, axes: [0, 0], buttons: buttonsOf(id) }));
        navigator.getGamepads = () => {
          window.isPolled = true;
          return pads;
        };
        dispatchEvent(new Event("gamepadconnected"));
      },
      [ids, pressed, UP],
    );
  async function tap(ids, id) {
    for (const pressed of [undefined, id, undefined]) {
      await list(ids, pressed);
      await page.clock.runFor(100);
    }
  }
  const pieces = async () => {
    const { pieces, opponent } = await game.state();
    return [pieces, opponent.pieces];
  };
  await game.openStopped();
  await openSeats(game);
  const twice = ["red", "red", "blue"];
  await list(twice);
  await padsAreRead(page);
  await tap(twice, "red");
  await tap(twice, "blue");
  await game.element.locator(".primary").click();
  await page.clock.runFor(4000);
  await tap(twice, "red");
  expect(await pieces()).toEqual([1, 0]);
  await tap(["red", "blue"], "blue");
  expect(await pieces()).toEqual([1, 1]);
});

test("a match with a friend leaves a newcomer the journey on the menu", async ({ game }) => {
  await game.openStopped();
  await game.start({ mode: "versus", opponent: "local" });
  while ((await game.state()).status === "playing") await game.press("w");
  await expect.poll(async () => (await game.stored()).recent).toHaveLength(1);
  await game.revisit();
  await expect(game.button("Play stage 1-1")).toBeVisible();
});
