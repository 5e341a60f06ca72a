// A seat's rates, in one line.

import { attackRateOf, listed, paceOf } from "../common/figures.js";

/** @import { Totals } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

/** A seat's pace, and in a match its attack. @type {(t: Words, game: Pick<Totals, "pieces" | "attack" | "timeMs">, isMatch: boolean) => string} */
export const ratesOf = (t, game, isMatch) =>
  listed(
    t("review.pace", { pace: t.number(paceOf(game), 2) }),
    isMatch && t("review.attack", { attack: attackRateOf(game) }),
  );
