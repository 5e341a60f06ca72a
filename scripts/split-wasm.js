// Cuts one wasm module in two, so that the page need not fetch the searches before the first move.
//
// The second part has the functions that only the entry points below can reach. It runs on the
// first part's memory and calls its functions, so there is still one engine and one `Tetris`.

import binaryen from "binaryen";
import { exportsOf, functionsOf } from "./shrink-wasm.js";

/** The page reaches these only after `loadSearches()`: exports, and functions that a pointer calls. */
const LATER_EXPORTS =
  /^(perfectClear|dealPattern|generatePuzzle|openerPuzzle|(__wbg_)?(study|protocolbot)_|tetris_(fromPuzzle|verdict|solution|review|placements|suggest|ponder|hint|playOpponent)$)/;
const LATER_CALLBACKS = /Pilot>::run::|^fourfall::(bot::(search|placements)|study)::/;

/** What the glue gains, to join the second part to the first. */
export const ATTACH = {
  code: `
export async function attach(module) {
    wasm = { ...wasm, ...(await WebAssembly.instantiate(module, { _: wasm })).exports };
}
`,
  type: `
/** For \`<fourfall-game>\`, which loads the engine in two parts. */
export function attach(module: WebAssembly.Module): Promise<void>;
`,
};

/**
 * @param {Uint8Array} built The module while its functions still had their names.
 * @param {ReturnType<typeof import("./shrink-wasm.js").shrink>} shrunk
 */
export function split(built, { wasm, names, features }) {
  const [first, searches] = [binaryen.readBinary(wasm), binaryen.readBinary(wasm)];
  for (const module of [first, searches]) module.setFeatures(features);
  const longNames = new Map([...names].map(([long, short]) => [short, long]));
  for (const { name } of exportsOf(first))
    (LATER_EXPORTS.test(longNames.get(name) ?? name) ? first : searches).removeExport(name);
  const callbacks = callbacksOf(binaryen.readBinary(built)).data;
  shareCallbacks(first, searches, (slot) => LATER_CALLBACKS.test(callbacks[slot]));
  shareState(first, searches);
  shareFunctions(first, searches);
  if (!first.validate() || !searches.validate()) throw new Error("The wasm could not be split.");
  return { first: first.emitBinary(), searches: searches.emitBinary() };
}

/** @param {binaryen.Module} module */
const callbacksOf = (module) => binaryen.getElementSegmentInfo(module.getElementSegmentByIndex(0));

/** The second part fills in its own slots of the table. @type {(first: binaryen.Module, searches: binaryen.Module, isLater: (slot: number) => boolean) => void} */
function shareCallbacks(first, searches, isLater) {
  const { name, table, offset, data } = callbacksOf(first);
  const start = Number(Object(binaryen.getExpressionInfo(offset)).value);
  for (const module of [first, searches]) module.removeElementSegment(name);
  first.addFunction("absent", binaryen.none, binaryen.none, [], first.unreachable());
  const present = data.map((callback, slot) => (isLater(slot) ? "absent" : callback));
  first.addActiveElementSegment(table, name, present, offset);
  for (const [slot, callback] of data.entries()) {
    if (isLater(slot))
      searches.addActiveElementSegment(
        table,
        `${slot}`,
        [callback],
        searches.i32.const(start + slot),
      );
  }
}

/** @type {(first: binaryen.Module, searches: binaryen.Module) => void} */
function shareState(first, searches) {
  searches.addMemoryImport("0", "_", "memory");
  searches.runPasses(["remove-memory-init"]);
  for (let place = 0; place < first.getNumGlobals(); place++) {
    const { name, type, mutable } = binaryen.getGlobalInfo(first.getGlobalByIndex(place));
    first.addGlobalExport(name, `g${place}`);
    searches.removeGlobal(name);
    searches.addGlobalImport(name, "_", `g${place}`, type, mutable);
  }
  for (let place = 0; place < first.getNumTables(); place++) {
    const { name } = binaryen.getTableInfo(first.getTableByIndex(place));
    first.addTableExport(name, `t${place}`);
    searches.addTableImport(name, "_", `t${place}`);
  }
}

/** Whatever the first part still needs stays there, and the second imports it. @type {(first: binaryen.Module, searches: binaryen.Module) => void} */
function shareFunctions(first, searches) {
  const own = new Set(functionsOf(searches).map(({ name }) => name));
  // The browser's functions stay too, since the glue hands them to the first part alone.
  for (const { name, module } of functionsOf(first))
    if (module) first.addFunctionExport(name, `i${name}`);
  first.runPasses(["remove-unused-module-elements"]);
  for (const { name, params, results } of functionsOf(first).filter((it) => own.has(it.name))) {
    first.removeExport(`i${name}`);
    searches.removeFunction(name);
    searches.addFunctionImport(name, "_", name, params, results);
  }
  searches.runPasses(["remove-unused-module-elements"]);
  const imports = functionsOf(searches).filter((it) => it.module);
  for (const [place, { name, params, results }] of imports.entries()) {
    first.addFunctionExport(name, String(place));
    searches.removeFunction(name);
    searches.addFunctionImport(name, "_", String(place), params, results);
  }
}
