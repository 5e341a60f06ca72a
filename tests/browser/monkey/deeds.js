// What the monkey can do. It finds controls by their roles, so it knows no word of any screen.

import { setHidden } from "../game.js";

const KEYS =
  "ArrowLeft ArrowRight ArrowUp ArrowDown Space Space Enter Escape Tab x z a c r m u y e h l p".split(
    " ",
  );
const SIZES = [
  [240, 320],
  [390, 760],
  [760, 360],
  [1000, 700],
];
const GAMES = [
  {},
  {},
  { mode: "marathon" },
  { mode: "versus" },
  { mode: "versus", opponent: "local" },
  { mode: "practice" },
];

/** Long enough for a piece to lock by itself, a notice to leave, or a fast game to be lost. */
const HANDS_OFF_MS = [600, 4000, 20_000];

const pick = (list, dice) => list[dice % list.length];

function pressControl(element, dice) {
  const all = [
    ...element.shadowRoot.querySelectorAll("button, select, input:not([type=file])"),
  ].filter((control) => control.checkVisibility({ visibilityProperty: true }));
  const control = all[dice % all.length];
  control?.focus();
  if (!control?.options) return control?.click();
  control.selectedIndex = (dice >> 8) % control.length;
  control.dispatchEvent(new Event("change"));
}

/** Hard drops in one task, which is much quicker than real keys. */
function drop(element, count) {
  element.resume();
  for (let turn = 0; turn < 2 * count && element.state()?.status === "playing"; turn++) {
    const event = new KeyboardEvent(turn % 2 ? "keyup" : "keydown", {
      code: "Space",
      bubbles: true,
    });
    element.shadowRoot.firstChild.dispatchEvent(event);
  }
}

const times = (count, deed) => Array(count).fill(deed);

const follow = (page, link) =>
  page.evaluate((link) => {
    location.hash = link.split("#")[1];
  }, link);

const UPSETS = [
  (game, _, witness) => witness.reload(game),
  ({ page }, dice, witness) => follow(page, pick(witness.links, dice)),
  ({ page }, _, witness) => follow(page, witness.links[0]),
  (game, dice, witness) => witness.travel(game, dice % 3 ? "back" : "forward"),
  async (game, _, witness) => {
    await witness.breakWrites(game, true);
    await game.element.evaluate(drop, 30);
    await witness.check(game);
    await witness.breakWrites(game, false);
  },
];

/** Each is given the game in hand, a number to choose by, and what the monkey has seen. */
export const DEEDS = [
  ...times(10, (game, dice) => game.press(pick(KEYS, dice))),
  ...times(14, (game, dice) => game.element.evaluate(pressControl, dice)),
  ...times(4, (game, dice) => game.element.evaluate(drop, pick([1, 3, 30], dice))),
  ...times(4, async (game, dice) => {
    await game.start(pick(GAMES, dice));
    await game.element.evaluate(drop, pick([2, 30], dice >> 8));
  }),
  ({ page }, dice) => page.touchscreen.tap(dice % 240, 60 + ((dice >> 8) % 160)),
  ({ page }, dice) => page.mouse.click(dice % 240, 60 + ((dice >> 8) % 160)),
  ({ page }, dice) =>
    page.setViewportSize({ width: pick(SIZES, dice)[0], height: pick(SIZES, dice)[1] }),
  ({ page }) => setHidden(page, true).then(() => setHidden(page, false)),
  ({ page }) => page.evaluate(() => document.activeElement.blur()),
  ({ page }, dice) => page.clock.runFor(pick(HANDS_OFF_MS, dice)),
  (game, _, witness) => witness.travel(game, "back"),
  (game, _, witness) => witness.fillStorage(game, () => game.element.evaluate(drop, 30)),
  ...UPSETS,
  // Work is lost where an upset meets a game in play, which chance alone seldom brings about.
  ...times(5, async (game, dice, witness) => {
    await game.start(pick(GAMES, dice));
    await game.element.evaluate(drop, 2);
    await witness.check(game);
    await pick(UPSETS, dice >> 8)(game, dice >> 16, witness);
  }),
  // The editor's own buttons are seldom found by chance, so this presses the one after its main one.
  async (game) => {
    await game.start({ mode: "practice" });
    await game.element.evaluate(drop, 2);
    await game.press("e");
    // An earlier deed may have failed the part that opens the editor, or taken its key away.
    await game.element
      .locator(".grid, [role=alert]")
      .waitFor({ timeout: 3000 })
      .catch(() => {});
    await game.element.evaluate((element) =>
      element.shadowRoot.querySelector(".primary + button")?.click(),
    );
  },
  (game, dice, witness) => witness.breakWrites(game, dice % 2 === 0),
  (_, dice, witness) => {
    witness.arePartsFailing = dice % 3 === 0;
  },
];
