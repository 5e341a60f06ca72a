// One kind tip, with a picture, for a player who has not asked for a review.

import { Art } from "../../ui/art.jsx";

export { default as tipCss } from "./tip.css";

/** @import { State, Stats } from "../../../pkg/page.js" */
/** @import { Idea } from "../../core/ideas.js" */
/** @import { Words } from "../../i18n/words.js" */

/** A small letter is the piece that is about to land. @satisfies {Record<Idea | "holes", string>} */
const PICTURES = {
  holes: "....... ..ttt.. ...t... ....... JJJ.OOL ZZJSOOL",
  rows: "....... .iiii.. ....... ......L OOJJJ.L OOSSJLL",
  few: "....... ....oo. ....oo. ....... JJJL..Z JLLL..Z",
  dig: "....... ll..... .l..... .l..... ..XXX.X XXXXX.X",
  fours: "......i ......i JJJOOSi ZZJOOSi SZZLLL. SSTLJJ.",
  chain: "......i ......i LLL...i L.tttSi JJJtOO. JZZZOO.",
  cave: "....... LL..... L...... LtJJOOS JttZOOS JtZZLLS",
  tide: "....... .....i. .....i. OO...i. XXXXXiX XXXXX.X",
  narrow: "X.....X X.ss..X Xss...X X.....X X..OOLX XJJOOLX",
  combo: "XX...XX XXlllXX XXl..XX XX...XX XX...XX XX.XXXX",
  perfect: "....... ....oo. ....oo. ....... LLLS..Z LSSS..Z",
  spins: "....... ....... LL..... LtttOOJ JJtSOOJ JZZSSJJ",
  slots: "....... ....... ..oo... LLoo..J LJ...JJ LJJ.ZZS",
  doubles: "....... ....... LL..... LtttOOJ JJtSOOJ JZZSSJJ",
  dark: "....... .iiii.. ....... ....... XXXXXX. XXXXXX.",
  duel: "......i ......i ......i JJJOOSi XXXXXX. XXXXXX.",
  score: "......i ......i JJJOOSi ZZJOOSi SZZLLL. SSTLJJ.",
};

/** @typedef {keyof typeof PICTURES} TipName */

/** Whether an empty cell lies under a block in at least four rows. @param {string[]} board */
function hasManyHoles(board) {
  const isCovered = (/** @type {number} */ x, /** @type {number} */ y) =>
    board.slice(0, y).some((row) => row[x] !== "." && row[x] !== "X");
  const hasHole = (/** @type {string} */ row, /** @type {number} */ y) =>
    !row.includes("X") && [...row].some((cell, x) => cell === "." && isCovered(x, y));
  return board.filter(hasHole).length >= 4;
}

/** Many of the first stages are about filling rows, so their wins take turns at these. */
const FIRST_TIPS = /** @type {const} */ (["fours", "rows", "few"]);

/** @type {(idea: Idea, state: State) => TipName} */
export function tipOfIdea(idea, { status, seed, board }) {
  if (status === "won") return idea === "rows" ? FIRST_TIPS[seed % FIRST_TIPS.length] : idea;
  if (idea !== "duel" && idea !== "score") return idea;
  // One who has lost needs a way to last, before a way to attack or to score.
  return board.some((row) => row.includes("X")) ? "tide" : "rows";
}

/**
 * What would have helped most: leaving no holes, and then the game's own idea or the next skill.
 * @type {(state: State, stats: Stats, idea?: Idea) => TipName}
 */
export function tipAfter(state, { clears, spins }, idea) {
  const { board, hold } = state;
  // On a stack that cannot be seen, the holes are no sign of carelessness.
  if (hasManyHoles(board) && idea !== "dark") return "holes";
  if (idea) return tipOfIdea(idea, state);
  if (!clears[3]) return "fours";
  return hold ? (spins ? "chain" : "spins") : "few";
}

/** @param {{ t: Words, name: TipName }} props */
export const Tip = ({ t, name }) => (
  <div class="card tip">
    <Art text={PICTURES[name]} />
    <div>
      <span class="eyebrow">{t("tip.title")}</span>
      <p>{t(`tip.${name}`)}</p>
    </div>
  </div>
);
