// Every screen, in every theme and at every size.

import axe from "axe-core";
import { begin, closeTab, gather } from "./friends.js";
import { SLOW, expect, test } from "./game.js";
import { pastGames } from "./past.js";
import { translator } from "./translation.js";

/** Goes to each screen in turn, and has `look` examine it. A game in play has no name. */
async function tour(game, look) {
  const at = async (name) => {
    if (name)
      await expect(
        game.element.getByRole("region", { name: game.word(name), exact: true }),
      ).toBeVisible();
    await game.arrive();
    await look(name);
  };
  await tourAlone(game, at);
  await tourOfLearning(game, at);
  await tourOfJourney(game, at);
  await tourWithPeople(game, at);
}

async function tourOfLearning(game, at) {
  const card = (name) =>
    game.element.locator(".learn button", { hasText: game.word(name, { isWhole: false }) }).first();
  await game.click("Back", "Learn");
  await card("Puzzles").click();
  await at("Learn");
  await card("Openers").click();
  await at("Learn");
  await card("TKI").click();
  await expect(game.button("Show me")).toBeVisible();
  await at();
  await game.press("Space Space");
  await at("Not yet");
}

async function tourOfJourney(game, at) {
  await game.start({ mode: "journey" });
  await at();
  for (const way of ["Try again", "Map"]) {
    await game.lose("Not this time");
    await at("Not this time");
    await game.click(way);
  }
  await at("Journey");
  await game.click("Next world");
  await at("Journey");
  await game.start({
    goal: "lines 1",
    stars: { by: "pieces", two: 2, three: 1 },
    board: ["XXX....XXX"],
    queue: "I",
  });
  await game.press("Space");
  await at("Beautifully done");
  await game.click("Menu");
  await at("Fourfall");
}

async function tourAlone(game, at) {
  const section = (name) =>
    game.element.locator(".tabs").getByText(game.word(name), { exact: true });
  await at("Fourfall");
  await game.database(pastGames(40));
  await game.start({ mode: "marathon" });
  await at();
  await game.press("Space Escape");
  await at("Paused");
  await game.click("Menu");
  await game.start({ level: 99 });
  await at("The game cannot start");
  await game.start();
  await game.lose();
  await at("Game over");
  await game.click("Figures and review");
  await expect(game.button("Try it again").first()).toBeAttached(SLOW);
  await at("Game over");
  await game.click("Watch", "Next piece");
  await at("Replay");
  await game.click("Review");
  await expect(game.button("Try it again").first()).toBeAttached(SLOW);
  await at("Review");
  await game.click("Back");
  await game.click("Take over");
  await at();
  await game.press("e");
  await at("Position");
  await game.element
    .locator(".authoring select")
    .first()
    .selectOption({ index: 1 }, { force: true });
  for (const tab of await game.element.locator(".tabs button:visible").all())
    await tab.click().then(() => at("Position"));
  await game.click("Back", "Menu");
  await at("Fourfall");
  for (const name of ["Options", "Custom rules", "How to play", "Versus"]) {
    await game.click(name);
    await at(name);
    await game.press("Escape");
  }
  await game.card(game.word("Classic", { isWhole: false })).click();
  await at("Classic");
  await game.press("Escape");
  await game.click("Drills");
  await at("Drills");
  await game.click("Make a drill");
  await at("Make a drill");
  await game.field("Name").fill("W".repeat(24));
  await game.click("Keep this drill");
  await at("Drills");
  await game.press("Escape");
  await game.click("Progress");
  await expect(game.element.getByRole("figure")).toHaveCount(3);
  for (const name of ["Overview", "Records", "Replays"])
    await section(name)
      .click()
      .then(() => at(name));
  await game.element.locator("input[type=file]").setInputFiles("tests/data/tetrio/messy.ttrm");
  await at("From TETR.IO");
  await game.element.locator(".me").last().click();
  await expect(game.element.locator(".ring").last()).toHaveText(/\d/, SLOW);
  await at("Review");
  await game.click("Back", "Menu", "Progress");
  await section("Habits").click();
  await expect(game.element.locator(".content [role=status]")).toHaveCount(0, SLOW);
  await at("Habits");
  await game.click("Settings");
  for (const name of [
    "Look",
    "Counters",
    "Sound",
    "Handling",
    "Keys",
    "Touch",
    "Gamepad",
    "Access",
    "Data",
  ])
    await section(name)
      .click()
      .then(() => at("Settings"));
}

