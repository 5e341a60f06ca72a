// The one idea that a stage turns on, by which its hint, its tip and its lesson are chosen.

/** @import { Aim, Goal, Measure, Setup } from "../../pkg/page.js" */

/** The lesson that teaches each idea. */
export const LESSON_OF_IDEA = {
  rows: "flat",
  few: "hold",
  dig: "uncover",
  fours: "well",
  chain: "saveTheI",
  cave: "triple",
  tide: "nextHole",
  narrow: "surface",
  combo: "firstCombo",
  perfect: "pair",
  spins: "firstSpin",
  slots: "roof",
  doubles: "roof",
  dark: "surface",
  duel: "well",
  score: "flat",
};

/** @typedef {keyof typeof LESSON_OF_IDEA} Idea */

/** @type {Partial<Record<Aim, Idea>>} */
const IDEA_OF_AIM = {
  dig: "dig",
  pearl: "dig",
  fourfall: "fours",
  "back-to-back": "chain",
  combo: "combo",
  "perfect-clear": "perfect",
  "t-spin": "spins",
  "t-spin-double": "doubles",
  duel: "duel",
};

/** @type {(setup: Setup, goal: Goal) => Idea} */
export function ideaOf({ board, fade, garbage, custom, stars }, { aim, pieces }) {
  const ofAim = IDEA_OF_AIM[aim];
  if (fade && (aim === "lines" || aim === "time")) return "dark";
  // On an empty well, the player has to build the slots.
  if (ofAim === "spins" && !board?.length) return "slots";
  if (ofAim === "chain" && board?.length) return "cave";
  if (ofAim) return ofAim;
  if (garbage) return "tide";
  if (custom?.width) return "narrow";
  if (stars?.by === "score") return "score";
  return pieces ? "few" : "rows";
}

/** @param {Measure} by */
export const isFewerBetter = (by) => by === "pieces" || by === "seconds";

/** @typedef {"tide" | "attacked" | "dark" | "fast"} Twist */

/** From this level on, a piece reaches the floor in under four seconds. */
const FAST_LEVEL = 7;

/** What else makes a stage hard, beside its idea. @type {(setup: Setup, idea: Idea) => Twist[]} */
export function twistsOf({ fade, garbage, seats, level = 1 }, idea) {
  const isAttacked = !!seats?.at(1)?.attack;
  const twists = /** @type {const} */ ([
    garbage ? "tide" : isAttacked && "attacked",
    fade && "dark",
    level >= FAST_LEVEL && "fast",
  ]);
  return twists.flatMap((twist) => (twist && twist !== idea ? twist : []));
}
