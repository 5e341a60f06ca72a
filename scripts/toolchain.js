// Finds or installs the build tools. What the user has comes first, then rustup, then conda-forge.

import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Stop, find, installSystemPackages, output, putFirstOnPath, run, say } from "./commands.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96";

/** Shared by every checkout. */
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "fourfall");

/** Returns the folders that it put on the PATH. */
export function ensureToolchain() {
  const bindgen = /"wasm-bindgen"\r?\nversion = "(.+)"/.exec(
    readFileSync("Cargo.lock", "utf8"),
  )?.[1];
  const folders = [
    ensureRust(),
    ensurePrebuilt("helpers", ["wasm-pack"], ["wasm-pack"]),
    ensureCrate("wasm-pack", "wasm-pack"),
    // The CLI must be the very version of the library.
    ensureCrate("wasm-bindgen-cli", "wasm-bindgen", bindgen),
  ];
  return folders.filter((folder) => folder !== undefined);
}

/** libFuzzer is built from its C++ source. */
export function ensureFuzzer() {
  if (!find("c++")) installSystemPackages("a C++ compiler", ["g++"]);
  // Without its own lock file, it picks a library that needs a newer Rust.
  ensureCrate("cargo-fuzz", "cargo-fuzz", undefined, ["--locked"]);
}

export function ensurePackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync("package-lock.json").mtimeMs) return;
  say("Installing npm packages");
  run(["npm", "ci", "--include=dev", "--ignore-scripts", "--loglevel=error"]);
}

function isRustRecent() {
  const minor = (/** @type {string} */ text) => Number(/ "?1\.(\d+)/.exec(text)?.[1]);
  const needed = /rust-version.*/.exec(readFileSync("Cargo.toml", "utf8"))?.[0] ?? "";
  return minor(output(["rustc", "--version"]) ?? "") >= minor(needed);
}

function hasWasmRust() {
  const library = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]);
  return library !== undefined && existsSync(library) && isRustRecent();
}

function ensureRust() {
  if (hasWasmRust()) return undefined;
  const folder = join(cache, `rust-${CONDA_RUST}`);
  const bin = join(folder, "bin");
  putFirstOnPath(bin);
  if (hasWasmRust()) return bin;

  if (find("rustup") && isRustRecent()) {
    say("Adding the wasm target with rustup");
    if (output(["rustup", "target", "add", WASM_TARGET]) !== undefined) return undefined;
    say("rustup could not fetch it");
  }
  if (!find("micromamba")) {
    throw new Stop(
      "This needs a current Rust with its wasm target. Get rustup from https://rustup.rs, then run:" +
        `\n\n  rustup update && rustup target add ${WASM_TARGET}`,
    );
  }
  installFromConda(folder, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
  return bin;
}

/**
 * Takes programs from conda-forge, if they are missing and micromamba is there.
 * @param {string} name
 * @param {string[]} programs
 * @param {string[]} packages
 */
export function ensurePrebuilt(name, programs, packages) {
  const isThere = () => programs.every(find);
  if (isThere() || !find("micromamba")) return undefined;
  const folder = join(cache, name);
  const bin = join(folder, "bin");
  putFirstOnPath(bin);
  if (!isThere()) installFromConda(folder, packages);
  return bin;
}

/**
 * @param {string} folder
 * @param {string[]} packages
 */
function installFromConda(folder, packages) {
  say(`Installing ${packages.join(" and ")} into ${folder}`);
  run(["micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", ...packages]);
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} [version]
 * @param {string[]} [flags]
 */
function ensureCrate(crate, program, version, flags = []) {
  const isThere = () => output([program, "--version"])?.endsWith(version ?? "");
  if (isThere()) return undefined;
  const root = join(cache, version ? `${crate}-${version}` : crate);
  const bin = join(root, "bin");
  putFirstOnPath(bin);
  if (!isThere()) {
    say(`Building ${crate} into ${root}; this takes a minute or two, once`);
    // An optimised build takes several times as long, and saves little on a crate this small.
    const install = ["cargo", "install", crate, "--quiet", "--debug", "--root", root, ...flags];
    run(version ? [...install, "--version", version] : install, { CARGO_PROFILE_DEV_DEBUG: "0" });
  }
  return bin;
}
