// The coach's tools and advice above the well, and its outline on the canvas.

import css from "./coaching.css";
import { UNTABBED } from "./hud.jsx";

/** @import { Cell } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Control } from "../../input/bindings.js" */

/** Whether a perfect clear can be made: in so many pieces, not at all, not known yet, or too hard to tell. @typedef {number | "none" | "unknown" | "undecided"} Prospect */

/**
 * @param {{ t: Words, tools: Control[], words?: string, cells?: Cell[], prospect?: Prospect }} data
 * @param {{ obey(tool: Control): unknown, showClear(): unknown }} actions
 */
export function coachingOf({ t, tools, words, cells, prospect }, { obey, showClear }) {
  const buttons = tools.map((tool) => (
    <button {...UNTABBED} onClick={() => obey(tool)}>
      {t(`control.${tool}`)}
    </button>
  ));
  const isThere = typeof prospect === "number";
  const clear = prospect && (
    <button {...UNTABBED} class="clear" aria-disabled={!isThere} onClick={showClear}>
      {isThere ? t("coach.clear", { count: prospect }) : t(`coach.clear.${prospect}`)}
    </button>
  );
  return {
    css,
    over: outlineOf(cells),
    around: (
      <div class="coach">
        {buttons}
        {clear}
        <p class="advice" role="status">
          {words}
        </p>
      </div>
    ),
  };
}

/** Marks cells of the well. @param {Cell[]} [cells] */
export const outlineOf = (cells) => (
  <div class="outline">
    {cells?.map(([x, y]) => (
      <i style={{ translate: `${x * 100}% ${-y * 100}%` }} />
    ))}
  </div>
);
