// Each seat's accuracy, and how many moves of each grade the seat that is shown made.

import { cleanName } from "../../core/names.js";
import { ratesOf } from "./rates.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { ReviewedSeat } from "./review.jsx" */

const GRADES = /** @type {const} */ (["best", "good", "loose", "mistake", "blunder"]);

/** @param {{ t: Words, seats: ReviewedSeat[], shown: number, isOwn?: boolean, onShow(seat: number): unknown }} props */
export function Accuracies({ t, seats, shown, isOwn, onShow }) {
  const isMatch = seats.length > 1;
  /** @type {(seat: ReviewedSeat, place: number) => string} */
  function nameOf({ player }, place) {
    if (!isMatch) return t("review.accuracy");
    if (player.kind === "bot") return t("review.bot");
    const fallback =
      isOwn && place === 0 ? t("review.you") : t("seat.player", { place: place + 1 });
    return cleanName(player.name) || fallback;
  }
  const players = seats.map((seat, place) => {
    // A seat that placed no piece has made no mistake, but has earned no marks either.
    const accuracy = seat.pieces ? seat.review?.grades.accuracy : undefined;
    const unknown = seat.pieces ? "…" : "–";
    const content = (
      <>
        <span class="ring" style={{ "--share": `${accuracy ?? 0}%` }} title={t("review.accuracy")}>
          {accuracy === undefined ? unknown : t.number(accuracy)}
        </span>
        <span>
          <b>{nameOf(seat, place)}</b>
          <small>{ratesOf(t, seat, isMatch)}</small>
        </span>
      </>
    );
    return isMatch ? (
      <button class="player" aria-pressed={place === shown} onClick={() => onShow(place)}>
        {content}
      </button>
    ) : (
      <div class="player">{content}</div>
    );
  });
  const moves = seats[shown].review?.grades.moves;
  const counts = GRADES.map((grade) => (
    <span data-grade={grade}>
      <b>{moves ? t.number(moves.filter((move) => move.grade === grade).length) : "–"}</b>
      <small>{t(`grade.${grade}`)}</small>
    </span>
  ));
  return (
    <div class="card accuracies">
      {players}
      <div class="counts">{counts}</div>
    </div>
  );
}
