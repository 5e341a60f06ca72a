// The npm package, installed outside the checkout as its users would install it.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./game.js";

const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => resolve("node_modules/.bin", name);

const page = (script) =>
  `<!doctype html><script type="module" src="${script}"></script><fourfall-game></fourfall-game>`;

const APP = {
  "package.json": `{ "type": "module" }`,
  "plain.html": page("node_modules/fourfall/dist/fourfall.js"),
  "webpack.html": page("by-webpack/main.js"),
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

/** Packing builds afresh, so it works on a copy and leaves dist/ to the other tests. */
function copyCheckout(folder) {
  const files = run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard")
    .trim()
    .split("\n");
  for (const file of files) cpSync(file, join(folder, file));
}

const SOURCES = {
  "npm pack": (source) =>
    join(
      source,
      JSON.parse(run(source, "npm", "pack", "--json", "--foreground-scripts=false"))[0].filename,
    ),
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
    return `git+${pathToFileURL(source)}`;
  },
};

// The builds share the checkout's target folder, to save compiling the dependencies, so they take turns.
test.describe.configure({ mode: "default" });

for (const [name, publish] of Object.entries(SOURCES)) {
  test(`from ${name}, it runs in a page, webpack, Vite and Node`, async ({ game, host }) => {
    test.setTimeout(900_000);
    process.env.CARGO_TARGET_DIR = resolve("target");
    const folder = mkdtempSync(join(tmpdir(), "fourfall-"));
    const [source, app] = [join(folder, "source"), join(folder, "app")];
    copyCheckout(source);
    mkdirSync(app);
    for (const [file, text] of Object.entries(APP)) writeFileSync(join(app, file), text);
    run(app, "npm", "install", publish(source));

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
    for (const path of ["plain.html", "webpack.html", "by-vite/index.html"]) {
      await game.open(path);
      if (path !== "plain.html") await expect(game.page).toHaveTitle("LOSTI");
      await game.button("Settings").click();
      await expect(game.heading("Settings")).toBeVisible();
      expect(await game.hint()).toBe("worker");
      await game.start();
      await game.lose();
    }
    rmSync(folder, { recursive: true });
  });
}
