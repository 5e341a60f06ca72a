// Last touches to what wasm-pack has put in pkg/.

import { readFileSync, rmSync, writeFileSync } from "node:fs";

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) =>
  writeFileSync(file, change(readFileSync(file, "latin1")), "latin1");

export function trimEngine() {
  // wasm-bindgen types the raw wasm exports with `any`.
  rewrite("pkg/fourfall.d.ts", (types) => types.replace(/(?<=: |=> )any\b/g, "unknown"));

  // Each import's name ends in a hash, which gzip cannot shrink. A count of the same length can.
  /** @type {string[]} */
  const names = [];
  /** @param {string} name */
  function counted(name) {
    if (!names.includes(name)) names.push(name);
    return names.indexOf(name).toString(36).padStart(name.length, "_");
  }
  for (const file of ["pkg/fourfall.js", "pkg/fourfall_bg.wasm"])
    rewrite(file, (text) => text.replace(/__wbg_\w+?_[\da-f]{16}/g, counted));

  // npm would obey it, and leave the engine out of the package.
  rmSync("pkg/.gitignore", { force: true });
}
