// What the player has learnt: stars for lessons, and a level for each kind of puzzle.

/** @import { PuzzleKind } from "../../pkg/page.js" */
/** @import { Store } from "./store.js" */

/** Two puzzles that are solved at the first try raise the level by one. */
const STEPS_A_LEVEL = 2;
const LEVELS = 8;

export class Learning {
  #store;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** From 0 to 3. @param {string} lesson */
  starsOf(lesson) {
    return Math.min(3, this.#get(`lesson.${lesson}`));
  }

  /** The best stays. @type {(lesson: string, stars: number) => void} */
  award(lesson, stars) {
    if (stars > this.starsOf(lesson)) this.#store.put("learned", `lesson.${lesson}`, stars);
  }

  /** @param {PuzzleKind} kind */
  levelOf(kind) {
    return Math.min(LEVELS, 1 + Math.floor(this.#get(`skill.${kind}`) / STEPS_A_LEVEL));
  }

  /** The puzzles in a row that were solved without help. */
  get run() {
    return this.#get("run");
  }

  /**
   * Two first tries raise the level, and two that take help or are skipped lower it.
   * @param {PuzzleKind} kind
   * @param {"first" | "later" | "helped"} outcome
   */
  rate(kind, outcome) {
    const level = this.levelOf(kind);
    // The stored skill holds a step toward the next level, and a slip is a step toward the last.
    const before = (this.#get(`skill.${kind}`) % STEPS_A_LEVEL) - this.#get(`slip.${kind}`);
    const steps = before + { first: 1, later: 0, helped: -1 }[outcome];
    const next = Math.max(1, Math.min(LEVELS, level + Math.trunc(steps / STEPS_A_LEVEL)));
    const left = next === level ? Math.sign(steps) : 0;
    this.#store.put("learned", `skill.${kind}`, (next - 1) * STEPS_A_LEVEL + Math.max(0, left));
    this.#store.put("learned", `slip.${kind}`, left < 0 && next > 1 ? 1 : undefined);
    this.#store.put("learned", "run", outcome === "helped" ? 0 : this.run + 1);
  }

  /** @param {string} id */
  #get(id) {
    return this.#store.all("learned").get(id) ?? 0;
  }
}
