// A challenge's standings, and the results that were left out of them.

import { listed, titleOf } from "../common/figures.js";
import { aimName } from "../drills/about.js";
import { markOf } from "../common/sides.js";

export { default as tableCss } from "./table.css";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Row, Standings } from "../../core/challenges.js" */

/** @param {{ t: Words, setup: Plan["setup"], standings: Standings, tools?(row: Row): ComponentChild }} props */
export function StandingsTable({ t, setup, standings: { rows, leftOut }, tools }) {
  const lines = rows.map((row) => (
    <li key={row.replay} value={row.place} data-place={row.place}>
      <i>{t.number(row.place)}</i>
      <bdi>{row.name}</bdi>
      <b>{markOf(t, setup, row)}</b>
      {tools && <span>{tools(row)}</span>}
    </li>
  ));
  const causes = leftOut.map(({ name, cause }) => (
    <li>
      <bdi>{name || t("challenge.nameless")}</bdi> <small>{t.error(cause)}</small>
    </li>
  ));
  return (
    <>
      {rows.length ? (
        <ol class="standings" aria-label={t("challenge.standings")}>
          {lines}
        </ol>
      ) : (
        <p>{t("challenge.nobody")}</p>
      )}
      {leftOut.length > 0 && (
        <details class="left-out" open={leftOut.length <= 5}>
          <summary>{t("challenge.leftOut", { count: leftOut.length })}</summary>
          <ul>{causes}</ul>
        </details>
      )}
    </>
  );
}

/** For a chat. @type {(t: Words, setup: Plan["setup"], rows: Row[]) => string} */
export const standingsText = (t, setup, rows) =>
  [
    listed(setup.name && titleOf(t, setup), aimName(t, setup)),
    ...rows.map((row) => `${row.place}. ${listed(row.name, markOf(t, setup, row))}`),
  ].join("\n");
