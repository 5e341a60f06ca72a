// Reads a gamepad as the codes that bindings name: its buttons' numbers, and the ways its axes lean.

/** The standard mapping's numbers. */
export const PAD = {
  a: "0",
  b: "1",
  lb: "4",
  rb: "5",
  start: "9",
  up: "12",
  down: "13",
  left: "14",
  right: "15",
};

/** How far a stick leans to press and to release. The gap between them stops it from fluttering. */
const STICK = { press: 0.6, release: 0.35 };

/** A hat goes round from up, at −1, to up and left, at 1. At rest it reads more than 1. */
const HAT = "up,up right,right,down right,down,down left,left,up left".split(",");

/** The axes known to be hats, because they have read more than 1. @type {Set<string>} */
const hats = new Set();

/**
 * @param {Gamepad} pad
 * @param {{ has(code: string): boolean }} wasDown
 */
export function codesDown({ id, buttons, axes }, wasDown) {
  const leanings = axes.flatMap((lean, axis) => {
    if (lean > 1.1) hats.add(`${id} ${axis}`);
    if (hats.has(`${id} ${axis}`)) {
      const ways = HAT[Math.round((lean + 1) * 3.5)]?.split(" ") ?? [];
      return ways.map((way) => PAD[/** @type {keyof typeof PAD} */ (way)]);
    }
    const stick = lean < 0 ? ["StickLeft", "StickUp"] : ["StickRight", "StickDown"];
    const code = stick[axis] ?? `Axis${axis}${lean < 0 ? "−" : "+"}`;
    return Math.abs(lean) > STICK[wasDown.has(code) ? "release" : "press"] ? code : [];
  });
  return [...buttons.flatMap(({ pressed }, index) => (pressed ? String(index) : [])), ...leanings];
}
