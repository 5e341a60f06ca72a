import { LANGUAGES, TAGS } from "../../www/i18n/languages.js";
import { STILL, STRICT, expect, test } from "./game.js";
import { catalogue } from "./translation.js";

const speaks = (game, tag) => expect(game.button(catalogue(tag)["settings.title"])).toBeVisible();
const list = (game, name) => game.element.getByRole("combobox", { name });
const fetchedCatalogues = (host) =>
  host.requests.flatMap((file) => /^words-(.+)-json/.exec(file)?.[1] ?? []);

for (const [locale, tag] of Object.entries({
  "de-AT": "de",
  "pt-PT": "pt-BR",
  "zh-CN": "zh-Hans",
  it: "en",
})) {
  test.describe(() => {
    test.use({ locale });

    test(`a browser in ${locale} gets ${tag}, and fetches no other language`, async ({
      game,
      host,
    }) => {
      await game.open();
      await speaks(game, tag);
      await expect(game.element.locator(".root")).toHaveAttribute("lang", tag);
      expect(fetchedCatalogues(host)).toEqual(tag === "en" ? [] : [tag]);
    });
  });
}

test.describe(() => {
  test.use({ locale: "es" });

  test("the player's choice comes first, then the page's, then the browser's", async ({
    game,
    host,
    page,
  }) => {
    host.headers["content-security-policy"] = STRICT;
    await game.embed(`<div lang="fr-CA"><fourfall-game></fourfall-game></div>`);
    await speaks(game, "fr");
    const setPage = (lang) =>
      page
        .locator("div")
        .first()
        .evaluate((it, lang) => {
          it.lang = lang;
        }, lang);
    await setPage("it");
    await speaks(game, "es");

    await game.click("Ajustes");
    await list(game, "Idioma").selectOption(LANGUAGES.ja);
    await expect(list(game, "言語")).toHaveValue(LANGUAGES.ja);
    await game.reload();
    await speaks(game, "ja");
  });
});

test("a change of language reaches the canvas, the narrator and errors, and costs no game", async ({
  game,
  page,
}) => {
  const written = await game.watchWriting();
  const words = catalogue("de");
  await game.embed();
  await game.start(STILL);
  await game.press("Space");
  await page.evaluate(() => {
    document.documentElement.lang = "de";
  });
  await expect.poll(written).toContain(words["canvas.score"]);
  await expect(game.button(words["control.pause"])).toBeVisible();
  const { score } = await game.state();
  await expect(game.element.locator("canvas")).toHaveAccessibleName(
    words["speech.score"].replace("{score}", score),
  );

  await game.element.evaluate((game) => game.setAttribute("watch", "FF"));
  await expect(game.element).toContainText(words["refusal.cut"]);
  expect(await game.state()).toMatchObject({ score, pieces: 1 });
});

test("a diagram speaks its page's language, still and in play", async ({ game, page }) => {
  const words = catalogue("ko");
  await game.embed(
    `<fourfall-game></fourfall-game><fourfall-diagram lang="ko" board="XXXXXX...." queue="I" goal="lines 1"></fourfall-diagram>`,
  );
  const diagram = page.locator("fourfall-diagram");
  await diagram.getByRole("button", { name: words["diagram.try"] }).click();
  await expect(diagram.locator(".trial")).toContainText(words["diagram.title"]);
  await speaks(game, "en");
});

test("a language that does not arrive is said to be missing, and the game plays in English", async ({
  game,
  page,
}) => {
  await page.route(/words-fr/, (route) => route.abort());
  await game.openWith({ language: "fr" });
  await expect(game.warning).toContainText("did not arrive");
  await game.click("Settings");
  await list(game, "Language").selectOption(LANGUAGES.de);
  await expect(list(game, "Sprache")).toBeVisible();
  await expect(game.warning).toBeEmpty();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("every language works offline", async ({ game, host, page }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.close();
    for (const language of TAGS) {
      await game.openWith({ language });
      await speaks(game, language);
    }
  });
});
