import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { Game, expect, test } from "./game.js";

const TEXT = readFileSync("tests/data/stored/backup-1.json", "utf8");
const BACKUP = JSON.parse(TEXT);
const version1 = (data) => ({ version: 1, data });

async function importFile(game, content, name = "backup.json") {
  await game.element
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  await expect(game.notice).toContainText(name);
}

async function exportFile(game, button = "Export") {
  const download = game.page.waitForEvent("download");
  await game.button(button).click();
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

async function playOne(game) {
  await game.start();
  await game.lose();
}

test("version 1 of the stored documents opens whole", async ({ game }) => {
  await game.open();
  await game.database({
    settings: version1(BACKUP.settings),
    records: version1(BACKUP.records),
    recent: version1(BACKUP.recent),
  });
  await game.reload();
  await expect(game.element.locator(".modes")).toContainText("1:02.48");
  await game.click("Progress", "Records");
  await game.element.getByLabel("Table").selectOption("Endless · Classic");
  await expect(game.element.getByRole("listitem")).toContainText(/284,310131 lines.*2026/);
  await game.press("Escape");
  await game.click("Settings", "Data");
  expect(await exportFile(game)).toEqual({
    ...BACKUP,
    version: 2,
    pinned: [],
    notes: {},
    challenges: {},
    handed: {},
    history: [],
    learned: {},
  });
});

test("a table keeps its best ten", async ({ game }) => {
  await game.open();
  const old = Array.from({ length: 10 }, (_, n) => ({
    ...BACKUP.records[1],
    rules: "modern",
    id: `${n}`,
    score: n && 1e6 + n,
  }));
  await game.database({ records: version1(old) });
  await game.reload();
  await playOne(game);
  await expect(game.element.getByText("Number 10 in your records")).toBeAttached();
  const scores = (await game.stored()).records.map(({ score }) => score);
  expect(scores).toEqual([
    ...old
      .slice(1)
      .map(({ score }) => score)
      .reverse(),
    (await game.state()).score,
  ]);
});

test("two tabs keep each other's records and settings", async ({ game, context, host }) => {
  const other = new Game(await context.newPage(), host);
  await Promise.all([game.open(), other.open()]);
  await Promise.all([playOne(game), playOne(other)]);
  await game.press("m");
  await other.press("Escape");
  await other.click("Options", "Classic");
  await game.stored();
  const { records, settings } = await other.stored();
  expect(records).toHaveLength(2);
  expect(settings).toMatchObject({ muted: true, families: { endless: "classic" } });
});

const FAULTS = {
  denied: [
    () =>
      Object.defineProperty(window, "indexedDB", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
    "will not let the game save",
  ],
  silent: [
    () => {
      IDBFactory.prototype.open = () => ({});
    },
    "slow to answer",
  ],
  full: [
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
    "Storage is full",
  ],
};

for (const [name, [fault, warning]] of Object.entries(FAULTS)) {
  test(`with storage ${name}, the game plays and says what it cannot save`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(fault);
    await game.open();
    await playOne(game);
    await expect(game.warning).toContainText(warning);
    await game.press("Escape");
    await game.click("Settings", "Data");
    if (name !== "full") {
      await game.button("Export").click();
      await expect(game.notice).toContainText("could not be read");
    }
    const { records } = await exportFile(game, name === "full" ? "Export" : "Export those");
    expect(records).toHaveLength(1);
  });
}

test("a database that opens late is used from then on, and keeps what it held", async ({
  game,
  page,
}) => {
  await game.openWith({ das: 80 });
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name) {
      IDBFactory.prototype.open = open;
      const late = {};
      window.answer = () =>
        new Promise((resolve) => {
          open.call(this, name).onsuccess = ({ target }) => {
            late.result = target.result;
            resolve(late.onsuccess());
          };
        });
      return late;
    };
  });
  await game.reload();
  await expect(game.warning).toContainText("slow to answer");
  await page.evaluate(() => window.answer());
  await expect(game.warning).toBeEmpty();
  await game.playMode("Zen");
  expect((await game.stored()).settings).toEqual({ das: 80, mode: "zen" });
});

for (const junk of ["{oops", null, 7, version1([1]), version1({ das: -1 }), { version: "x" }]) {
  test(`stored ${JSON.stringify(junk)} is set aside, and the player is told`, async ({ game }) => {
    await game.open();
    await game.database({ settings: junk, records: junk });
    await game.reload();
    await expect(game.warning).toContainText("damaged");
    await playOne(game);
    await game.press("Escape");
    await game.click("Settings", "Data");
    const { records, setAside } = await exportFile(game);
    expect([records.length, setAside.map(({ stored }) => stored)]).toEqual([1, [junk, junk]]);
  });
}

test("newer data is never overwritten", async ({ game }) => {
  const records = { version: 2, tables: {} };
  await game.open();
  await game.database({ records });
  await game.reload();
  await playOne(game);
  await expect(game.warning).toContainText("newer version");
  expect((await game.database()).records).toEqual(records);
});

const indented = JSON.stringify(BACKUP, null, "\t");
const SAVED_AS = {
  "as exported": TEXT,
  "with a BOM, CRLF and indentation": `\ufeff${indented.replaceAll("\n", "\r\n")}`,
  "as UTF-16": Buffer.from(`\ufeff${indented}`, "utf16le"),
};

for (const [how, content] of Object.entries(SAVED_AS)) {
  test(`a backup merges ${how}, and twice is the same as once`, async ({ game }) => {
    await game.open();
    await playOne(game);
    await game.press("m Escape");
    await game.click("Settings", "Data");
    await importFile(game, content, "first.json");
    await importFile(game, content, "second.json");
    const { settings, records } = await game.stored();
    expect(settings).toEqual({ muted: true, ...BACKUP.settings });
    expect(records).toHaveLength(3);
    expect(records).toEqual(expect.arrayContaining(BACKUP.records));
  });
}

test("a wrong file names its cause and changes nothing", async ({ game }, info) => {
  await game.open();
  await game.click("Settings", "Data");
  const files = [
    ["", "not a Fourfall backup"],
    ["[1]", "not a Fourfall backup"],
    [TEXT.slice(0, 200), "cut short"],
    [TEXT.replace('"version":1', '"version":3'), "newer version"],
    [TEXT.replace("284310", '"lots"'), "records.1.score"],
    [TEXT.replace('"das":100', '"das":501'), "settings.das"],
  ];
  for (const [index, [content, cause]] of files.entries()) {
    await importFile(game, content, `${index}.json`);
    await expect(game.notice).toContainText(cause);
  }
  writeFileSync(info.outputPath("large.json"), "");
  truncateSync(info.outputPath("large.json"), 1e9 + 1);
  await game.element.locator("input[type=file]").setInputFiles(info.outputPath("large.json"));
  await expect(game.notice).toContainText("limit of 1,000 MB");
  expect(await game.database()).toEqual({});
});

test("imported text is shown as text", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Data");
  await importFile(game, TEXT.replace("KeyW", "<img src=x>"), "<b>mine.json");
  await expect(game.element.locator("img, .notice b")).toHaveCount(0);
  await game.click("Keys");
  await expect(game.button("Remove <img src=x> from Hard drop")).toBeVisible();
  await expect(game.element.locator("img, .notice b")).toHaveCount(0);
});

test("an imported −0 is 0", async ({ game }) => {
  await game.open();
  await game.click("Settings", "Data");
  await importFile(game, TEXT.replace("284310", "-0"));
  expect((await game.stored()).records[1].score).toBe(0);
});
