import { pathToFileURL } from "node:url";
import { STILL, STRICT, countWakes, expect, test, wakesWithin } from "./game.js";
import { serve } from "./host.js";

const EVENTS = ["start", "clear", "pause", "resume", "end", "error"];

async function hearEvents(page) {
  await page.addInitScript((types) => {
    window.heard = [];
    for (const type of types)
      document.addEventListener(`fourfall-${type}`, ({ detail }) =>
        window.heard.push([type, detail]),
      );
  }, EVENTS);
  return () => page.evaluate(() => window.heard);
}

test("hosts: a sub-path, the wrong wasm type and a strict policy", async ({ game, host, page }) => {
  Object.assign(host, { prefix: "/a/b/", headers: { "content-security-policy": STRICT } });
  delete host.types[".wasm"];
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await game.open("a/b/");
  await game.button("Settings").click();
  await expect(game.element.locator(".tabs")).toHaveCSS("display", "flex");
  await game.start();
  await game.lose();
  expect(errors).toEqual([]);
});

test("hosts: a policy that forbids wasm gets a message that names the token", async ({
  game,
  host,
  page,
}) => {
  host.headers["content-security-policy"] = "default-src 'self'";
  await page.goto(host.url);
  await expect(game.element.getByRole("alert")).toContainText("'wasm-unsafe-eval'");
  await expect(game.ready()).rejects.toThrow();
});

test("hosts: another origin with CORS, and an iframe", async ({ game, host, page }) => {
  const site = await serve("examples");
  host.headers["access-control-allow-origin"] = "*";
  site.pages["index.html"] = `<script type="module" src="${host.url}fourfall.js"></script>
    <iframe src="${host.url}" width="400" height="600"></iframe><fourfall-game></fourfall-game>`;
  await page.goto(site.url);
  await game.button("How to play").click();
  await expect(game.heading("How to play")).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  game.element = page.frameLocator("iframe").locator("fourfall-game");
  await game.playMode("Endless");
  await game.lose();
  site.close();
});

test("hosts: opened as a file, the page says how to serve it", async ({ page }) => {
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.getByText("python3 -m http.server")).toBeVisible();
});

test("a guest takes no focus, adds no global, and lets no style in or out", async ({
  game,
  host,
  page,
}) => {
  host.pages["bare.html"] = "<!doctype html>";
  await page.goto(`${host.url}bare.html`);
  const globals = await page.evaluate(() => Object.keys(window));
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await game.embed(`<style>body { letter-spacing: 9px; text-transform: uppercase } button { color: red !important }</style>
    <input autofocus><button>Ours</button><fourfall-game autostart></fourfall-game>`);
  await expect(page.getByRole("textbox")).toBeFocused();
  await expect(game.button("Settings")).toHaveCSS("color", "rgb(241, 243, 255)");
  await expect(game.heading("Ready")).toHaveCSS("text-transform", "none");
  await expect(page.getByRole("button", { name: "Ours" })).toHaveCSS("min-height", "0px");
  await game.press("Space x");
  expect(await game.state()).toMatchObject({ pieces: 0, timeMs: 0 });
  await game.press("Tab Tab Space");
  expect(await game.state()).toMatchObject({ pieces: 1 });
  expect(await page.evaluate(() => Object.keys(window))).toEqual(globals);
  expect([[...origins].length, host.requests.includes("sw.js")]).toEqual([1, false]);
});

