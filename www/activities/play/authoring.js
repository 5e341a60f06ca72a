// What the editor offers an author: a goal that is checked and passed on, and the odds of a perfect clear.

import { Tetris, consume } from "../../core/engine.js";
import { Refusal } from "../../i18n/words.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { thinkOnce } from "../../worker/thinker.js";

/** @import { Puzzle } from "../../../pkg/fourfall.js" */
/** @import { Choices } from "../../screens/editor/authoring.jsx" */
/** @import { Draft } from "../../screens/editor/editor.jsx" */
/** @import { CoachKit } from "./coach.js" */

export class Authoring {
  /** The search that is running, if any. @type {{ name: "check" | "odds", share?: number, life: AbortController } | undefined} */
  #search;
  /** What a search has said, and of which position and choices. @type {{ name: string, words: string, about: string } | undefined} */
  #finding;
  #source;
  #kit;
  #signal;

  /**
   * @param {{ choices?: Choices, keep(): void, draft(): Draft, dealt(): Draft, attempt(work: () => unknown): unknown }} source `dealt` has a plain queue, and throws if the draft is bad.
   * @param {CoachKit} kit
   * @param {AbortSignal} signal
   */
  constructor(source, kit, signal) {
    /** @type {Choices} */
    this.choices = source.choices ?? { lines: 1, height: 4 };
    this.#source = source;
    this.#kit = kit;
    this.#signal = signal;
    const share = sharing(kit);
    /** @param {(puzzle: Puzzle, replay: string) => unknown} use */
    const ifSolvable = (use) => () =>
      source.attempt(async () => {
        const puzzle = this.#puzzle();
        const replay = consume(Tetris.fromPuzzle(puzzle), (tetris) => tetris.replay());
        if (await this.#check(replay)) await use(puzzle, replay);
      });
    this.actions = {
      choose: (/** @type {Partial<Choices>} */ changes) => {
        this.choices = { ...this.choices, ...changes };
        source.keep();
        this.cancel();
      },
      check: ifSolvable(() => {}),
      tryOut: ifSolvable((_, replay) => kit.go({ name: "sharedPuzzle", replay })),
      copyPuzzle: ifSolvable((_, replay) => share.link(replay, "puzzle")),
      copyHtml: ifSolvable((puzzle) => share.text(embeddingOf(puzzle))),
      countOdds: () => source.attempt(() => this.#countOdds()),
      cancel: () => this.cancel(),
    };
  }

  get data() {
    const finding = this.#finding?.about === this.#subject ? this.#finding : undefined;
    return { ...this.choices, search: this.#search, finding };
  }

  cancel() {
    this.#search?.life.abort();
    this.#search = undefined;
    this.#kit.screens.refresh();
  }

  get #subject() {
    return JSON.stringify([this.#source.draft(), this.choices]);
  }

  /** Of a shape, the grey cells are there from the start, and the coloured ones are to be built. @returns {Puzzle} */
  #puzzle() {
    const [{ board, queue, hold }, { aim, lines, pieces }] = [this.#source.dealt(), this.choices];
    if (!aim) throw new Refusal("error.noGoal");
    if (aim === "shape" && !/[^.X]/.test(board.join(""))) throw new Refusal("error.noShape");
    const value = { lines, shape: board.join("/") }[String(aim)];
    const goal = [aim, value, pieces && `in ${pieces}`].filter(Boolean).join(" ");
    const start = aim === "shape" ? board.map((row) => row.replace(/[^X]/g, ".")) : board;
    const top = start.findIndex((row) => /[^.]/.test(row));
    return { board: top < 0 ? [] : start.slice(top), queue, hold, goal };
  }

  /** Returns whether the goal may be met. One that is too large to search is given the benefit of the doubt. @param {string} replay */
  async #check(replay) {
    const { t } = this.#kit;
    const { steps, isCertain } = await this.#run(
      "check",
      (signal) => thinkOnce("solution", replay, signal),
      ({ steps, isCertain }) =>
        steps
          ? t("editor.solvable", { count: steps.length })
          : t(isCertain ? "editor.unsolvable" : "editor.undecided"),
    );
    return !!steps || !isCertain;
  }

  #countOdds() {
    const [{ t, screens }, { board, queue, hold }] = [this.#kit, this.#source.draft()];
    if (!queue.trim()) throw new Refusal("odds.note");
    // This names a fault in the queue as the rest of the form does.
    this.#source.dealt();
    // A held piece gives the same choices as one that stands first in the queue.
    const request = { board, lines: this.choices.height, pattern: (hold ?? "") + queue };
    const follow = (/** @type {number} */ share) => {
      if (this.#search && share >= (this.#search.share ?? 0) + 0.01) this.#search.share = share;
      if (this.#search?.share === share) screens.refresh();
    };
    return this.#run(
      "odds",
      (signal) => thinkOnce("odds", request, signal, follow).catch(asLimit),
      ({ solved, total }) =>
        t("odds.result", { solved, total, percent: t.number((100 * solved) / total, 2) }),
    );
  }

  /**
   * Never settles if it is cancelled.
   * @template Found
   * @param {"check" | "odds"} name
   * @param {(signal: AbortSignal) => Promise<Found>} search
   * @param {(found: Found) => string} wordsFor
   */
  async #run(name, search, wordsFor) {
    this.cancel();
    const [life, about] = [new AbortController(), this.#subject];
    this.#signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    [this.#search, this.#finding] = [{ name, life }, undefined];
    this.#kit.screens.refresh();
    try {
      const found = await search(life.signal);
      this.#finding = { name, words: wordsFor(found), about };
      return found;
    } finally {
      this.cancel();
    }
  }
}

/** The form has checked all else, so what the engine still refuses is past a limit. @param {{ code?: string }} error @returns {never} */
function asLimit(error) {
  throw error.code === "invalid-option" ? new Refusal("odds.limit") : error;
}

/** The HTML that shows a puzzle on any page. None of its text needs escaping. @param {Puzzle} puzzle */
function embeddingOf({ board = [], queue, hold, goal }) {
  const given = Object.entries({ board: board.join("/"), queue, hold, goal });
  const attributes = given.flatMap(([name, value]) => (value ? ` ${name}="${value}"` : []));
  // Every part of the shell lies in one folder with the script that a page loads.
  const script = new URL(/* webpackIgnore: true */ "fourfall.js", import.meta.url);
  return `<script type="module" src="${script}"></script>\n<fourfall-diagram${attributes.join("")}></fourfall-diagram>`;
}
