// How the screens put the sides of a match, and how it went for them, into words.

import { mustFinish, resultOf } from "./figures.js";

/** @import { Mark, Status, Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Ranked } from "./figures.js" */

/** @type {(t: Words, summary: Summary) => string[]} */
export const namesOf = (t, { seats }) =>
  seats.map(({ player: { name, kind } }, seat) => {
    if (name) return name;
    if (seat === 0) return t("match.you");
    return t(kind === "bot" ? "match.bot" : "match.friend");
  });

/** @type {(t: Words, team: number) => string} */
export const teamName = (t, team) => t(team ? "group.orange" : "group.blue");

/** Says who has won. @type {(t: Words, summary: Summary, seat: number, what: "wins" | "takesRound") => string} */
export function victory(t, summary, seat, what) {
  const { kind, name, team } = summary.seats[seat].player;
  const isShared = summary.seats.slice(1).some(({ player }) => player.kind === "person");
  if (team !== undefined) return t(`match.${what}.named`, { name: teamName(t, team) });
  if (seat === 0 && kind === "person" && !isShared) return t(`match.${what}.you`);
  if (kind === "bot" && !name) return t(`match.${what}.bot`);
  if (seat > 0 && !name) return t(`match.${what}.friend`);
  return t(`match.${what}.named`, { name: namesOf(t, summary)[seat] });
}

/** Each side once, with the first of its seats. @type {(t: Words, summary: Summary) => { name: string, wins: number, tint: string }[]} */
export function sidesOf(t, summary) {
  const teams = summary.seats.map(({ player }) => player.team);
  return namesOf(t, summary).flatMap((name, seat) => {
    const team = teams[seat];
    const { wins } = summary.seats[seat];
    if (team === undefined) return { name, wins, tint: seat ? "second" : "first" };
    return teams.indexOf(team) < seat
      ? []
      : { name: teamName(t, team), wins, tint: `team-${team}` };
  });
}

/** The rounds say nothing of a match that ended early. @type {(t: Words, summary: Summary) => string} */
export function finalScore(t, summary) {
  const { seats, winner } = summary;
  const [own, theirs, third] = sidesOf(t, summary);
  if (third) return t("group.place", { place: seats[0].place, all: seats.length });
  return winner !== null && seats[winner].wins < summary.firstTo
    ? t("match.forfeit")
    : t("match.score", { own: own.wins, theirs: theirs.wins });
}

/** What there is to beat. A game against the clock that fell short has only its lines. @type {(t: Words, summary: Pick<Ranked, "mode" | "name" | "ranking">, game: { status: Status, totals: Omit<Mark, "status" | "ranking"> }) => string} */
export const markOf = (t, summary, { status, totals }) =>
  mustFinish(summary) && status !== "won"
    ? t("home.lines", { count: totals.lines })
    : resultOf(t, { ...summary, ...totals });
