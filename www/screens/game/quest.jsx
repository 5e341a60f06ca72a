// A stage's goal, above the well, and the few words that explain it while its first pieces fall.

import { isFewerBetter } from "../../core/ideas.js";
import { listed } from "../common/figures.js";
import { goalName, leftWords } from "../common/goals.js";
import { KeyLine } from "../common/key-line.jsx";
import { Stars, starsCss } from "../common/stars.jsx";
import css from "./quest.css";

/** @import { Chase, Measure, Verdict } from "../../../pkg/page.js" */
/** @import { Idea, Twist } from "../../core/ideas.js" */
/** @import { Words } from "../../i18n/words.js" */

/** The words in the well stay for this many pieces, or until a clear needs their place. */
const BRIEFED_PIECES = 3;
/** Once only the first star is left to win, the words come back this often. */
const REMINDER_PIECES = 15;
/** A goal of more steps than this has a plain bar. */
const MOST_SEGMENTS = 16;

/**
 * @param {object} data
 * @param {Words} data.t
 * @param {Verdict} data.verdict
 * @param {number[]} [data.left] What is left of the goal, and its whole size.
 * @param {number} data.pieces
 * @param {boolean} data.hasClear
 * @param {boolean} data.hasRoom Neither the stack nor the name of a clear is where a reminder goes.
 * @param {boolean} data.hasBegun
 * @param {Measure} data.by
 * @param {Idea} data.idea
 * @param {Twist[]} data.twists
 * @param {Omit<Parameters<typeof KeyLine>[0], "t">} [data.keys]
 */
export function questOf({
  t,
  verdict,
  left: [left, whole] = [],
  pieces,
  hasClear,
  hasRoom,
  hasBegun,
  by,
  idea,
  twists,
  keys,
}) {
  const { goal, chase, figure, piecesLeft, status } = verdict;
  const toGo = listed(
    leftWords(t, goal, left),
    goal.pieces && t("puzzle.piecesLeft", { count: piecesLeft }),
  );
  // Lines and points only grow, so with no star left to chase, all three are there for the winning.
  const hasAll = !isFewerBetter(by);
  const isStuck = !chase && !hasAll && status === "playing";
  // A duel needs no reminder, and has no time for reading.
  const isBriefed =
    isStuck && goal.aim !== "duel"
      ? hasRoom && pieces % REMINDER_PIECES < BRIEFED_PIECES
      : pieces < BRIEFED_PIECES && !hasClear;
  const bar = {
    "--done": Math.max(0, 1 - left / whole),
    "--segments": whole > MOST_SEGMENTS ? 1 : whole,
  };
  return {
    css: starsCss + css,
    around: (
      <div class="quest">
        <div>
          <b>{goalName(t, goal)}</b>
          <span>{toGo}</span>
        </div>
        <div>
          <i style={bar} hidden={!whole} />
          <small>
            {status === "playing" && <Stars t={t} count={isStuck ? 1 : (chase?.stars ?? 3)} />}
            {isStuck && t("quest.finish")}
            {status === "playing" && chase && chaseWords(t, by, chase, figure)}
          </small>
        </div>
      </div>
    ),
    under: isBriefed && (
      <div class="brief">
        {[idea, ...twists].map((it) => (
          <p>{t(`idea.${it}`)}</p>
        ))}
        {!hasBegun && <small>{t("quest.begin")}</small>}
        {keys && <KeyLine t={t} {...keys} />}
      </div>
    ),
  };
}

/**
 * What the star in sight takes. The count stops at 1, because a mark's own second is still in time.
 * @type {(t: Words, by: Measure, chase: Chase, figure: number) => string}
 */
const chaseWords = (t, by, { mark }, figure) =>
  t(`quest.chase.${by}`, { count: Math.max(1, mark - figure) });
