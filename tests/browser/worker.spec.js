// Long searches run in a worker, on the module that the page has compiled.

import { STRICT, expect, test } from "./game.js";
import { serve } from "./host.js";

const wasmRequests = (host) =>
  host.requests.filter((file) => file.endsWith(".wasm")).map((file) => file.split(".")[0]);
/** Each build of the engine is fetched once, though both threads run the whole one. */
const ONCE = ["page_bg", "fourfall_bg"];

async function openElsewhere(game, headers = {}) {
  const site = Object.assign(await serve("examples"), { headers });
  game.host.headers["access-control-allow-origin"] = "*";
  site.pages["index.html"] =
    `<script type="module" src="${game.host.url}fourfall.js"></script><fourfall-game></fourfall-game>`;
  await game.page.goto(site.url);
  await game.ready();
  return site;
}

test("under the documented policy, with no second download, and it ends with its game", async ({
  game,
  host,
  page,
}) => {
  host.headers["content-security-policy"] = STRICT;
  await game.open();
  expect(await game.hint()).toBe("worker");
  expect(wasmRequests(host)).toEqual(ONCE);
  await game.start();
  await expect.poll(() => page.workers()).toEqual([]);
});

test("from another origin", async ({ game, host }) => {
  const site = await openElsewhere(game);
  expect([await game.hint(), wasmRequests(host)]).toEqual(["worker", ONCE]);
  site.close();
});

test("from another origin under a policy that allows no blob, the page does the work", async ({
  game,
  host,
}) => {
  const policy = STRICT.replaceAll("'self'", `'self' ${host.url}`);
  const site = await openElsewhere(game, { "content-security-policy": policy });
  expect([await game.hint(), await game.hint()]).toEqual(["page", "page"]);
  site.close();
});

test("if the worker's script is missing, the page does the work", async ({ game, page }) => {
  await page.context().route(/worker\.\w+\.js/, (route) => route.fulfill({ status: 404 }));
  await game.open();
  expect(await game.hint()).toBe("page");
});
