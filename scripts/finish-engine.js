// Last touches to what wasm-pack has put in pkg/.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { ENGINE_LICENSES, engineLicenses } from "./licenses.js";
import { shrink } from "./shrink-wasm.js";
import { ATTACH, split } from "./split-wasm.js";

/** @type {(file: string, change: (text: string) => string) => void} */
const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

const built = readFileSync("pkg/fourfall_bg.wasm");
const shrunk = shrink(built);
writeFileSync("pkg/fourfall_bg.wasm", shrunk.wasm);
for (const file of ["pkg/fourfall.js", "pkg/fourfall.d.ts", "pkg/fourfall_bg.wasm.d.ts"])
  rewrite(file, (text) => text.replace(/\w+/g, (word) => shrunk.names.get(word) ?? word));

// A program that imports the engine gets it whole. The page takes it in two parts.
const { first, searches } = split(built, shrunk);
mkdirSync("pkg/parts", { recursive: true });
writeFileSync("pkg/parts/fourfall_bg.wasm", first);
writeFileSync("pkg/parts/searches.wasm", searches);
rewrite("pkg/fourfall.js", (glue) => glue + ATTACH.code);
rewrite("pkg/fourfall.d.ts", (types) => types + ATTACH.type);

// wasm-bindgen types the raw wasm exports with `any`.
rewrite("pkg/fourfall.d.ts", (types) => types.replace(/(?<=: |=> )any\b/g, "unknown"));

writeFileSync(ENGINE_LICENSES, engineLicenses());

// npm would obey it, and leave the engine out of the package.
rmSync("pkg/.gitignore", { force: true });
