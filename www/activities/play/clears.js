// Keeps track of whether a practice game can still be cleared perfectly.

/** @import { Tetris } from "../../../pkg/page.js" */
/** @import { Prospect } from "../../screens/game/coaching.jsx" */
/** @import { Hints } from "./hints.js" */

export class Clears {
  /** @type {Prospect} */
  prospect = "unknown";
  /** The position that `prospect` is about, or is being worked out for. */
  #position = "";
  #isSearching = false;
  #tetris;
  #hints;
  #redraw;

  /**
   * @param {Tetris} tetris
   * @param {Hints} hints
   * @param {() => void} redraw
   */
  constructor(tetris, hints, redraw) {
    this.#tetris = tetris;
    this.#hints = hints;
    this.#redraw = redraw;
  }

  /** Looks again if the position has changed. One search runs at a time, and only the last counts. */
  follow() {
    const { board, hold, canHold } = this.#tetris.state();
    const position = String([board, hold, canHold, this.#tetris.upcoming()]);
    if (position === this.#position) return;
    this.#position = position;
    this.prospect = "unknown";
    if (!this.#isSearching) this.#search();
  }

  async #search() {
    this.#isSearching = true;
    for (let searched; searched !== this.#position;) {
      searched = this.#position;
      // Without the solver, practice goes on as it is.
      const found = await this.#hints.solve(this.#tetris.replay()).catch(() => undefined);
      if (this.#hints.isGameGone) return;
      if (found && searched === this.#position)
        this.prospect = found.steps?.length ?? (found.isCertain ? "none" : "undecided");
    }
    this.#isSearching = false;
    this.#redraw();
  }
}
