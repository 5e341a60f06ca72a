// How a match or a race ended, with its two sides compared.

import { h } from "preact";
import { formsCss, idle } from "../ui/forms.js";
import { button, primary, row } from "../ui/widgets.js";
import css from "./comparison.css";
import { gameName, isRace, resultOf } from "./figures.js";
import { namesOf, victory, winnerOf } from "./match.js";
import matchCss from "./match.css";
import resultsCss from "./results.css";

/** @import { Scoreboard, State, Stats } from "../../pkg/fourfall.js" */
/** @import { Key, Words } from "../i18n/words.js" */
/** @import { Meeting } from "../net/meeting.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {{ state: State, stats: Stats }} Side */
/** @typedef {[Side, Side]} Round */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan} plan
 * @property {Scoreboard | null} board A race has none.
 * @property {Round[]} rounds
 * @property {Meeting} [meeting] While there is a room in which to play again.
 * @property {number} [rank] The game's place in its table.
 */

/**
 * @param {Data} data
 * @param {Record<"again" | "watch" | "copyLink" | "sendBack" | "menu", Act> & { lobby?: Act }} actions
 */
export function comparisonScreen(data, { again, watch, copyLink, sendBack, menu, lobby }) {
  const { t, plan, board, rounds, meeting, rank } = data;
  const { title, headline, note } = board ? matchVerdict(data, board) : raceVerdict(data);
  const friend = meeting?.friend;
  const wish =
    meeting?.isFriendReady && t("match.wantsRematch", { name: friend?.name || t("match.friend") });
  const isAlone = meeting && !friend;
  const summary = h(
    "div",
    { class: "summary" },
    h("p", { class: "headline", style: { "--letters": headline.length } }, headline),
    h(
      "div",
      { class: "verdict", role: "status" },
      rank === 1 && h("p", { class: "best" }, t("results.newBest")),
      note && h("p", { class: "rank" }, note),
      wish && h("p", { class: "best" }, wish),
      isAlone && !note && h("p", {}, t("match.gone")),
    ),
    rounds.length > 1 && roundList(data),
  );
  const label = board ? (isAlone ? "match.inviteAgain" : "match.rematch") : "race.again";
  return {
    name: "results",
    kind: "compared",
    title,
    head: [
      h("h1", {}, title),
      h("span", { class: "eyebrow" }, gameName(t, plan, rounds[0][0].state.rules)),
    ],
    back: menu,
    css: [formsCss, resultsCss, matchCss, css],
    content: [summary, table(data)],
    foot: [
      meeting?.isReady ? idle(t("match.waiting")) : primary(t, t(label), again),
      row(
        // Watching would leave the room, and the friend in it.
        lobby && friend ? button(t("match.changeTerms"), lobby) : button(t("watch"), watch),
        board ? button(t("copyLink"), copyLink) : button(t("race.sendBack"), sendBack),
        button(t("menu"), menu),
      ),
    ],
  };
}

/** @type {(data: Data, board: Scoreboard) => { title: string, headline: string, note?: string }} */
function matchVerdict({ t, plan }, { winner, wins, forfeit }) {
  const title = winner ? victory(t, plan, Number(winner === "second"), "wins") : t("match.void");
  const whose = forfeit?.by === "first" ? "own" : "their";
  return {
    title,
    headline: t("match.score", { own: wins[0], theirs: wins[1] }),
    note: forfeit
      ? t(forfeit.cause === "mismatch" ? "forfeit.mismatch" : `forfeit.${whose}.${forfeit.cause}`)
      : undefined,
  };
}

/** @type {(data: Data) => ReturnType<typeof matchVerdict>} */
function raceVerdict({ t, plan: { mode }, rounds }) {
  const [own, theirs] = rounds[0].map(({ state }) => state);
  const isTimed = isRace(mode) && own.status === "won" && theirs.status === "won";
  /** Of two who race the clock, one who falls short is judged by lines. @param {State} state */
  const merit = ({ score, timeMs, lines, status }) =>
    isTimed ? -timeMs : !isRace(mode) ? score : status === "won" ? Infinity : lines;
  const lead = merit(own) - merit(theirs);
  const way = lead > 0 ? "ahead" : "behind";
  const gap = isTimed
    ? t(`race.${way}Time`, { gap: t.number(Math.abs(lead) / 1000, 3) })
    : !isRace(mode) && t(`race.${way}Points`, { count: Math.abs(lead) });
  const isShort = isRace(mode) && own.status !== "won";
  return {
    title: t(lead > 0 ? "match.wins.you" : lead < 0 ? "match.wins.friend" : "race.tie"),
    headline: isShort ? t("home.lines", { count: own.lines }) : resultOf(t, own),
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
      h("span", {}, t.clock(sides[0].state.timeMs)),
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
