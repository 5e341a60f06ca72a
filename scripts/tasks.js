// What the npm scripts do. Each task first installs whatever it lacks.

import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { delimiter } from "node:path";
import { ensureBrowser, ensureOtherBrowsers } from "./browser.js";
import { Stop, run, say } from "./commands.js";
import { fuzzBriefly, fuzzFor } from "./fuzz.js";
import { writeEngineLicenses } from "./licenses.js";
import { WASM_TARGET, ensurePackages, ensureToolchain } from "./toolchain.js";

const FUZZERS = "--manifest-path tests/fuzz/Cargo.toml";
/** Node would leave one core idle. */
const NODE_TEST = `node --test --test-concurrency=${availableParallelism()}`;

/**
 * @param {string} title
 * @param {string} command
 * @param {Record<string, string>} [env]
 */
function step(title, command, env) {
  say(title);
  run(command.split(" "), env);
}

function prepare() {
  ensurePackages();
  ensureToolchain();
}

/** The page loads the first at once. The second is the whole engine, for workers and for programs. */
function buildEngine() {
  compile("page", "--no-default-features");
  compile("fourfall", "--features searches");
  writeEngineLicenses();
  // npm would obey this file, and leave the engine out of the package.
  rmSync("pkg/.gitignore", { force: true });
}

/** @type {(name: string, features: string) => void} */
function compile(name, features) {
  const wasm = `pkg/${name}_bg.wasm`;
  const flags = [
    // Panic messages name source files, and must not publish the builder's home folder.
    `--remap-path-prefix=${homedir()}=~`,
    // The bot's move generator works on several rows at once.
    "-Ctarget-feature=+simd128",
  ];
  const command = `wasm-pack --quiet build --target web --no-pack --out-name ${name} ${features}`;
  step(`Building ${wasm}`, command, {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
  });
  // Inlining a large function into its one caller saves a few bytes, but costs a tenth once gzipped.
  // In the order of their names, like functions lie together, which gzip can use.
  const options = "-Os --one-caller-inline-max-function-size=0 --reorder-functions-by-name";
  step("Optimising it", `npx wasm-opt ${options} ${wasm} --output ${wasm}`);
}

function build() {
  prepare();
  buildEngine();
  step("Building the site into dist/", "npx webpack --mode production");
}

function release() {
  build();
  pack();
}

/** Packs what has been built. */
function pack() {
  rmSync("release", { recursive: true, force: true });
  mkdirSync("release");
  step("Packing for npm", "npm pack --ignore-scripts --loglevel=error --pack-destination release");
  step("Zipping the site", "node scripts/zip-site.js");
}

function start() {
  prepare();
  buildEngine();
  step("Serving the game", "npx webpack serve --mode development");
}

/** Node 20 takes no pattern, and Node 22 takes no folder, so the files are named one by one. */
function unitTests() {
  const files = readdirSync("tests/unit").filter((file) => file.endsWith(".test.js"));
  return files.map((file) => `tests/unit/${file}`);
}

function test() {
  ensureBrowser();
  build();
  const clippy = "cargo clippy --locked --all-targets --features bench";
  step("rustfmt", "cargo fmt --check");
  step("rustfmt, fuzzers", `cargo fmt --check ${FUZZERS}`);
  step("clippy, native", `${clippy} -- -D warnings`);
  step("clippy, wasm", `${clippy} --target ${WASM_TARGET} -- -D warnings`);
  step("clippy, fuzzers", `cargo clippy --locked ${FUZZERS} --target-dir target -- -D warnings`);
  step("rustdoc", "cargo doc --locked --no-deps", { RUSTDOCFLAGS: "-D warnings" });
  step("Prettier", "npx prettier --check .");
  step("ESLint", "npx eslint --max-warnings 0");
  step("The styles, against the oldest browsers", "npx stylelint www/**/*.css");
  step("Types", "npx tsc");
  step("Rust tests, native", "cargo test --locked");
  step("The shell's logic and the engine, in Node", `${NODE_TEST} ${unitTests().join(" ")}`);
  fuzzBriefly();
  step("Rust tests, in Chromium", "wasm-pack test --headless --chrome");
  step("The built site, in Chromium", "npx playwright test");
}

function browsers() {
  ensureOtherBrowsers();
  build();
  step("In Firefox and WebKitGTK", "xvfb-run -a node --test tests/other-browsers.js");
}

function bench() {
  ensureBrowser();
  build();
  step("In Chromium", "node benches/browser/main.js");
  step("Natively, for this processor", "cargo bench --quiet --features bench --bench native", {
    RUSTFLAGS: "-C target-cpu=native",
  });
}

function fuzz() {
  prepare();
  fuzzFor(process.argv[3], process.argv[4]);
}

function relay() {
  ensurePackages();
  run(["node", "tests/relay.js", ...process.argv.slice(3)]);
}

function format() {
  prepare();
  step("rustfmt", "cargo fmt");
  step("rustfmt, fuzzers", `cargo fmt ${FUZZERS}`);
  step("Prettier", "npx prettier --write --log-level warn .");
}

/** Prints a PATH on which cargo and wasm-pack can be run by hand. */
function path() {
  const before = process.env.PATH;
  console.log([...ensureToolchain(), before].join(delimiter));
}

/** @type {Record<string, () => void>} */
const tasks = { build, release, pack, start, test, browsers, bench, fuzz, relay, format, path };

try {
  tasks[process.argv[2]]();
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
