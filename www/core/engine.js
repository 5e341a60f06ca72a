// The door to the page's build of the engine. The long searches are in the whole one, behind worker/.

import init, { catalog as readCatalog, planFor, prospectOf } from "../../pkg/page.js";
import { Refusal } from "../i18n/words.js";

export {
  Action,
  Tetris,
  challengeOf,
  dealPattern,
  joinReplay,
  ladder,
  meritOf,
  oddsObstacle,
  protocol,
  readBoard,
  readQueue,
  stages,
  variantsOf,
} from "../../pkg/page.js";

/** @import { Catalog, Choices, Limit, Mode, Ranking, RuleSet, Setup, Standing, Tetris } from "../../pkg/page.js" */

/** A download that takes longer has stalled. */
const LOAD_MS = 45_000;

/** The engine's choices and ranges, once it has loaded. @type {Catalog} */
export let catalog;

/** Every game on a page shares one load. */
export async function loadEngine() {
  await loadWasm(init, new URL("../../pkg/page_bg.wasm", import.meta.url));
  catalog ??= readCatalog();
}

/** A failed or stalled load is tried afresh at the next call. @type {(start: (source: { module_or_path: Request }) => Promise<unknown>, file: URL) => Promise<void>} */
export async function loadWasm(start, file) {
  if (!globalThis.WebAssembly) throw new Refusal("error.needsWasm");
  const signal = AbortSignal.timeout(LOAD_MS);
  await start({ module_or_path: new Request(file, { signal }) }).catch((error) => {
    if (/Timeout|Abort/.test(error.name)) throw new Refusal("error.partMissing");
    const isBlocked = /policy|CSP/i.test(error.message);
    if (error instanceof WebAssembly.CompileError && isBlocked)
      throw new Refusal("error.needsPolicy");
    throw error;
  });
}

/**
 * @template {{ name: string }} Entry
 * @param {Entry[]} entries
 * @param {string} wanted
 */
const named = (entries, wanted) =>
  /** @type {Entry} */ (entries.find(({ name }) => name === wanted));

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** @param {RuleSet} rules */
export const ruleSet = (rules) => named(catalog.ruleSets, rules);

/** @param {Mode} mode */
export const modeOf = (mode) => named(catalog.menu, mode);

/** What games are compared by. A named setup may have its own. @param {{ mode: Mode, ranking?: Ranking }} game */
export const rankingOf = ({ mode, ranking }) => ranking ?? modeOf(mode).ranking ?? "score";

/** @param {string} option */
export const limitOf = (option) => named(catalog.limits, option);

/** @param {Pick<Limit, "min" | "max">} limit */
export const wholeNumbers = ({ min, max }) =>
  Array.from({ length: max - min + 1 }, (_, n) => min + n);

/** @param {Standing} standing */
export const tableIn = (standing) => ("table" in standing ? standing.table : undefined);

/** The game that a menu's choices come to. @param {Choices} choices */
export const setupFor = (choices) => ({
  ...planFor(choices).options,
  mode: choices.mode ?? "endless",
});

/** The table of records that a game on this setup can enter. @param {Setup} setup */
export const tableOf = (setup) => tableIn(prospectOf({ options: setup }));

/** Whether changed rules are what keeps a game out of the records. @param {Standing} prospect */
export const isBarredByRules = (prospect) =>
  "unranked" in prospect && prospect.unranked === "rules";

/** Whether a setup changes its rule set by enough to cost it its records. @param {Setup} setup */
export const isCustom = (setup) => isBarredByRules(prospectOf({ options: setup }));

/**
 * Reads something from a game that is needed for nothing else.
 * @template T
 * @param {Tetris} tetris
 * @param {(tetris: Tetris) => T} read
 */
export function consume(tetris, read) {
  try {
    return read(tetris);
  } finally {
    tetris.free();
  }
}
