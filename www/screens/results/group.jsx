// How a match of more than two ended, or one that was only watched.

import { formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { attackRateOf, listed, paceOf } from "../common/figures.js";
import { finalScore, namesOf, teamName, victory } from "../common/sides.js";
import matchCss from "../game/match.css";
import { companyCss, eveningCard, ranksTable, rematchButton, roomNews } from "../room/company.jsx";
import resultsCss from "./results.css";

/** @import { Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Company } from "../room/company.jsx" */

/**
 * @param {{ t: Words, summary: Summary, room?: Company }} data
 * @param {Record<"again" | "watch" | "copyLink" | "menu", Act> & { setUp?: Act }} actions
 */
export function groupScreen({ t, summary, room }, { again, watch, copyLink, menu, setUp }) {
  const { winner, seats, rules, firstTo } = summary;
  const title = winner === null ? t("match.void") : victory(t, summary, winner, "wins");
  const headline = winner === null ? undefined : headlineOf(t, summary, winner);
  const isCut = seats.some(({ forfeit }) => forfeit === "cut");
  const outcome = (
    <div class="summary">
      {headline && (
        <p class="headline" style={{ "--letters": headline.length }}>
          {headline}
        </p>
      )}
      <div class="verdict" role="status">
        {winner === null && <p class="note">{t(isCut ? "group.cut" : "group.abandoned")}</p>}
        {room && roomNews(t, room)}
      </div>
      {room && eveningCard(t, room.outlook)}
    </div>
  );
  return {
    name: "results",
    kind: "grouped",
    title,
    head: (
      <>
        <h1>{title}</h1>
        <span class="eyebrow">
          {listed(t(`rules.${rules}`), t("match.firstTo", { count: firstTo }))}
        </span>
      </>
    ),
    back: room ? setUp : menu,
    css: [formsCss, resultsCss, matchCss, companyCss],
    content: (
      <>
        {outcome}
        {placesCard(t, summary)}
      </>
    ),
    foot: (
      <>
        {room ? (
          rematchButton(t, room, again)
        ) : (
          <Primary t={t} onClick={again}>
            {t("match.rematch")}
          </Primary>
        )}
        <Row>
          {room?.canRematch && <button onClick={setUp}>{t("match.toRoom")}</button>}
          {/* Watching would leave the room. */}
          {!room && <button onClick={watch}>{t("watch")}</button>}
          <button onClick={copyLink}>{t("match.copyReplay")}</button>
          <button onClick={menu}>{t(room ? "room.leave" : "menu")}</button>
        </Row>
      </>
    ),
  };
}

/** A player's own place, or for all to read from afar, who has won. @type {(t: Words, summary: Summary, winner: number) => string} */
function headlineOf(t, summary, winner) {
  const { team } = summary.seats[winner].player;
  if (team !== undefined) return teamName(t, team);
  const hasPlayed = summary.seats[0].player.kind === "person";
  return hasPlayed ? finalScore(t, summary) : namesOf(t, summary)[winner];
}

/** @type {(t: Words, summary: Summary) => import("preact").ComponentChild} */
function placesCard(t, summary) {
  const names = namesOf(t, summary);
  const ranked = [...summary.seats.entries()].sort(([, a], [, b]) => a.place - b.place);
  const rows = ranked.map(([seat, { player, place, wins, totals, forfeit }]) => {
    const isOwn = seat === 0 && player.kind === "person";
    const tint = player.team === undefined ? "" : `team-${player.team}`;
    return (
      <tr class={`${tint} ${isOwn ? "own" : ""}`}>
        <td>{summary.winner === null ? "" : place}</td>
        <th scope="row">
          {names[seat]}
          {forfeit && forfeit !== "cut" && <small>{t(`group.gone.${forfeit}`)}</small>}
        </th>
        <td>{t.number(wins)}</td>
        <td>{t.number(attackRateOf(totals), 1)}</td>
        <td>{t.number(paceOf(totals), 2)}</td>
      </tr>
    );
  });
  return (
    <div class="card ranks" tabIndex={0} role="group" aria-label={t("results.detail")}>
      {ranksTable([t("group.rounds"), t("figure.attackRate"), t("figure.pace")], rows)}
    </div>
  );
}
