// Makes a wasm module small. Each setting was chosen by the size after gzip.

import binaryen from "binaryen";

/** @param {Uint8Array} bytes */
export function shrink(bytes) {
  const module = binaryen.readBinary(bytes);
  const { BulkMemory, BulkMemoryOpt, NontrappingFPToInt } = binaryen.Features;
  const features = module.getFeatures() | BulkMemory | BulkMemoryOpt | NontrappingFPToInt;
  module.setFeatures(features);
  emptyUnusedClosures(module);
  optimise(module);
  const names = shortenNames(module);
  putAlikeTogether(module);
  module.runPasses(["strip-producers", "strip-target-features"]);
  return { wasm: module.emitBinary(), names, features };
}

/** @param {binaryen.Module} module */
export const functionsOf = (module) =>
  Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  );

/** @param {binaryen.Module} module */
export const exportsOf = (module) =>
  Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );

/** js-sys leaves a stub in the table for each type of callback that it has. Ours has none. @param {binaryen.Module} module */
function emptyUnusedClosures(module) {
  for (const { name, params, results } of functionsOf(module)) {
    if (!name.startsWith("wasm_bindgen::convert::closures")) continue;
    module.removeFunction(name);
    module.addFunction(name, params, results, [], module.unreachable());
  }
}

/** @param {binaryen.Module} module */
function optimise(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  binaryen.setZeroFilledMemory(true);
  binaryen.setLowMemoryUnused(true);
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  // More inlining saves raw bytes, but costs more once gzipped.
  binaryen.setOneCallerInlineMaxSize(20);
  binaryen.setAlwaysInlineMaxSize(4);
  const reshape = ["flatten", "rereloop"];
  for (const passes of [[], ["gufa", ...reshape], [], reshape, []]) {
    module.runPasses(passes);
    module.optimize();
  }
}

/** Only wasm-bindgen's glue uses these names. Returns the new one for each. @param {binaryen.Module} module */
function shortenNames(module) {
  /** @type {Map<string, string>} */
  const names = new Map();
  /** @param {string} name */
  function shorten(name) {
    const short = `_${names.size.toString(36)}`;
    names.set(name, short);
    return short;
  }
  for (const { name, module: from, base, params, results } of functionsOf(module)) {
    if (!from || !base) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, from, shorten(base), params, results);
  }
  for (const { kind, name, value } of exportsOf(module)) {
    if (kind !== binaryen.ExternalFunction || !name.includes("_")) continue;
    module.removeExport(name);
    module.addFunctionExport(value, shorten(name));
  }
  return names;
}

/** Gzip rewards this. Each function is followed by the one that repeats it most. @param {binaryen.Module} module */
function putAlikeTogether(module) {
  module.runPasses(["reorder-functions-by-name"]);
  const own = functionsOf(module).filter((it) => !it.module);
  const waiting = new Map(own.map((it) => [it, instructionPairs(it.body)]));
  let last = new Set();
  while (waiting.size) {
    const shares = [...waiting.values()].map(
      (pairs) => [...pairs].filter((pair) => last.has(pair)).length / (pairs.size + 1),
    );
    const [next, pairs] = [...waiting][shares.indexOf(Math.max(...shares))];
    waiting.delete(next);
    last = pairs;
    module.removeFunction(next.name);
    module.addFunction(next.name, next.params, next.results, next.vars, next.body);
  }
}

/** @param {binaryen.ExpressionRef} body */
function instructionPairs(body) {
  const text = binaryen.emitText(body).replace(/\$(block|label|shape)\S*|[)\s]/g, "");
  const instructions = text.split("(");
  return new Set(instructions.slice(1).map((it, place) => instructions[place] + it));
}
