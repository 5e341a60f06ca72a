// `fourfall/engine` in Node, whose fetch cannot read the wasm file.

import { readFile } from "node:fs/promises";
import init from "../pkg/fourfall.js";

export * from "../pkg/fourfall.js";

const WASM = new URL("../pkg/fourfall_bg.wasm", import.meta.url);

/** @type {typeof init} */
export default async (source) => init(source ?? { module_or_path: await readFile(WASM) });
