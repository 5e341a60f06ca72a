// Runs the fuzzers: cargo-fuzz on the Rust readers, and fast-check on those that need JavaScript.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Stop, run, say } from "./commands.js";
import { ensureFuzzer } from "./toolchain.js";

const WORK = "target/fuzz";
const IN_JAVASCRIPT = ["options", "board", "solver", "backup", "fumen", "protocol"];
/** How many inputs a seeded run tries. */
const SHORT_RUN = { rust: 5000, javascript: 100 };

const replays = () =>
  ["replays", "matches", "puzzles", "imports"]
    .flatMap((name) => readFileSync(`tests/data/${name}.jsonl`, "utf8").trim().split("\n"))
    .map((line) => String(JSON.parse(line).replay));

/** The inputs from which each Rust fuzzer starts. @type {Record<string, () => (string | Buffer)[]>} */
const SAMPLES = {
  replay: () => replays().map((text) => Buffer.from(text.slice(2), "base64url").subarray(3, -4)),
  link: () => replays().map((text) => `See https://example.com/#replay=${text}.`),
  puzzle: () =>
    ["lines 1 in 2", "t-spin-double", "dig within 900", "shape OO......../OO........"].map(
      (goal) => `${goal}\nOIT\nXXXXXX....`,
    ),
  typed: () => ["T,*p4", "[^T]p3;[SZO]!", "#Q=[T](I)OL", "TI O", "XX__XXXXXX/IIII......"],
  import: () =>
    ["sprint.ttr", "messy.ttrm"].map((name) => readFileSync(`tests/data/tetrio/${name}`)),
  peer: () => [],
  room: () => [],
};

/** @type {(name: string, limits: string[]) => void} */
function fuzzRust(name, limits) {
  const corpus = `${WORK}/corpus/${name}`;
  rmSync(corpus, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  SAMPLES[name]().forEach((sample, index) => writeFileSync(`${corpus}/${index}`, sample));
  // The crate has no unsafe code for a sanitizer to check, and without one a stable Rust will do.
  const cargo = `cargo fuzz run --sanitizer none --fuzz-dir tests/fuzz --target-dir ${WORK}`;
  const flags = ["-verbosity=0", "-rss_limit_mb=512", "-timeout=20", "-print_funcs=0"];
  run([...cargo.split(" "), "--codegen-units=16", name, corpus, "--", ...flags, ...limits]);
}

/** @type {(name: string, ...limit: string[]) => void} */
const fuzzJavaScript = (name, ...limit) =>
  run(["node", "--max-old-space-size=256", "tests/fuzz/javascript.js", name, ...limit]);

/** The same few inputs for every fuzzer, each time. */
export function fuzzBriefly() {
  ensureFuzzer();
  say("A seeded run of each fuzzer");
  for (const name of Object.keys(SAMPLES)) fuzzRust(name, ["-seed=1", `-runs=${SHORT_RUN.rust}`]);
  for (const name of IN_JAVASCRIPT) fuzzJavaScript(name, "runs", String(SHORT_RUN.javascript));
}

/** @type {(name: string, seconds?: string) => void} */
export function fuzzFor(name, seconds = "600") {
  if (IN_JAVASCRIPT.includes(name)) return fuzzJavaScript(name, "seconds", seconds);
  if (!(name in SAMPLES))
    throw new Stop(`Name a fuzzer: ${[...Object.keys(SAMPLES), ...IN_JAVASCRIPT].join(", ")}.`);
  ensureFuzzer();
  return fuzzRust(name, [`-max_total_time=${seconds}`]);
}
