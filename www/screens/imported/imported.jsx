// A match from another game's file: who played, and the choice of whose moves to review.

import { cleanName } from "../../core/names.js";
import { ratesOf } from "../review/rates.js";
import { panel } from "../common/panel.jsx";
import css from "./imported.css";

/** @import { Handling, Summary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @param {{ t: Words, summary: Summary, handlings: Handling[], present: Partial<Handling> }} data
 * @param {{ back: Act, watch: Act, review(seat: number): unknown, takeHandling(seat: number): unknown }} actions
 */
export function importedScreen({ t, summary: { seats }, handlings, present }, actions) {
  const isMatch = seats.length > 1;
  const players = seats.map(({ player, wins, totals }, seat) => {
    const name = cleanName(player.name) || t("seat.player", { place: seat + 1 });
    const { das, arr, softDropFactor } = handlings[seat];
    const softDrop = softDropFactor === "instant" ? "∞" : softDropFactor;
    const isInUse = Object.entries(handlings[seat]).every(
      ([key, value]) => present[/** @type {keyof Handling} */ (key)] === value,
    );
    return (
      <div class="card entrant" role="group" aria-label={name}>
        <h2>{name}</h2>
        <p class="wins">{isMatch ? t.number(wins) : t.clock(totals.timeMs)}</p>
        <p>{ratesOf(t, totals, isMatch)}</p>
        <button class="me" onClick={() => actions.review(seat)}>
          {t("imported.me")}
        </button>
        <small>{t("imported.handling", { das, arr, softDrop })}</small>
        <button aria-disabled={isInUse} onClick={() => isInUse || actions.takeHandling(seat)}>
          {t(isInUse ? "imported.handlingInUse" : "imported.takeHandling")}
        </button>
      </div>
    );
  });
  const content = (
    <>
      <p>{t("imported.about")}</p>
      <div class="entrants">{players}</div>
      <button onClick={actions.watch}>{t("imported.watch")}</button>
    </>
  );
  return panel(t, "imported", actions.back, { css, content });
}
