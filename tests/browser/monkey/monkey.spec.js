import fc from "fast-check";
import { expect, test } from "../game.js";
import { DEEDS } from "./deeds.js";
import { Witness } from "./witness.js";

// A longer run: MONKEY_STEPS=5000 npx playwright test monkey
const STEPS = Number(process.env.MONKEY_STEPS ?? 200);
/** It stays with one element for this many steps, so as to get somewhere. */
const STAY = 7;

test.use({ hasTouch: true });

for (const seed of [1, 2]) {
  test(`monkey ${seed} loses nothing, is told nothing untrue, and meets no dead end`, async ({
    game,
    context,
  }) => {
    test.setTimeout(60_000 + 1000 * STEPS);
    const witness = new Witness();
    await witness.watch(context);
    await context.clock.install();
    const other = await game.newTab();
    const errors = [];
    other.page.on("pageerror", (error) => errors.push(error.stack));
    for (const { page } of [game, other]) page.on("filechooser", () => {});
    await game.open();
    await other.embed(
      `<fourfall-game></fourfall-game><fourfall-game mode="marathon" level="2"></fourfall-game>`,
    );
    const games = [game, other, other.nth(1)];
    await games[2].ready();

    const turns = fc.sample(fc.noBias(fc.tuple(fc.constantFrom(...DEEDS), fc.nat(), fc.nat(2))), {
      seed,
      numRuns: STEPS,
    });
    for (const [step, [deed, dice]] of turns.entries()) {
      const inHand = games[turns[step - (step % STAY)][2]];
      if (step % STAY === 0)
        await inHand.element.evaluate((element) => {
          element.scrollIntoView();
          element.focus();
        });
      await deed(inHand, dice, witness);
      await witness.check(inHand);
    }
    expect(errors).toEqual([]);
  });
}
