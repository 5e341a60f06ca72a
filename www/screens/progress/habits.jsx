// The player's habits over their last games: the commonest reasons for a mistake, and the wasted presses.

import { positionsIn, reasonsIn, wastesIn } from "../../core/habits.js";
import { Chart, datesOf } from "../common/chart.jsx";
import { KINDS } from "../common/pieces.jsx";

export { default as habitsCss } from "./habits.css";

/** @import { Reason } from "../../../pkg/page.js" */
/** @import { Wasted } from "../../core/habits.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Note } from "../../store/formats.js" */

const SHOWN = 5;
const COLUMNS = [...Array(10).keys()];

/**
 * @param {{ t: Words, notes: Map<string, Note>, left: number }} data `left` games are still to be reviewed.
 * @param {{ drill(reason: Reason): unknown, drillFinesse(): unknown }} actions
 */
export function habitsSection({ t, notes, left }, { drill, drillFinesse }) {
  const games = [...notes.values()].reverse();
  const status = left > 0 && <p role="status">{t("habits.working", { count: left })}</p>;
  if (!games.length) return <div class="card">{status || <p>{t("habits.none")}</p>}</div>;
  const reasons = reasonsIn(games).slice(0, SHOWN);
  const wastes = wastesIn(games);
  const habits = reasons.map(([reason, count]) => (
    <div class="habit" key={reason}>
      <span style={{ "--share": count / reasons[0][1] }}>{t(`reason.${reason}`)}</span>
      <small>{t.number(count)}</small>
      {positionsIn(notes, reason).length > 0 && (
        <button
          aria-label={`${t("habits.drill")}: ${t(`reason.${reason}`)}`}
          onClick={() => drill(reason)}
        >
          {t("habits.drill")}
        </button>
      )}
    </div>
  ));
  return (
    <div class="abreast">
      <div class="card stack">
        <h2 class="eyebrow">{t("habits.over", { count: games.length })}</h2>
        {habits.length ? habits : <p>{t("habits.noPattern")}</p>}
        {status}
      </div>
      {wastes.length > 0 && (
        <div class="card stack">
          {heatMap(t, wastes)}
          <div class="habit">
            <span>{worstOf(t, wastes)}</span>
            <button
              aria-label={`${t("habits.drill")}: ${t("habits.wasted")}`}
              onClick={drillFinesse}
            >
              {t("habits.drill")}
            </button>
          </div>
        </div>
      )}
      <Chart
        t={t}
        title={t("review.accuracy")}
        values={games.map(({ accuracy }) => accuracy)}
        nameOf={(accuracy) => t.number(accuracy)}
        ceiling={100}
        marks={datesOf(t, games)}
      />
    </div>
  );
}

/** A piece's column is that of its leftmost cell. @type {(wastes: Wasted[], kind: string, x: number) => number} */
const pressesAt = (wastes, kind, x) =>
  wastes
    .filter((it) => it.kind === kind && it.cells[0][0] === x)
    .reduce((sum, { presses }) => sum + presses, 0);

/** @type {(t: Words, wastes: Wasted[]) => string} */
function worstOf(t, wastes) {
  const [worst] = wastes
    .map(({ kind, cells: [[x]] }) => ({ kind, column: x + 1, count: pressesAt(wastes, kind, x) }))
    .sort((a, b) => b.count - a.count);
  return t("review.wastedOn", worst);
}

/** @type {(t: Words, wastes: Wasted[]) => import("preact").ComponentChild} */
function heatMap(t, wastes) {
  const counts = KINDS.map((kind) => COLUMNS.map((x) => pressesAt(wastes, kind, x)));
  const most = Math.max(...counts.flat());
  const rows = KINDS.map((kind, row) => (
    <tr>
      <th scope="row" data-tile={kind}>
        {kind}
      </th>
      {counts[row].map((count) => (
        <td style={{ "--share": count / most }}>{count ? t.number(count) : ""}</td>
      ))}
    </tr>
  ));
  return (
    <table class="heat">
      <caption class="eyebrow">{t("habits.wasted")}</caption>
      <tbody>
        <tr>
          <td />
          {COLUMNS.map((x) => (
            <th scope="col">{t.number(x + 1)}</th>
          ))}
        </tr>
        {rows}
      </tbody>
    </table>
  );
}
