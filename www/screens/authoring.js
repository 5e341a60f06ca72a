// The editor's fields for a goal, and for the odds of a perfect clear.

import { h } from "preact";
import { wholeNumbers } from "../core/engine.js";
import { field, group, select } from "../ui/forms.js";
import { button, row } from "../ui/widgets.js";
import { goalName } from "./goals.js";

/** @import { Aim } from "../../pkg/fourfall.js" */
/** @import { Authoring } from "../activities/play/authoring.js" */
/** @import { Words } from "../i18n/words.js" */

/**
 * @typedef {object} Choices
 * @property {Aim} [aim]
 * @property {number} lines
 * @property {number} [pieces] With none, the goal may take them all.
 * @property {number} height The rows that the odds are for.
 */

/** @type {Aim[]} */
const AIMS = [
  "lines",
  "fourfall",
  "t-spin-mini",
  "t-spin-single",
  "t-spin-double",
  "t-spin-triple",
  "back-to-back",
  "perfect-clear",
  "dig",
  "no-holes",
  "shape",
];

/** @type {(t: Words, data: Authoring["data"], actions: Authoring["actions"]) => import("preact").ComponentChildren} */
export function authoringGroups(t, data, actions) {
  const { aim, lines, pieces, height, search, finding } = data;
  const { choose, cancel } = actions;
  const upTo = (/** @type {number} */ max) => wholeNumbers({ min: 1, max });
  const aimName = (/** @type {Aim | undefined} */ aim) =>
    !aim ? t("editor.none") : aim === "lines" ? t("editor.someLines") : goalName(t, { aim, lines });
  const countName = (/** @type {number | undefined} */ count) =>
    count ? t.number(count) : t("editor.all");
  /** A search's button becomes its cancel while it runs. @type {(name: "check" | "odds", start: () => unknown) => import("preact").ComponentChildren} */
  const searching = (name, start) => {
    const isRunning = search?.name === name;
    return [
      // Under the button, it could lie beyond the end of a scrolled form.
      h("p", { role: "status" }, finding?.name === name && finding.words),
      button(t(isRunning ? "editor.cancel" : `editor.${name}`), isRunning ? cancel : start),
      isRunning && h("progress", { value: search.share, "aria-label": t("puzzle.thinking") }),
    ];
  };
  return [
    group(
      t("editor.puzzle"),
      field(
        t("editor.goal"),
        select([undefined, ...AIMS], aim, aimName, (aim) => choose({ aim })),
      ),
      aim === "lines" &&
        field(
          t("figure.lines"),
          select(upTo(20), lines, countName, (lines) => choose({ lines })),
        ),
      aim === "shape" && h("p", {}, t("editor.shapeNote")),
      aim && [
        field(
          t("editor.within"),
          select([undefined, ...upTo(20)], pieces, countName, (pieces) => choose({ pieces })),
        ),
        searching("check", actions.check),
        row(
          button(t("editor.tryOut"), actions.tryOut),
          button(t("editor.copyHtml"), actions.copyHtml),
        ),
      ],
    ),
    group(
      t("odds.title"),
      h("p", {}, t("odds.note")),
      field(
        t("odds.rows"),
        select(upTo(6), height, countName, (height) => choose({ height })),
      ),
      searching("odds", actions.countOdds),
    ),
  ];
}
