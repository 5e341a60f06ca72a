// What the results of a live match show of its room: who wants another, and the evening's standings.

import { IdlePrimary, Primary } from "../../ui/widgets.jsx";
import { membersIn, namesIn } from "./names.js";

export { default as companyCss } from "./company.css";

/** @import { ComponentChild } from "preact" */
/** @import { Outlook } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** With `canRematch`, this player has a seat in the next match, and has seen its terms. @typedef {{ outlook: Outlook, canRematch: boolean, areTermsNew: boolean }} Company */

/** @type {(t: Words, company: Company) => ComponentChild} */
export function roomNews(t, { outlook: { id, roll, lineUp, isPlayable }, areTermsNew }) {
  const ready = membersIn(roll, lineUp).filter((it) => it.isReady && it.id !== id);
  const name = namesIn(
    t,
    roll,
    ready.map((it) => it.id),
  );
  if (lineUp.length < 2) return <p>{t("room.tooFew")}</p>;
  if (areTermsNew || !isPlayable) return <p class="news">{t("room.newTerms")}</p>;
  if (roll.terms.format === "winnerStays")
    return <p class="news">{t("room.upNext", { names: namesIn(t, roll, lineUp) })}</p>;
  return name && <p class="news">{t("room.readyAgain", { name })}</p>;
}

/** @type {(t: Words, company: Company, again: Act) => ComponentChild} */
export function rematchButton(t, { outlook: { id, roll, awaited }, canRematch }, again) {
  const [own] = membersIn(roll, [id]);
  if (own?.isReady)
    return <IdlePrimary>{t("match.waitingFor", { name: namesIn(t, roll, awaited) })}</IdlePrimary>;
  const label = roll.terms.format === "winnerStays" ? "lobby.ready" : "match.rematch";
  return (
    <Primary t={t} onClick={again}>
      {t(canRematch ? label : "match.toRoom")}
    </Primary>
  );
}

/** @type {(t: Words, outlook: Outlook) => ComponentChild} */
export function eveningCard(t, { id, roll }) {
  if (!roll.matches) return null;
  const ranked = roll.members.filter(({ played }) => played);
  ranked.sort((a, b) => b.wins - a.wins || b.points - a.points);
  const rows = ranked.map(({ id: other, introduction, wins, points, played }) => (
    <tr class={other === id ? "own" : undefined}>
      <td>{1 + ranked.findIndex((it) => it.wins === wins && it.points === points)}</td>
      <th scope="row">{introduction.name}</th>
      <td>{t.number(wins)}</td>
      <td>{t.number(points)}</td>
      <td>{t.number(played)}</td>
    </tr>
  ));
  return (
    <div class="card ranks" tabIndex={0} role="group" aria-label={t("room.standings")}>
      <h2>{t("room.standings")}</h2>
      {ranksTable([t("room.wins"), t("room.points"), t("room.played")], rows)}
      <small>{t("room.pointsNote")}</small>
    </div>
  );
}

/** Each row has a rank, a name, and a figure for each heading. @type {(headings: string[], rows: ComponentChild[]) => ComponentChild} */
export const ranksTable = (headings, rows) => (
  <table>
    <thead>
      <tr>
        <td colSpan={2} />
        {headings.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>{rows}</tbody>
  </table>
);
