// The picture and the colour of each mode.

import { Art } from "../../ui/art.jsx";

/** @import { Mode } from "../../../pkg/page.js" */

/** @typedef {Mode | "classic"} Card */

/** @type {Partial<Record<Card, [ink: string, picture: string]>>} */
const LOOKS = {
  journey: ["t", "....OO ..T.OO .TTTLL JJJSSL"],
  marathon: ["j", ".....I ..TTTI .SSTLI SSLLLI"],
  sprint: ["i", ".iiii ..... J..OO JJJOO"],
  ultra: ["t", ".ttt. ..t.. J...L JJ.LL"],
  dig: ["l", "X..XX XX.XX .XXXX XXX.X"],
  classic: ["z", "..ZZ.. OO.ZZ. OOIIII"],
  zen: ["s", ".OO. .OO. IIII"],
  daily: ["o", ".oo. .oo. J..L JJLL"],
  versus: ["z", "..ttt ZZ.t. XZZ.X XXX.X"],
  master: ["z", "..zz.. ...zzL OO.LLL OOIIII"],
  drill: ["i", "X.zz.X X..zzX X....X XXXX.X"],
  practice: ["s", ".ss.. ss... ....L ..LLL"],
};

/** @param {Card} card */
const lookOf = (card) => LOOKS[card] ?? ["j", "I.zz. I..zz IOO.. IOO.."];

/** @param {{ card: Card }} props */
export const ModePicture = ({ card }) => <Art text={lookOf(card)[1]} />;

/** The style that gives a card its colour. @param {Card} card */
export const tintOf = (card) => ({ "--tint": `var(--${lookOf(card)[0]})` });

/** A T about to drop into the slot that was built for it. */
export const Showpiece = () => (
  <Art text="....t..... ....tt.... ....t..... I......... IS........ ISS....TTT IJS...OOTZ LJJJ..OOZZ LZZ...SSZL LLZZ.SSLLL" />
);
