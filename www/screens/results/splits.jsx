// Where the time of a race went: its splits against the best game, its slowest pieces, and the averages.

import { averageOf } from "../../core/tables.js";
import { listed } from "../common/figures.js";

export { default as splitsCss } from "./splits.css";

/** @import { Splits } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

/** A smaller loss in one part is not worth a word. */
const LEAST_LOSS_MS = 100;

/**
 * @param {object} props
 * @param {Words} props.t
 * @param {Splits} props.own
 * @param {Splits} [props.best] Those of the best other game.
 * @param {number[]} props.times Of the finished games up to this one, the earliest first.
 */
export function SplitsCard({ t, own, best, times }) {
  const seconds = (/** @type {number} */ ms) => t.number(Math.abs(ms) / 1000, 2);
  const gaps = best
    ? own.splits.map(({ timeMs }, part) => timeMs - (best.splits[part]?.timeMs ?? timeMs))
    : [];
  const rows = own.splits.map(({ done, timeMs }, part) => (
    <tr>
      <th scope="row">{t.number(done)}</th>
      <td>{t.clock(timeMs)}</td>
      {best && (
        <td class={gaps[part] > 0 ? "slower" : "ahead"}>
          {(gaps[part] > 0 ? "+" : "−") + seconds(gaps[part])}
        </td>
      )}
    </tr>
  ));
  const losses = gaps.map((gap, part) => gap - (gaps[part - 1] ?? 0));
  const worst = losses.indexOf(Math.max(...losses));
  const from = own.splits[worst - 1]?.done ?? 0;
  const to = own.splits[worst]?.done;
  const averages = [5, 12].map((count) => {
    const average = averageOf(times, count);
    return average !== undefined && t("splits.average", { count, time: t.clock(average) });
  });
  const slowest = own.slowest.map(({ piece, kind, tookMs }) =>
    t("splits.piece", { place: piece + 1, kind, seconds: seconds(tookMs) }),
  );
  return (
    <div class="card splits">
      {rows.length > 0 && (
        <table>
          <caption class="eyebrow">{t(best ? "splits.againstBest" : "splits.title")}</caption>
          <tbody>{rows}</tbody>
        </table>
      )}
      {losses[worst] >= LEAST_LOSS_MS && (
        <p>{t("splits.lost", { seconds: seconds(losses[worst]), from, to })}</p>
      )}
      <p>{t("splits.slowest", { pieces: slowest.join(t("comma")) })}</p>
      {averages.some(Boolean) && <b>{listed(...averages)}</b>}
    </div>
  );
}
