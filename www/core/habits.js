// What the notes of many games add up to, and which of their positions to drill next.

/** @import { Cell, Kind, Reason } from "../../pkg/page.js" */
/** @import { Note } from "../store/formats.js" */

/** @typedef {{ kind: Kind, cells: Cell[], presses: number }} Wasted */

/** Each solve in a row halves a position's chance of coming back, this many times at most. */
const MOST_HALVINGS = 5;

/** Adds up counts by their names, the greatest first. @type {(counts: Record<string, number>[]) => [string, number][]} */
function totals(counts) {
  /** @type {Map<string, number>} */
  const sums = new Map();
  for (const [name, count] of counts.flatMap(Object.entries))
    sums.set(name, (sums.get(name) ?? 0) + count);
  return [...sums].sort(([, a], [, b]) => b - a);
}

/** The commonest first. @param {Note[]} notes */
export const reasonsIn = (notes) =>
  /** @type {[Reason, number][]} */ (totals(notes.map(({ reasons }) => reasons)));

/** The most wasteful placement first. @type {(notes: Note[]) => Wasted[]} */
export const wastesIn = (notes) =>
  totals(notes.map(({ wastes }) => wastes)).map(([name, presses]) => ({
    kind: /** @type {Kind} */ (name[0]),
    cells: [1, 3, 5, 7].map((at) => [Number(name[at]), Number(name[at + 1])]),
    presses,
  }));

/** Those of one reason, each with where it is stored. @type {(notes: Map<string, Note>, reason: string) => (Note["positions"][number] & { id: string, place: number })[]} */
export const positionsIn = (notes, reason) =>
  [...notes]
    .flatMap(([id, { positions }]) => positions.map((it, place) => ({ ...it, id, place })))
    .filter((it) => it.reason === reason);

/** @param {{ solved: number }} tried */
export const chanceOf = ({ solved }) => 2 ** -Math.min(solved, MOST_HALVINGS);

/**
 * Draws one by lot, and not `last` again while there is another.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} weightOf
 * @param {T} [last]
 */
export function draw(items, weightOf, last, random = Math.random) {
  const pool = items.length > 1 ? items.filter((item) => item !== last) : items;
  let lot = random() * pool.reduce((sum, item) => sum + weightOf(item), 0);
  for (const item of pool) {
    lot -= weightOf(item);
    if (lot < 0) return item;
  }
  return pool[pool.length - 1];
}
