// How a match or a race ended, with its two sides compared.

import { h } from "preact";
import { formsCss, idle } from "../ui/forms.js";
import { button, primary, row } from "../ui/widgets.js";
import css from "./comparison.css";
import { gameName, isRace } from "./figures.js";
import { finalScore, leadOf, markOf, namesOf, victory, winnerOf } from "./match.js";
import matchCss from "./match.css";
import resultsCss from "./results.css";
import { reviewCss } from "./review.js";

/** @import { ComponentChild } from "preact" */
/** @import { Scoreboard, State, Stats } from "../../pkg/fourfall.js" */
/** @import { Duel } from "../activities/friend/duel.js" */
/** @import { Key, Words } from "../i18n/words.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {{ state: State, stats: Stats }} Side */
/** @typedef {[Side, Side]} Round */
/** @typedef {Duel["room"]} Room */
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
  const summary = h(
    "div",
    { class: "summary" },
    h("p", { class: "headline", style: { "--letters": headline.length } }, headline),
    h(
      "div",
      { class: "verdict", role: "status" },
      rank === 1 && h("p", { class: "best" }, t("results.newBest")),
      note && h("p", { class: "note" }, note),
      room && roomNews(t, room, !!note),
    ),
    rounds.length > 1 && roundList(data),
  );
  return {
    name: "results",
    kind: "compared",
    title,
    head: [
      h("h1", {}, title),
      h("span", { class: "eyebrow" }, gameName(t, plan, rounds[0][0].state.rules)),
    ],
    back: actions.menu,
    css: [formsCss, reviewCss, resultsCss, matchCss, css],
    content: [summary, table(data), data.review],
    foot: board ? waysFromMatch(data, actions) : waysFromRace(t, actions),
  };
}

/** @type {(t: Words, room: Room, isExplained: boolean) => ComponentChild} */
function roomNews(t, { friend, isTogether, isFriendReady }, isExplained) {
  if (!friend) return !isExplained && h("p", {}, t("match.gone"));
  const name = friend.name || t("match.friend");
  const news = isTogether ? isFriendReady && "match.wantsRematch" : "match.arrived";
  return news && h("p", { class: "news" }, t(news, { name }));
}

/** @type {(data: Data, actions: Actions) => ComponentChild[]} */
function waysFromMatch({ t, room, nextSkill }, { again, climb, setUp, watch, copyLink, menu }) {
  const rematch = t(room && !room.isTogether ? "match.toRoom" : "match.rematch");
  const terms =
    setUp && button(t(room?.leads === false ? "match.toRoom" : "match.changeTerms"), setUp);
  const [watching, copying] = [button(t("watch"), watch), button(t("match.copyReplay"), copyLink)];
  const rest = (/** @type {ComponentChild[]} */ ...ways) => row(...ways, button(t("menu"), menu));
  if (nextSkill) {
    const next = primary(t, t("versus.play", { level: nextSkill }), climb);
    return [next, rest(button(rematch, again), watching)];
  }
  const main = room?.isReady ? idle(t("match.waiting")) : primary(t, rematch, again);
  // Watching would leave the room, and the friend in it.
  if (room) return [main, rest(room.isTogether ? terms : watching, copying)];
  return [main, rest(watching, terms ?? copying)];
}

/** @type {(t: Words, actions: Actions) => ComponentChild[]} */
const waysFromRace = (t, { again, watch, sendBack, menu }) => [
  primary(t, t("race.again"), again),
  row(button(t("watch"), watch), button(t("race.sendBack"), sendBack), button(t("menu"), menu)),
];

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
    return h(
      "li",
      { class: ["first", "second"][winner] },
      h("span", {}, t("match.round", { place: round + 1 })),
      h("b", {}, names[winner] ?? t("match.neither")),
      h("span", {}, t.clock(Math.min(...sides.map(({ state }) => state.timeMs)))),
    );
  });
  return h("ol", { class: "rounds" }, entries);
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
    const [first, second] = pair.map(([, value, text], seat) =>
      h("td", { class: seat ? "second" : "first", style: { "--share": value / most } }, text),
    );
    return h("tr", {}, first, h("th", { scope: "row" }, t(key)), second);
  });
  const [first, second] = namesOf(t, plan).map((name, seat) =>
    h("th", { class: seat ? "second" : "first", scope: "col" }, name),
  );
  return h(
    "div",
    { class: "card", tabIndex: 0, role: "group", "aria-label": t("results.detail") },
    h("table", {}, h("thead", {}, h("tr", {}, first, h("td", {}), second)), h("tbody", {}, rows)),
  );
}
