// How a match or a race ended, with its two sides compared.

import { formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import css from "./comparison.css";
import { attackRateOf, gameName, paceOf } from "../common/figures.js";
import { UpdateButton } from "../common/update.jsx";
import { finalScore, markOf, namesOf, victory } from "../common/sides.js";
import matchCss from "../game/match.css";
import resultsCss from "./results.css";
import { reviewCss } from "../review/review.jsx";
import { companyCss, eveningCard, rematchButton, roomNews } from "../room/company.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Summary } from "../../../pkg/page.js" */
/** @import { Key, Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Company } from "../room/company.jsx" */

/** @typedef {Record<"again" | "climb" | "watch" | "copyLink" | "sendBack" | "menu", Act> & { setUp?: Act, back?: Act }} Actions */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan} plan
 * @property {Summary} summary
 * @property {Company} [room] While there is one in which to play again.
 * @property {number} [nextSkill] The level above a bot that has been beaten.
 * @property {number} [rank] The game's place in its table.
 * @property {ComponentChild} review That of the first seat, in the last round.
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function comparisonScreen(data, actions) {
  const { t, plan, summary, room, rank } = data;
  const { title, headline, note } = isMatch(summary) ? matchVerdict(data) : raceVerdict(data);
  const outcome = (
    <div class="summary">
      <p class="headline" style={{ "--letters": headline.length }}>
        {headline}
      </p>
      <div class="verdict" role="status">
        {rank === 1 && <p class="best">{t("results.newBest")}</p>}
        {note && <p class="note">{note}</p>}
        {!isMatch(summary) && <small>{t("unranked.seed")}</small>}
        {summary.seats.some(({ forfeit }) => forfeit === "mismatch") && <UpdateButton t={t} />}
        {room && roomNews(t, room)}
      </div>
      {summary.rounds.length > 1 && roundList(data)}
      {room &&
        (room.outlook.roll.matches > 1 || room.outlook.roll.members.length > 2) &&
        eveningCard(t, room.outlook)}
    </div>
  );
  return {
    name: "results",
    kind: "compared",
    title,
    head: (
      <>
        <h1>{title}</h1>
        <span class="eyebrow">{gameName(t, plan, summary)}</span>
      </>
    ),
    back: room ? actions.setUp : actions.menu,
    css: [formsCss, reviewCss, resultsCss, matchCss, css, companyCss],
    content: (
      <>
        {outcome}
        {table(data)}
        {data.review}
      </>
    ),
    foot: isMatch(summary) ? waysFromMatch(data, actions) : waysFromRace(t, actions),
  };
}

/** Otherwise it is a race against a ghost. @param {Summary} summary */
export const isMatch = ({ seats }) => seats[1].player.kind !== "ghost";

/** @type {(data: Data, actions: Actions) => ComponentChild[]} */
function waysFromMatch(
  { t, room, nextSkill },
  { again, climb, setUp, watch, copyLink, menu, back },
) {
  const rematch = t("match.rematch");
  const leads = !room || room.outlook.leader === room.outlook.id;
  const terms = setUp && (
    <button onClick={setUp}>{t(leads ? "match.changeTerms" : "match.toRoom")}</button>
  );
  const watching = <button onClick={watch}>{t("watch")}</button>;
  const copying = <button onClick={copyLink}>{t("match.copyReplay")}</button>;
  const rest = (/** @type {ComponentChild[]} */ ...ways) => (
    <Row>
      {ways}
      <button onClick={menu}>{t(room ? "room.leave" : back ? "back" : "menu")}</button>
    </Row>
  );
  if (nextSkill) {
    const next = (
      <Primary t={t} onClick={climb}>
        {t("versus.play", { level: nextSkill })}
      </Primary>
    );
    return [next, rest(<button onClick={again}>{rematch}</button>, watching)];
  }
  if (room) {
    // Watching would leave the room, and whoever is in it.
    const other = room.canRematch ? terms : !room.outlook.isPlayable && watching;
    return [rematchButton(t, room, again), rest(other, copying)];
  }
  const main = (
    <Primary t={t} onClick={again}>
      {rematch}
    </Primary>
  );
  return [main, rest(watching, terms ?? copying)];
}

/** @type {(t: Words, actions: Actions) => ComponentChild} */
const waysFromRace = (t, { again, watch, sendBack, menu }) => (
  <>
    <Primary t={t} onClick={again}>
      {t("race.again")}
    </Primary>
    <Row>
      <button onClick={watch}>{t("watch")}</button>
      <button onClick={sendBack}>{t("race.sendBack")}</button>
      <button onClick={menu}>{t("menu")}</button>
    </Row>
  </>
);

