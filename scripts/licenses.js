// The licences of all that is built into the site, which have to travel with every copy of it.

import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { requiredOutput } from "./commands.js";
import { WASM_TARGET } from "./toolchain.js";

/** Written with the engine, so that building the site needs no Rust. */
const ENGINE_LICENSES = "pkg/fourfall-licenses.txt";

/**
 * Where a package offers a choice, the MIT licence is taken.
 * @param {string} folder
 * @param {{ name: string, license: string }} manifest
 */
function noticeOf(folder, { name, license }) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => join(folder, file))
    .filter((file) => statSync(file).isFile());
  const file = files.find((it) => /MIT/.test(basename(it))) ?? files.at(0);
  return `==== ${name} (${license}) ====\n\n${file ? readFileSync(file, "utf8").trim() : ""}\n\n`;
}

const noticeOfNpm = (/** @type {string} */ folder) =>
  noticeOf(folder, JSON.parse(readFileSync(join(folder, "package.json"), "utf8")));

export function writeEngineLicenses() {
  const cargo = (/** @type {string} */ line) => requiredOutput(["cargo", ...line.split(" ")]);
  const linked = cargo(`tree --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`);
  /** @type {{ name: string, version: string, license: string, source: string | null, manifest_path: string }[]} */
  const crates = JSON.parse(
    cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`),
  ).packages;
  const notices = crates
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map((crate) => noticeOf(dirname(crate.manifest_path), crate));
  writeFileSync(ENGINE_LICENSES, `${readFileSync("LICENSE", "utf8")}\n${notices.join("")}`);
}

/** Adds the npm packages that the build has drawn on. @type {import("webpack").WebpackPluginFunction} */
export function writeLicenses({ hooks, webpack: { Compilation, sources } }) {
  /** @type {Set<string>} */
  const folders = new Set();
  hooks.compilation.tap("licenses", (compilation) =>
    compilation.hooks.finishModules.tap("licenses", (modules) => {
      for (const module of modules) {
        const [folder] =
          /.*node_modules.(@[\w.-]+.)?[\w.-]+/.exec(module.nameForCondition() ?? "") ?? [];
        if (folder) folders.add(folder);
      }
    }),
  );
  hooks.thisCompilation.tap("licenses", (compilation) => {
    const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "licenses", stage }, () => {
      const text =
        readFileSync(ENGINE_LICENSES, "utf8") + [...folders].sort().map(noticeOfNpm).join("");
      compilation.emitAsset("licenses.txt", new sources.RawSource(text));
    });
  });
}
