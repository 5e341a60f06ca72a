// How a try at a puzzle has ended, and the ways on from it.

import { h } from "preact";
import { button, primary, row } from "../ui/widgets.js";
import { goalName } from "./goals.js";
import { stars, starsCss } from "./stars.js";

/** @import { Goal, State } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Screen } from "../ui/screens.js" */
/** @import { Act } from "./dialogs.js" */

/**
 * @param {{ t: Words, isSolved: boolean, goal?: Goal, last: State["lastLock"], stars?: number, note?: string }} data
 * @param {{ retry: Act, undo: Act, leave: Act, showMe?: Act, share?: Act, next?: { label: string, go: Act } }} actions
 * @returns {Screen}
 */
export function verdictScreen({ t, isSolved, goal, last, stars: count, note }, actions) {
  const { retry, undo, leave, showMe, share, next } = actions;
  const ways = isSolved
    ? [next && button(t("puzzle.again"), retry), share && button(t("copyLink"), share)]
    : [
        goal?.pieces !== 1 && button(t("control.undo"), undo),
        showMe && button(t("puzzle.showMe"), showMe),
        next && button(t("puzzle.skip"), next.go),
      ];
  const main =
    isSolved && next
      ? primary(t, next.label, next.go)
      : primary(t, t(isSolved ? "puzzle.again" : "control.retry"), retry);
  const words = isSolved ? note : goal && missOf(t, goal, last);
  return {
    name: "outcome",
    kind: "dialog",
    title: t(isSolved ? "puzzle.solved" : "puzzle.missed"),
    // A miss is often followed by a quick retry, which must not have to wait.
    wait: isSolved ? "won" : undefined,
    back: leave,
    css: [starsCss],
    content: [!!count && stars(t, count), words && h("p", {}, words)],
    foot: [main, row(...ways, button(t("back"), leave))],
  };
}

/** What went wrong, where the last piece shows it. @type {(t: Words, goal: Goal, last: State["lastLock"]) => string} */
function missOf(t, goal, last) {
  const restated = t("puzzle.goalWas", { goal: goalName(t, goal) });
  if (goal.aim === "shape" || goal.aim === "no-holes") return t(`puzzle.missed.${goal.aim}`);
  if (!goal.aim.startsWith("t-spin") || last?.kind !== "T") return restated;
  if (last.spin === "none") return t("puzzle.missed.none");
  return `${t(`puzzle.missed.${last.spin}`, { count: last.lines })} ${restated}`;
}