/** @type {(data: Data) => { title: string, headline: string, note?: string }} */
function matchVerdict({ t, summary, room }) {
  const { winner } = summary;
  return {
    title: winner === null ? t("match.void") : victory(t, summary, winner, "wins"),
    headline: finalScore(t, summary),
    note: matchNote(t, summary, room),
  };
}

/** @type {(t: Words, summary: Summary, room?: Company) => string | undefined} */
function matchNote(t, { seats: [own, other], winner }, room) {
  const { forfeit: cause, player } = other;
  if (own.forfeit === "mismatch" || cause === "mismatch") return t("forfeit.mismatch");
  if (own.forfeit === "cut" || cause === "cut") return t("forfeit.cut");
  if (own.forfeit) return t(`forfeit.own.${own.forfeit}`);
  if (cause && player.kind === "program")
    return t(`forfeit.bot.${cause === "silent" || cause === "invalid" ? cause : "left"}`);
  const members = room?.outlook.roll.members ?? [];
  const hasStayed = members.some(
    (it) => it.introduction.name === player.name && it.presence !== "gone",
  );
  if (cause === "left" && hasStayed) return t("forfeit.their.stayed");
  if (cause) return t(`forfeit.their.${cause}`);
  if (player.msPerPiece) return t("unranked.pace");
  return player.skill && winner === 0 && !room
    ? t("versus.climbed", { level: player.skill })
    : undefined;
}

/** @type {(data: Data) => ReturnType<typeof matchVerdict>} */
function raceVerdict({ t, summary }) {
  const { ranking, winner, seats } = summary;
  const [own, ghost] = seats;
  const headline = markOf(t, summary, own);
  if (winner === null) return { title: t("race.tie"), headline };
  const title = t(winner === 0 ? "match.wins.you" : "match.wins.friend");
  const way = winner === 0 ? "ahead" : "behind";
  const gap = Math.abs(own.merit - ghost.merit);
  if (ranking === "score") return { title, headline, note: t(`race.${way}Points`, { count: gap }) };
  if (ranking !== "time" || own.status !== "won" || ghost.status !== "won")
    return { title, headline };
  return { title, headline, note: t(`race.${way}Time`, { gap: t.number(gap / 1000, 3) }) };
}

/** @param {Data} data */
function roundList({ t, summary }) {
  const names = namesOf(t, summary);
  const entries = summary.rounds.map(({ winner, timeMs }, round) => (
    <li class={winner === null ? undefined : ["first", "second"][winner]}>
      <span>{t("match.round", { place: round + 1 })}</span>
      <b>{winner === null ? t("match.neither") : names[winner]}</b>
      <span>{t.clock(timeMs)}</span>
    </li>
  ));
  return <ol class="rounds">{entries}</ol>;
}

/** A seat's figures over all the rounds, with how they are written. @type {(data: Data, seat: number) => [Key, number, string][]} */
function figuresOf({ t, summary }, seat) {
  const { totals } = summary.seats[seat];
  const { timeMs, attack, pieces } = totals;
  /** @type {(key: Key, value: number, decimals?: number) => [Key, number, string]} */
  const figure = (key, value, decimals) => [key, value, t.number(value, decimals)];
  /** @type {[Key, number, string][]} */
  const head = isMatch(summary)
    ? [figure("figure.attackRate", attackRateOf(totals), 1), figure("figure.attack", attack)]
    : [["figure.time", timeMs, t.duration(timeMs)], figure("figure.score", totals.score)];
  return [
    ...head,
    figure("figure.pace", paceOf(totals), 2),
    figure("figure.pieces", pieces),
    figure("figure.lines", totals.lines),
    figure("figure.fourfalls", totals.fourfalls),
    figure("figure.spins", totals.spins),
    figure("figure.bestCombo", totals.bestCombo),
  ];
}

/** @param {Data} data */
function table(data) {
  const { t, summary } = data;
  const [own, theirs] = [0, 1].map((seat) => figuresOf(data, seat));
  const rows = own.map(([key], place) => {
    const pair = [own[place], theirs[place]];
    const most = Math.max(pair[0][1], pair[1][1]) || 1;
    const [first, second] = pair.map(([, value, text], seat) => (
      <td class={seat ? "second" : "first"} style={{ "--share": value / most }}>
        {text}
      </td>
    ));
    return (
      <tr>
        {first}
        <th scope="row">{t(key)}</th>
        {second}
      </tr>
    );
  });
  const [first, second] = namesOf(t, summary).map((name, seat) => (
    <th class={seat ? "second" : "first"} scope="col">
      {name}
    </th>
  ));
  return (
    <div class="card sides" tabIndex={0} role="group" aria-label={t("results.detail")}>
      <table>
        <thead>
          <tr>
            {first}
            <td />
            {second}
          </tr>
        </thead>
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}
