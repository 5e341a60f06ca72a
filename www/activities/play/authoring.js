// What the editor offers an author: a goal that is checked and passed on, and the odds of a perfect clear.

import { Tetris, consume, limitOf, oddsObstacle, readQueue } from "../../core/engine.js";
import { patternText } from "../../core/links.js";
import { Refusal } from "../../i18n/words.js";
import { sharing } from "../../screens/common/sharing.jsx";
import { thinkOnce } from "../../worker/thinker.js";

/** @import { Puzzle } from "../../../pkg/page.js" */
/** @import { Choices } from "../../screens/editor/authoring.jsx" */
/** @import { Draft } from "../../screens/editor/editor.jsx" */
/** @import { CoachKit } from "./coach.js" */

/** A whole bag in any order. */
const MOST_CHECKED = 5040;
/** The check has found that the goal cannot be met, and has put why into words. */
const UNSOLVABLE = new Error("The goal cannot be met.");

/** @param {unknown} error */
function ignoreUnsolvable(error) {
  if (error !== UNSOLVABLE) throw error;
}

export class Authoring {
  /** The search that is running, if any. @type {{ name: "check" | "odds", share?: number, secondsLeft?: number, life: AbortController } | undefined} */
  #search;
  /** What a search has said, and of which position and choices. @type {{ name: string, words: string, about: string, failing?: string[] } | undefined} */
  #finding;
  #source;
  #kit;
  #signal;

  /**
   * @param {{ choices: Choices, keep(): void, draft(): Draft, dealt(): Draft, pattern(): string | undefined, attempt(work: () => unknown): unknown }} source `dealt` has a plain queue, and throws if the draft is bad.
   * @param {CoachKit} kit
   * @param {AbortSignal} signal
   */
  constructor(source, kit, signal) {
    this.choices = source.choices;
    this.#source = source;
    this.#kit = kit;
    this.#signal = signal;
    const share = sharing(kit);
    /** `use` begins within the press, as the clipboard needs. `solved` rejects if the check fails. @param {(puzzle: Puzzle, replay: string, solved: Promise<void>) => Promise<unknown>} use */
    const checking = (use) => () =>
      source.attempt(async () => {
        const puzzle = this.#puzzle();
        const replay = consume(Tetris.fromPuzzle(puzzle), (tetris) => tetris.replay());
        const pattern = source.pattern();
        const check = pattern ? this.#checkAll(puzzle, pattern) : this.#check(replay);
        const solved = check.then((isSolvable) => {
          if (!isSolvable) throw UNSOLVABLE;
        });
        await use(puzzle, replay, solved).catch((error) => {
          ignoreUnsolvable(error);
          // On a phone, the part of the form that has the finding may be out of sight.
          kit.messages.tell(this.#finding?.words);
        });
      });
    this.actions = {
      choose: (/** @type {Partial<Choices>} */ changes) => {
        this.choices = { ...this.choices, ...changes };
        source.keep();
        this.cancel();
      },
      check: checking((_, __, solved) => solved.catch(ignoreUnsolvable)),
      tryOut: checking((_, replay, solved) =>
        solved.then(() => kit.go({ name: "sharedPuzzle", replay, pattern: source.pattern() })),
      ),
      copyPuzzle: checking((_, replay, solved) =>
        share.link(replay, "puzzle", patternText(source.pattern()), solved),
      ),
      copyHtml: checking((puzzle, _, solved) => {
        const html = embeddingOf({ ...puzzle, queue: source.pattern() ?? puzzle.queue });
        return share.text(
          solved.then(() => html),
          kit.t("editor.htmlCopied"),
        );
      }),
      countOdds: () => source.attempt(() => this.#countOdds()),
      copyFailing: () => share.text(this.#finding?.failing?.join("\n") ?? ""),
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
    const { board, queue, hold } = this.#source.dealt();
    const { aim, lines, pieces } = this.choices;
    if (!aim) throw new Refusal("error.noGoal");
    const most = limitOf("puzzleQueue").max;
    if (queue.length > most) throw new Refusal("error.queueTooLong", { most });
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

  /** Returns whether any of a pattern's queues may meet the goal. @type {(puzzle: Puzzle, pattern: string) => Promise<boolean>} */
  async #checkAll(puzzle, pattern) {
    const { t } = this.#kit;
    const read = readQueue(pattern);
    const total = read.is === "pattern" ? read.queues : 1;
    if (total > MOST_CHECKED) throw new Refusal("editor.tooManyQueues", { most: MOST_CHECKED });
    const { isPossible } = await this.#run(
      "check",
      (signal) => thinkOnce("everyQueue", { puzzle, pattern, total }, signal, this.#follower()),
      ({ failing, isPossible, isUndecided }) => {
        if (!isPossible) return t("editor.unsolvable");
        if (isUndecided) return t("editor.undecided");
        return failing
          ? t("editor.someFail", { queue: failing })
          : t("editor.allSolvable", { total });
      },
    );
    return isPossible;
  }

  async #countOdds() {
    const { t } = this.#kit;
    const { board, queue, hold } = this.#source.draft();
    if (!queue.trim()) throw new Refusal("odds.note");
    // This names a fault in the queue as the rest of the form does.
    this.#source.dealt();
    const request = { board, lines: this.choices.height, pattern: queue, held: hold };
    const count = async (/** @type {AbortSignal} */ signal) => {
      const obstacle = oddsObstacle(request);
      if (obstacle) throw new Refusal(`odds.${obstacle.is}`, { count: 0, ...obstacle });
      return thinkOnce("odds", request, signal, this.#follower());
    };
    const { failing } = await this.#run(
      "odds",
      (signal) => count(signal).catch(throwAsLimit),
      ({ solved, total }) =>
        t("odds.result", { solved, total, percent: t.number((100 * solved) / total, 2) }),
    );
    this.#finding &&= { ...this.#finding, failing };
    this.#kit.screens.refresh();
  }

  /** Shows how far the search is, and what its pace so far says of the time left. */
  #follower() {
    const began = performance.now();
    let shownAt = began;
    return (/** @type {number} */ share) => {
      const now = performance.now();
      if (!this.#search || !share || now - shownAt < 250) return;
      shownAt = now;
      Object.assign(this.#search, { share, secondsLeft: ((now - began) / 1000) * (1 / share - 1) });
      this.#kit.screens.refresh();
    };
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
    const life = new AbortController();
    const about = this.#subject;
    this.#signal.addEventListener("abort", () => life.abort(), { signal: life.signal });
    this.#search = { name, life };
    this.#finding = undefined;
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
function throwAsLimit(error) {
  throw error.code === "invalid-option" ? new Refusal("odds.limit") : error;
}

/** The HTML that shows a puzzle on any page. @param {Puzzle} puzzle */
function embeddingOf({ board = [], queue, hold, goal }) {
  const given = Object.entries({ board: board.join("/"), queue, hold, goal });
  // A pattern's comment can hold anything.
  const quoted = (/** @type {string} */ text) =>
    text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const attributes = given.flatMap(([name, value]) => (value ? ` ${name}="${quoted(value)}"` : []));
  // Every part of the shell lies in one folder with the script that a page loads.
  const script = new URL(/* webpackIgnore: true */ "fourfall.js", import.meta.url);
  return `<script type="module" src="${script}"></script>\n<fourfall-diagram${attributes.join("")}></fourfall-diagram>`;
}
