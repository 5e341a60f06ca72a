// A challenge's link holds its code. A result's link holds a name and a replay, which implies the code.

import { Refusal } from "../i18n/words.js";
import { Tetris, challengeOf, consume } from "./engine.js";
import { escaped, linkTo } from "./links.js";
import { cleanName } from "./names.js";

/** @import { SeatSummary } from "../../pkg/page.js" */
/** @import { Plan } from "../store/formats.js" */

/** A result as it was handed in. @typedef {{ name: string, replay: string }} Entry */
/** Equal results share a `place`. @typedef {Entry & SeatSummary & { place: number }} Row */
/** The `cause` is a refusal as plain data. @typedef {{ name: string, cause: { key?: string, values?: Record<string, string>, message?: string } }} LeftOut */
/** @typedef {{ rows: Row[], leftOut: LeftOut[] }} Standings */

export const MOST_RESULTS = 1000;

/** A chat app or a mail may have encoded the signs. */
const RESULT = /(?:#|%23)result(?:=|%3D)/i;
const REPLAY = /(?:&amp;|&|%26)(?=replay(?:=|%3D))/i;

/** Throws if the setup can be no challenge. @param {Plan["setup"]} setup */
export const codeOf = (setup) => challengeOf(consume(new Tetris(setup), (it) => it.replay()));

/** @param {string} text */
export function isCode(text) {
  try {
    return challengeOf(text) === text;
  } catch {
    return false;
  }
}

/** @param {string} code */
export const setupOf = (code) =>
  consume(Tetris.fromReplay(code), (it) => /** @type {Plan["setup"]} */ (it.setup()));

/** The name comes first, so that a link which is cut short loses its replay, and is refused. @param {Entry} entry */
export const resultLink = ({ name, replay }) =>
  linkTo("result", `${escaped(name)}&replay=${replay}`);

/** Every result's link in a text. Each `replay` runs on into the words that follow it. @type {(text: string) => Entry[]} */
export function entriesIn(text) {
  // A mail wraps a long link, and quotes each line.
  const unwrapped = text.replace(/\r?\n[> ]*/g, "");
  const links = unwrapped.split(RESULT, MOST_RESULTS + 2).slice(1);
  if (links.length > MOST_RESULTS)
    throw new Refusal("error.tooManyResults", { most: MOST_RESULTS });
  return links.map((link) => {
    const [written, replay = ""] = link.split(REPLAY);
    const name = replay ? written : written.split(/\s/)[0];
    // A link inside another, as a chat app's redirect has it, is encoded twice.
    const isNested = /^replay%3D/i.test(replay);
    return { name: cleanName(unescaped(isNested ? name.replaceAll("%25", "%") : name)), replay };
  });
}

/** Unlike decodeURIComponent, this leaves a stray % as it is. @param {string} text */
const unescaped = (text) => new URLSearchParams(`name=${text}`).get("name") ?? "";
