// How a match or a race ended, with its two sides compared.

import { IdlePrimary, formsCss } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import css from "./comparison.css";
import { gameName, isRace } from "../common/figures.js";
import { finalScore, leadOf, markOf, namesOf, victory, winnerOf } from "../game/match.jsx";
import matchCss from "../game/match.css";
import resultsCss from "./results.css";
import { reviewCss } from "../review/review.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Scoreboard, State, Stats } from "../../../pkg/fourfall.js" */
/** @import { Key, Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ state: State, stats: Stats }} Side */
/** @typedef {[Side, Side]} Round */
/** @typedef {{ friend?: { name: string }, isTogether: boolean, leads: boolean, isReady: boolean, isFriendReady: boolean }} Room */
/** @typedef {Record<"again" | "climb" | "watch" | "copyLink" | "sendBack" | "menu", Act> & { setUp?: Act }} Actions */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan} plan
 * @property {Scoreboard | null} board A race has none.
 * @property {Round[]} rounds
 * @property {Room} [room] While there is one in which to play again.
 * @property {number} [nextSkill] The level above a bot that has been beaten.
 * @property {number} [rank] The game's place in its table.
 * @property {ComponentChild} review That of the first seat, in the last round.
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function comparisonScreen(data, actions) {
  const { t, plan, board, rounds, room, rank } = data;
  const { title, headline, note } = board ? matchVerdict(data, board) : raceVerdict(data);
  const summary = (
    <div class="summary">
      <p class="headline" style={{ "--letters": headline.length }}>
        {headline}
      </p>
      <div class="verdict" role="status">
        {rank === 1 && <p class="best">{t("results.newBest")}</p>}
        {note && <p class="note">{note}</p>}
        {room && roomNews(t, room, !!note)}
      </div>
      {rounds.length > 1 && roundList(data)}
    </div>
  );
  return {
    name: "results",
    kind: "compared",
    title,
    head: (
      <>
        <h1>{title}</h1>
        <span class="eyebrow">{gameName(t, plan, rounds[0][0].state.rules)}</span>
      </>
    ),
    back: actions.menu,
    css: [formsCss, reviewCss, resultsCss, matchCss, css],
    content: (
      <>
        {summary}
        {table(data)}
        {data.review}
      </>
    ),
    foot: board ? waysFromMatch(data, actions) : waysFromRace(t, actions),
  };
}

/** @type {(t: Words, room: Room, isExplained: boolean) => ComponentChild} */
function roomNews(t, { friend, isTogether, isFriendReady }, isExplained) {
  if (!friend) return !isExplained && <p>{t("match.gone")}</p>;
  const name = friend.name || t("match.friend");
  const news = isTogether ? isFriendReady && "match.wantsRematch" : "match.arrived";
  return news && <p class="news">{t(news, { name })}</p>;
}

