// How a try at a puzzle has ended, and the ways on from it.

import { Primary, Row } from "../../ui/widgets.jsx";
import { goalName } from "../common/goals.js";
import { Stars, starsCss } from "../common/stars.jsx";

/** @import { Goal, State } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Screen } from "../../ui/screens.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, isSolved: boolean, goal?: Goal, last?: State["lastLock"], mistake?: { piece: number, kind?: string }, stars?: number, note?: string }} data
 * @param {{ retry: Act, undo?: Act, leave: Act, showMe?: Act, share?: Act, next?: { label: string, go: Act } }} actions
 * @returns {Screen}
 */
export function verdictScreen({ t, isSolved, goal, last, mistake, stars: count, note }, actions) {
  const { retry, undo, leave, showMe, share, next } = actions;
  const ways = isSolved ? (
    <>
      {next && <button onClick={retry}>{t("puzzle.again")}</button>}
      {share && <button onClick={share}>{t("copyLink")}</button>}
    </>
  ) : (
    <>
      {undo && goal?.pieces !== 1 && <button onClick={undo}>{t("control.undo")}</button>}
      {showMe && <button onClick={showMe}>{t("puzzle.showMe")}</button>}
      {next && <button onClick={next.go}>{t("puzzle.skip")}</button>}
    </>
  );
  const main =
    isSolved && next ? (
      <Primary t={t} onClick={next.go}>
        {next.label}
      </Primary>
    ) : (
      <Primary t={t} onClick={retry}>
        {t(isSolved ? "puzzle.again" : "control.retry")}
      </Primary>
    );
  const lostAt =
    mistake &&
    t(goal?.aim === "no-holes" ? "puzzle.holeAt" : "puzzle.lostAt", {
      place: mistake.piece,
      kind: mistake.kind ?? "",
    });
  const words = note ?? lostAt ?? (isSolved ? undefined : goal && missOf(t, goal, last));
  return {
    name: "outcome",
    kind: "dialog",
    title: t(isSolved ? "puzzle.solved" : "puzzle.missed"),
    // A miss is often followed by a quick retry, which must not have to wait.
    wait: isSolved ? "won" : undefined,
    back: leave,
    css: [starsCss],
    content: (
      <>
        {!!count && <Stars t={t} count={count} />}
        {words && <p>{words}</p>}
      </>
    ),
    foot: (
      <>
        {main}
        <Row>
          {ways}
          <button onClick={leave}>{t("back")}</button>
        </Row>
      </>
    ),
  };
}

/** Says what went wrong if the last piece shows that, and otherwise restates the goal. @type {(t: Words, goal: Goal, last?: State["lastLock"]) => string} */
function missOf(t, goal, last) {
  const restated = t("puzzle.goalWas", { goal: goalName(t, goal) });
  if (goal.aim === "shape" || goal.aim === "no-holes") return t(`puzzle.missed.${goal.aim}`);
  if (!last) return restated;
  if (!goal.aim.startsWith("t-spin") || last.kind !== "T")
    return `${t("puzzle.lastMissed", { kind: last.kind })} ${restated}`;
  if (last.spin === "none") return `${t("puzzle.missed.none")} ${t("puzzle.otherTurn")}`;
  return `${t(`puzzle.missed.${last.spin}`, { count: last.lines })} ${restated}`;
}