async function tourWithPeople(game, at) {
  const way = (name) =>
    game.element.locator(".way", { hasText: game.word(name, { isWhole: false }) }).click();
  await game.start();
  await game.lose();
  await game.page.evaluate(
    (replay) => {
      location.hash = `race=${replay}`;
    },
    await game.replay(),
  );
  await at("Can you beat this?");
  await game.click("Race");
  await expect(game.element.locator(".lead")).toBeVisible();
  await at();
  await game.lose(/wins?$|tie/);
  await at(/wins?$|tie/);
  await game.click("Menu", "Versus");
  await way("Challenges");
  await at("New challenge");
  await game.click("Make it");
  await at("Sprint");
  await game.click("Play");
  await game.loseByHand();
  await game.field("Your name").fill("Wilhelmina Wolff");
  await at("Game over");
  await game.click("Hand in your best", "Back");
  await expect(game.element.locator(".standings li")).toBeAttached();
  await at("Sprint");
  await game.click("Back");
  await at("Challenges");
  await game.press("Escape");
  await way("Two on this device");
  await at("Two on this device");
  await game.button("Controls").last().click();
  await at("Controls for Player 2");
  await game.press("Escape Escape");
  await way("Play with friends");
  await at("Play with friends");

  const friend = await game.newTab();
  await friend.page.goto(game.page.url());
  await friend.click("Join");
  await gather([game, friend]);
  await at("Play with friends");
  await expect(friend.button("I’m ready")).toBeVisible();
  await begin(game, friend);
  await game.press("Escape");
  await at("Leave the match?");
  await game.click("Keep playing");
  await at();
  await closeTab(friend);
  await expect(game.heading("You win")).toBeAttached(SLOW);
  await at("You win");

  await game.click("Back to the room", "Two teams", "Add a bot", "Add a bot");
  await at("Play with friends");
  await game.click("All against all");
  await begin(game);
  await at();
  await game.press("Escape");
  await game.click("Leave the match");
  await at("No result");

  await game.click("Leave the room");
  await game.element.locator(".versus .primary").click();
  await game.lose("The bot takes the round");
  await at("The bot takes the round");
}

/** What axe finds. On a screen, an arrow also has to show the focus. */
async function violationsOf(game, isScreen) {
  const { violations } = await game.page.evaluate(() => window.axe.run());
  if (isScreen) {
    await game.press("ArrowDown");
    await expect(game.element.locator(".overlay :focus")).toHaveCSS("outline-style", "solid");
  }
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** What is wrong with the controls and the words that show. */
function faultsOf(element) {
  const root = element.shadowRoot;
  const scope = root.querySelector(".screen") ?? root.querySelector(".play");
  const shown = (selector) =>
    [...scope.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  // Tools that have no room in play are left to the pause screen.
  const controls = shown("button:not(.tools > * + *), select, input, textarea, [tabindex]");
  const nameOf = (it) => it.ariaLabel ?? it.closest("label")?.textContent ?? it.textContent;
  const faults = [];

  for (const control of controls) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isWhole = y >= 0 && y + height <= innerHeight + 0.5;
    const isOnTop = control.contains(root.elementFromPoint(x + width / 2, y + height / 2));
    if (!isOnTop || (!isWhole && control.tagName !== "DIV"))
      faults.push(`covered: ${nameOf(control)}`);
  }
  for (const part of shown("button, select, input, h1, h2, p, small, dd, b, figure, .grid")) {
    const { left, right } = part.getBoundingClientRect();
    const spills = !part.closest(".dock > header") && part.scrollWidth > part.clientWidth + 1;
    if (left < -0.5 || right > innerWidth + 0.5 || spills) faults.push(`cut off: ${nameOf(part)}`);
  }
  if (!scope.matches(".screen")) return faults;

  // Sideways changes a field's value, and the board and the trial well keep some arrows.
  const reached = new Set([controls[0]]);
  for (const from of reached) {
    const isField = from.matches("select, input:not([type=checkbox]), [role=application]");
    for (const key of ["ArrowUp", "ArrowDown", ...(isField ? [] : ["ArrowLeft", "ArrowRight"])]) {
      from.focus();
      for (let press = 0; press < 40 && root.activeElement === from; press++)
        root.firstChild.dispatchEvent(new KeyboardEvent("keydown", { key }));
      reached.add(root.activeElement);
    }
  }
  return [
    ...faults,
    ...controls.filter((it) => !reached.has(it)).map((it) => `unreachable: ${nameOf(it)}`),
  ];
}

/** A tour that names a theme also runs axe. */
const TOURS = [
  { width: 240, height: 320, hasTouch: true },
  { width: 240, height: 320, hasTouch: true, language: "de" },
  { width: 240, height: 320, hasTouch: true, language: "ja" },
  { width: 375, height: 553, hasTouch: true, theme: "dark" },
  { width: 750, height: 340, hasTouch: true },
  { width: 640, height: 640, hasTouch: false, theme: "contrast" },
  { width: 1920, height: 1080, hasTouch: false, theme: "light" },
];

/** These add a button to Options, and a warning of a conflict to the keys. */
const UNUSUAL = { family: "custom", keys: { hold: ["KeyX"] } };

for (const { width, height, hasTouch, language = "en", theme } of TOURS) {
  const alsoAxe = theme ? `, and the ${theme} theme passes axe` : "";
  test.describe(() => {
    test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

    test(`at ${width} × ${height} in ${language}, nothing is covered, cut off or out of the arrows' reach${alsoAxe}`, async ({
      game,
      page,
    }) => {
      test.setTimeout(300_000);
      await game.openWith({ touch: "buttons", language, ...(theme && { theme, ...UNUSUAL }) });
      if (language !== "en") game.word = translator(language);
      if (theme) await page.evaluate(axe.source);
      const faults = [];
      await tour(game, async (name) => {
        const found = theme ? await violationsOf(game, !!name) : [];
        found.push(...(await game.element.evaluate(faultsOf)));
        faults.push(...found.map((fault) => `${name}, ${fault}`));
      });
      expect(faults).toEqual([]);
    });
  });
}