test("attributes and custom properties set the game and its look", async ({ game }) => {
  await game.embed(`<fourfall-game rules="classic" mode="marathon" seed="7" level="9" theme="light" muted
    storage-key="mine" style="--fourfall-well: rgb(1, 2, 3); --fourfall-page: rgb(4, 5, 6)"></fourfall-game>`);
  await game.button("Play Marathon").click();
  expect(await game.state()).toMatchObject({
    rules: "classic",
    mode: "marathon",
    seed: 7,
    level: 9,
  });
  await expect(game.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(game.element.locator(".stage .well")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(game.element.locator(".root")).toHaveCSS("background-color", "rgb(4, 5, 6)");
  await game.element.evaluate((element) => element.setAttribute("theme", "contrast"));
  await expect(game.element.locator(".root")).toHaveAttribute("data-theme", "contrast");
  await game.press("m");
  expect((await game.stored("fourfall/mine")).settings).toEqual({ muted: false });
});

for (const attribute of ['rules="nes"', 'seed="x"', 'level="21"', 'theme="<b>"', 'mode=""']) {
  test(`${attribute} shows a message and fires one error`, async ({ game, page }) => {
    const heard = await hearEvents(page);
    await game.embed(`<fourfall-game ${attribute} autostart></fourfall-game>`);
    const message = await game.element.getByRole("alert").textContent();
    expect(message).toContain(`${attribute.split("=")[0]} must be`);
    expect(await heard()).toEqual([["error", { message }]]);
  });
}

test("embedders: each event comes once, and a bad start loses nothing", async ({ game, page }) => {
  const heard = await hearEvents(page);
  await game.embed();
  await game.start({ ...STILL, queue: "I", board: ["XXX....XXX"] });
  await game.press("Space");
  await game.start({ seed: -1 });
  await game.element.evaluate((element) => element.resume());
  await game.lose();
  const events = await heard();
  expect(events.map(([type]) => type)).toEqual([
    "start",
    "clear",
    "pause",
    "error",
    "resume",
    "end",
  ]);
  expect(events.at(-1)[1]).toEqual(await game.state());
});

test("embedders: two games are independent, and share one load", async ({ game, host }) => {
  await game.embed(
    `<script type="module" src="fourfall.js?again"></script>${"<fourfall-game></fourfall-game>".repeat(2)}`,
  );
  const other = game.nth(1);
  await game.start(STILL);
  await other.start(STILL);
  await other.ready();
  await game.press("Space");
  expect([(await game.state()).pieces, await game.paused(), (await other.state()).pieces]).toEqual([
    0,
    true,
    1,
  ]);
  expect(host.requests.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
});

test("embedders: a move keeps the game, and removal leaves nothing behind", async ({
  game,
  page,
}) => {
  await countWakes(page);
  await page.addInitScript(() => {
    // wasm-bindgen registers each object that it makes, and unregisters it when it is freed.
    const { prototype } = FinalizationRegistry;
    window.objects = 0;
    prototype.register = () => {
      window.objects += 1;
    };
    prototype.unregister = () => {
      window.objects -= 1;
    };
  });
  await game.embed("<div></div><fourfall-game></fourfall-game>");
  const session = await page.context().newCDPSession(page);
  const listeners = async () => {
    const lists = ["window", "document"].map(async (expression) => {
      const { objectId } = (await session.send("Runtime.evaluate", { expression })).result;
      return (await session.send("DOMDebugger.getEventListeners", { objectId })).listeners;
    });
    return (await Promise.all(lists))
      .flat()
      .map(({ type }) => type)
      .filter((type) => /blur|focus|visib|gamepad|hide|hash/.test(type));
  };
  await game.start({ level: 9 });
  await game.press("Space");
  await game.element.evaluate((element) => {
    window.moved = element;
    document.querySelector("div").append(element);
  });
  expect([(await game.state()).pieces, await page.evaluate(() => window.objects)]).toEqual([1, 1]);
  await game.button("Resume").click();
  expect(await listeners()).toContain("blur");
  await page.evaluate(() => window.moved.remove());
  expect([
    await listeners(),
    await wakesWithin(page, 400),
    await page.evaluate(() => window.objects),
  ]).toEqual([[], 0, 0]);
  await page.evaluate(() => {
    document.body.append(window.moved);
    window.moved.start({ seed: 5 });
  });
  await expect.poll(async () => (await game.state())?.seed).toBe(5);
});

test("it fits 240 × 320, and fills the screen on request", async ({ game }) => {
  await game.embed(`<fourfall-game style="width: 240px; height: 320px"></fourfall-game>`);
  const overflow = () =>
    game.element.locator(".body").evaluate((box) => box.scrollWidth - box.clientWidth);
  for (const screen of ["Settings", "Options", "How to play"]) {
    expect(await overflow()).toBe(0);
    await game.button(screen).click();
    await expect(game.heading(screen)).toBeVisible();
    expect(await overflow()).toBe(0);
    await game.press("Escape");
  }
  await game.button("Full screen").click();
  await expect
    .poll(() => game.element.locator("canvas").evaluate(({ height }) => height))
    .toBeGreaterThanOrEqual(700);
  expect((await game.element.locator(".stage").boundingBox()).width).toBeGreaterThan(700);
});
