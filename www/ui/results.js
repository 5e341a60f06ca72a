import { TEXT, count, duration } from "../text.js";
import { h } from "./dom.js";
import { button, facts, primary } from "./widgets.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../../pkg/fourfall.js" */

/**
 * @param {App} app
 * @param {State} state
 */
export const resultsScreen = (app, state) => ({
  name: "results",
  title: state.status === "won" ? TEXT.finished : TEXT.gameOver,
  back: () => app.showMenu(),
  content: [
    h("p", { class: "headline" }, count(state.score)),
    facts([
      [TEXT.lines, count(state.lines)],
      [TEXT.level, count(state.level)],
      [TEXT.time, duration(state.timeMs)],
      [TEXT.pieces, count(state.pieces)],
    ]),
    primary(TEXT.playAgain, () => app.retry()),
    button(TEXT.menu, () => app.showMenu(), "Esc"),
  ],
});
