// Last touches to what wasm-pack has put in pkg/.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { shrink } from "./shrink-wasm.js";

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

const { wasm, names } = shrink(readFileSync("pkg/fourfall_bg.wasm"));
writeFileSync("pkg/fourfall_bg.wasm", wasm);
for (const file of ["pkg/fourfall.js", "pkg/fourfall.d.ts", "pkg/fourfall_bg.wasm.d.ts"])
  rewrite(file, (text) => text.replace(/\w+/g, (word) => names.get(word) ?? word));

// wasm-bindgen types the raw wasm exports with `any`.
rewrite("pkg/fourfall.d.ts", (types) => types.replace(/(?<=: |=> )any\b/g, "unknown"));

// npm would obey it, and leave the engine out of the package.
rmSync("pkg/.gitignore", { force: true });
