// A link is the page's address, and then its kind and its text, as in `#replay=FF…`.

import { isOn } from "./flags.js";

/** @import { Mark } from "../../pkg/page.js" */

/** @typedef {"replay" | "race" | "puzzle" | "setup" | "challenge" | "result" | "join"} LinkKind */

/** A chat app may have encoded the `=`. @param {string} text */
export const kindOfLink = (text) =>
  /** @type {LinkKind | undefined} */ (
    /#(replay|race|puzzle|setup|challenge|result|join)(=|%3D)/i.exec(text)?.[1].toLowerCase()
  );

/** The page's address, with this fragment in place of its own. */
export const addressWith = (fragment = "") => location.href.split("#")[0] + fragment;

/** @type {(kind: LinkKind, text: string) => string} */
export const linkTo = (kind, text) => addressWith(`#${kind}=${text}`);

/** The figures of the game that a race link answers. @typedef {Mark & { status: "won" | "lost" }} Answered */

/** What follows the replay in a race link that is sent back. @type {(answered: Answered) => string} */
export const answerText = ({ status, score, lines, timeMs, pieces, count, level, grade }) =>
  `&answers=${status}-${score}-${lines}-${timeMs}-${pieces}-${count}-${level}${grade ? `-${grade}` : ""}`;

/** A chat app may have encoded the signs. Links of earlier releases end at the time. */
const ANSWER =
  /answers(?:=|%3D)(won|lost)-(\d{1,15})-(\d{1,9})-(\d{1,15})(?:-(\d{1,9})-(\d{1,9})-(\d{1,9})(?:-(S?[1-9]|GM))?)?/i;

/** @type {(link: string) => Answered | undefined} */
export function answeredIn(link) {
  const [, status, ...parts] = ANSWER.exec(link) ?? [];
  if (!status) return undefined;
  const [score, lines, timeMs, pieces, count, level] = parts.map((part) => Number(part ?? 0));
  const figures = { score, lines, timeMs, pieces, count, level, grade: parts[6]?.toUpperCase() };
  return { status: status === "won" ? "won" : "lost", ...figures };
}

/** Text for a link. Chat apps take the signs that are usually left for the link's end, or for markup. @param {string} text */
export const escaped = (text) =>
  encodeURIComponent(text).replace(/[*!()'~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);

/** What follows the replay in a link whose queue was dealt from a pattern. @param {string} [pattern] */
export const patternText = (pattern) => (pattern ? `&pattern=${escaped(pattern)}` : "");

/** @param {string} link */
export const patternIn = (link) =>
  new URLSearchParams(/&pattern=[^\s&]*/.exec(link)?.[0]).get("pattern") ?? undefined;

/** The fragment of the page's address, if it is one of our links. */
export const linkInAddress = () => (kindOfLink(location.hash) ? location.hash : undefined);

/** Of several games on a page, the first that can open a link takes it. @type {(host: HTMLElement, kind?: LinkKind) => boolean} */
export function takesLink(host, kind) {
  const games = [...document.querySelectorAll("fourfall-game")];
  const online = kind === "join" ? games.find((game) => isOn(game, "online")) : undefined;
  return (online ?? games.at(0) ?? host) === host;
}
