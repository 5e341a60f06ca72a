import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Game, expect, test } from "./game.js";

test.use({ serviceWorkers: "allow" });

async function visit(game) {
  await game.open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Puts a new version of the game's script on the host, with or without the worker to match. */
function deploy(host, isWhole) {
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const before = readFileSync("dist/fourfall.js", "utf8");
  const after = before.replace('home.first":"Start here"', 'home.first":"Start anew"');
  const worker = readFileSync("dist/sw.js", "utf8").replaceAll("'revision':'", "'revision':'2");
  host.pages["sw.js"] = worker.replace(hash(before), hash(after));
  if (isWhole) host.pages["fourfall.js"] = after;
}

const update = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => {
      installing.onstatechange = resolve;
    });
    return installing.state;
  });

test("after one visit it reloads with no network, plays, and saves a score", async ({
  game,
  host,
  page,
}) => {
  await visit(game);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.close();
  await game.open("?from=home");
  await game.playMode("Endless");
  await game.lose();
  await game.reload();
  await game.click("Menu", "Progress", "Records");
  await expect(game.element.getByRole("listitem")).toHaveCount(1);
});

test("an update waits until the game in play is closed", async ({ game, host, page, context }) => {
  await visit(game);
  await game.start({ seed: 4 });
  deploy(host, true);
  expect(await update(page)).toBe("installed");
  expect(await game.state()).toMatchObject({ seed: 4 });
  const other = new Game(await context.newPage(), host);
  await other.open();
  await expect(other.element.getByText("Start here")).toBeVisible();
  await page.close();
  await expect(async () => {
    await other.page.goto("about:blank");
    await other.open();
    await expect(other.element.getByText("Start anew")).toBeVisible({ timeout: 200 });
  }).toPass();
});

test("a half-uploaded version is never taken", async ({ game, host, page }) => {
  await visit(game);
  deploy(host, false);
  expect(await update(page)).toBe("redundant");
});

test("a page that the host has edited installs, and a later edit shows at once", async ({
  game,
  host,
  page,
}) => {
  const edit = (title) => {
    host.pages["index.html"] = readFileSync("dist/index.html", "utf8").replace(
      "<title>Fourfall",
      `<title>${title}`,
    );
  };
  edit("Ours");
  await visit(game);
  edit("Ours again");
  await game.reload();
  await expect(page).toHaveTitle("Ours again");
  host.close();
  await game.reload();
  await expect(page).toHaveTitle("Ours again");
});

test("the offline copy goes when the game is taken off the site", async ({ game, host, page }) => {
  await visit(game);
  Object.assign(host, { folder: "docs", pages: { "index.html": "<title>Something else</title>" } });
  await page.reload();
  await expect(page).toHaveTitle("Something else");
  const left = async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()];
  await expect.poll(() => page.evaluate(left)).toEqual([[], []]);
});

test("the menu offers an update that has arrived, and one press takes it", async ({
  game,
  host,
  page,
}) => {
  await visit(game);
  await game.reload();
  await expect(game.button("Update")).toBeHidden();
  deploy(host, true);
  expect(await update(page)).toBe("installed");
  await game.click("Update");
  await expect(game.element.getByText("Start anew")).toBeVisible();
});

test("when the host answers 503, the offline copy serves", async ({ game, host }) => {
  await visit(game);
  Object.assign(host, { status: 503, pages: { "index.html": "<title>Down</title>" } });
  await game.reload();
  await expect(game.element.getByText("Start here")).toBeVisible();
});
