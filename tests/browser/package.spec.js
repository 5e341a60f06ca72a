// The zip and the npm package, installed outside the checkout as their users would install them.

import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "./game.js";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);

const page = (script) =>
  `<!doctype html><script type="module" src="${script}"></script><fourfall-game></fourfall-game>`;

const APP = {
  "package.json": `{ "type": "module" }`,
  "plain.html": page("node_modules/fourfall/dist/fourfall.js"),
  "zip.html": page("fourfall/fourfall.js"),
  "by-webpack.html": page("by-webpack/main.js"),
  "index.html": page("./main.js"),
  "main.js": `import "fourfall";
    import init, { Tetris } from "fourfall/engine";
    init().then(() => (document.title = new Tetris({ seed: 7 }).state().queue));`,
  "webpack.config.js": `export default { mode: "production", entry: "./main.js", output: { module: true, filename: "main.js", path: import.meta.dirname + "/by-webpack" } };`,
  "server.js": `import "fourfall";
    import init, { Action, Tetris } from "fourfall/engine";
    await init();
    const tetris = new Tetris({ queue: "O" });
    tetris.step(Action.HardDrop);
    process.stdout.write(String(tetris.score()));`,
  "typed.ts": `import "fourfall";
    import { Action, Tetris } from "fourfall/engine";
    document.addEventListener("fourfall-end", ({ detail }) => detail.score.toFixed());
    document.createElement("fourfall-game").start({ mode: "sprint" });
    new Tetris().step(Action.Left);
    // @ts-expect-error
    new Tetris({ rules: "nes" });`,
};

/** Publishing works on a copy, and leaves dist/ to the other tests. */
function copyCheckout(folder) {
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files) cpSync(file, join(folder, file));
}

const SOURCES = {
  "a release": (source, app) => {
    for (const built of ["dist", "pkg"]) cpSync(built, join(source, built), { recursive: true });
    symlinkSync(resolve("node_modules"), join(source, "node_modules"));
    run(source, "node", "scripts/tasks.js", "pack");
    const stem = join(source, `release/fourfall-${version}`);
    for (const [file, bytes] of Object.entries(unzipSync(readFileSync(`${stem}.zip`)))) {
      expect(file).toMatch(/^fourfall\//);
      mkdirSync(join(app, dirname(file)), { recursive: true });
      writeFileSync(join(app, file), bytes);
    }
    expect(readFileSync(join(app, "fourfall/licenses.txt"), "utf8")).toMatch(
      /== serde .*== preact /s,
    );
    return { address: `${stem}.tgz`, pages: ["zip.html", "fourfall/index.html"] };
  },
  "a git URL": (source) => {
    run(source, "git", "init");
    run(source, "git", "add", ".");
    run(
      source,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "-m",
      "Copy",
    );
    return { address: `git+${pathToFileURL(source)}`, pages: [] };
  },
};

for (const [name, publish] of Object.entries(SOURCES)) {
  test(`from ${name}, it runs in a page, webpack, Vite and Node`, async ({ game, host }) => {
    test.setTimeout(900_000);
    // A git URL is built as it is installed. The checkout has its dependencies compiled already.
    process.env.CARGO_TARGET_DIR = resolve("target");
    const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
    const source = join(folder, "source");
    const app = join(folder, "app");
    copyCheckout(source);
    mkdirSync(app);
    for (const [file, text] of Object.entries(APP)) writeFileSync(join(app, file), text);
    const { address, pages } = publish(source, app);
    run(app, "npm", "install", address);

    expect(run(app, "node", "server.js")).toBe("38");
    run(
      app,
      tool("tsc"),
      "--noEmit",
      "--strict",
      "--target",
      "esnext",
      "--module",
      "nodenext",
      "typed.ts",
    );
    run(app, tool("webpack"));
    run(app, tool("vite"), "build", "--base", "./", "--outDir", "by-vite");
    host.folder = app;
    for (const path of [...pages, "plain.html", "by-webpack.html", "by-vite/index.html"]) {
      await game.open(path);
      if (path.startsWith("by-")) await expect(game.page).toHaveTitle("LOSTI");
      await game.button("Settings").click();
      await expect(game.heading("Settings")).toBeVisible();
      expect(await game.hint()).toBe("worker");
      await game.start();
      await game.lose();
    }
    rmSync(folder, { recursive: true });
  });
}