/** @type {(data: Data, actions: Actions) => ComponentChild[]} */
function waysFromMatch({ t, room, nextSkill }, { again, climb, setUp, watch, copyLink, menu }) {
  const rematch = t(room && !room.isTogether ? "match.toRoom" : "match.rematch");
  const terms = setUp && (
    <button onClick={setUp}>
      {t(room?.leads === false ? "match.toRoom" : "match.changeTerms")}
    </button>
  );
  const [watching, copying] = [
    <button onClick={watch}>{t("watch")}</button>,
    <button onClick={copyLink}>{t("match.copyReplay")}</button>,
  ];
  const rest = (/** @type {ComponentChild[]} */ ...ways) => (
    <Row>
      {ways}
      <button onClick={menu}>{t("menu")}</button>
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
  const main = room?.isReady ? (
    <IdlePrimary>{t("match.waiting")}</IdlePrimary>
  ) : (
    <Primary t={t} onClick={again}>
      {rematch}
    </Primary>
  );
  // Watching would leave the room, and the friend in it.
  if (room) return [main, rest(room.isTogether ? terms : watching, copying)];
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

/** @type {(data: Data, board: Scoreboard) => { title: string, headline: string, note?: string }} */
function matchVerdict({ t, plan, room }, board) {
  const { winner, forfeit } = board;
  const title = winner ? victory(t, plan, Number(winner === "second"), "wins") : t("match.void");
  const verdict = { title, headline: finalScore(t, board) };
  if (!forfeit) {
    const isBeaten = plan.skill && winner === "first";
    return { ...verdict, note: isBeaten ? t("versus.climbed", { level: plan.skill }) : undefined };
  }
  const { by, cause } = forfeit;
  if (cause === "mismatch") return { ...verdict, note: t("forfeit.mismatch") };
  if (by === "first") return { ...verdict, note: t(`forfeit.own.${cause}`) };
  if (plan.opponent === "site")
    return {
      ...verdict,
      note: t(`forfeit.bot.${cause === "silent" || cause === "invalid" ? cause : "left"}`),
    };
  const hasGivenUp = cause === "left" && room?.isTogether;
  return { ...verdict, note: t(hasGivenUp ? "forfeit.their.gaveUp" : `forfeit.their.${cause}`) };
}

/** @type {(data: Data) => ReturnType<typeof matchVerdict>} */
function raceVerdict({ t, plan: { mode }, rounds }) {
  const [own, theirs] = rounds[0].map(({ state }) => state);
  const isTimed = isRace(mode) && own.status === "won" && theirs.status === "won";
  const lead = leadOf(own, theirs);
  const way = lead > 0 ? "ahead" : "behind";
  const gap = isTimed
    ? t(`race.${way}Time`, { gap: t.number(Math.abs(lead) / 1000, 3) })
    : !isRace(mode) && t(`race.${way}Points`, { count: Math.abs(lead) });
  return {
    title: t(lead > 0 ? "match.wins.you" : lead < 0 ? "match.wins.friend" : "race.tie"),
    headline: markOf(t, own),
    note: (lead && gap) || undefined,
  };
}

/** @param {Data} data */
function roundList({ t, plan, rounds }) {
  const names = namesOf(t, plan);
  const entries = rounds.map((sides, round) => {
    const winner = winnerOf(sides.map(({ state }) => state));
    return (
      <li class={["first", "second"][winner]}>
        <span>{t("match.round", { place: round + 1 })}</span>
        <b>{names[winner] ?? t("match.neither")}</b>
        <span>{t.clock(Math.min(...sides.map(({ state }) => state.timeMs)))}</span>
      </li>
    );
  });
  return <ol class="rounds">{entries}</ol>;
}

/** Each side's figures over all the rounds, with how they are written. @type {(data: Data, seat: number) => [Key, number, string][]} */
function figuresOf({ t, board, rounds }, seat) {
  const sides = rounds.map((round) => round[seat]);
  const total = (/** @type {(side: Side) => number} */ of) =>
    sides.reduce((sum, side) => sum + of(side), 0);
  const [ms, attack] = [total((it) => it.state.timeMs), total((it) => it.state.attack)];
  const [pieces, seconds] = [total((it) => it.state.pieces), ms / 1000 || Infinity];
  /** @type {(key: Key, value: number, decimals?: number) => [Key, number, string]} */
  const figure = (key, value, decimals) => [key, value, t.number(value, decimals)];
  /** @type {[Key, number, string][]} */
  const head = board
    ? [figure("figure.attackRate", (60 * attack) / seconds, 1), figure("figure.attack", attack)]
    : [["figure.time", ms, t.duration(ms)], figure("figure.score", sides[0].state.score)];
  return [
    ...head,
    figure("figure.pace", pieces / seconds, 2),
    figure("figure.pieces", pieces),
    figure(
      "figure.lines",
      total((it) => it.state.lines),
    ),
    figure(
      "figure.fourfalls",
      total((it) => it.stats.clears[3]),
    ),
    figure(
      "figure.spins",
      total((it) => it.stats.spins),
    ),
    figure("figure.bestCombo", Math.max(...sides.map((it) => it.stats.bestCombo))),
  ];
}

/** @param {Data} data */
function table(data) {
  const { t, plan } = data;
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
  const [first, second] = namesOf(t, plan).map((name, seat) => (
    <th class={seat ? "second" : "first"} scope="col">
      {name}
    </th>
  ));
  return (
    <div class="card" tabIndex={0} role="group" aria-label={t("results.detail")}>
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
