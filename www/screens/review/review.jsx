// The review of a round: each seat's accuracy, every move on a timeline, and the moves that cost the most.

import { Chips, Field, Toggle } from "../../ui/forms.jsx";
import { boardPictureCss } from "../common/board-picture.jsx";
import chartCss from "../common/chart.css";
import { panel } from "../common/panel.jsx";
import { Accuracies } from "./accuracy.jsx";
import { MistakeCard } from "./mistake.jsx";
import { Timeline } from "./timeline.jsx";
import { Wastes } from "./wastes.jsx";
import css from "./review.css";

/** @import { ComponentChild } from "preact" */
/** @import { LineStep, Mistake, Review, SeatSummary } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ player: SeatSummary["player"], pieces: number, attack: number, timeMs: number, share: number, review?: Review, fault?: string }} ReviewedSeat */
/** With `isOwn`, the first seat is the reader's. @typedef {{ t: Words, width: number, height: number, seats: ReviewedSeat[], isOwn?: boolean }} Data */
/**
 * @typedef {object} Actions
 * @property {number} seat The seat that is shown.
 * @property {number} [piece] The mistake that is shown, if it is not the first card.
 * @property {(shown: { seat: number, piece?: number }) => unknown} show
 * @property {boolean} isAtSpeed
 * @property {(isAtSpeed: boolean) => unknown} keepSpeed
 * @property {(seat: number, mistake: Mistake) => Promise<LineStep[]>} lineOf
 * @property {(seat: number, mistake: Mistake) => unknown} [tryAgain]
 * @property {(seat: number, mistake: Mistake) => unknown} [watch]
 * @property {Act} [drill]
 * @property {Act} [stopReviews] Opening one review turns them all on, so the results have the way back.
 */

export const reviewCss = chartCss + boardPictureCss + css;

/** @type {(data: Data, actions: Actions, key?: number) => ComponentChild} */
export const reviewSection = (data, actions, key) => (
  <RoundReview key={key} data={data} actions={actions} />
);

/** @param {{ data: Data, actions: Actions }} props */
function RoundReview({ data, actions }) {
  const { t, seats, isOwn } = data;
  const { seat, show, stopReviews } = actions;
  const { review, share, fault } = seats[seat];
  return (
    <div class="review">
      {stopReviews && (
        <Field label={t("setting.wantsDetail")}>
          <Toggle checked onChange={stopReviews} />
        </Field>
      )}
      <Accuracies
        t={t}
        seats={seats}
        shown={seat}
        isOwn={isOwn}
        onShow={(seat) => show({ seat })}
      />
      {review ? (
        <Moves key={seat} data={data} seat={seat} review={review} actions={actions} />
      ) : (
        <div class="card waiting">
          <p>{fault ?? t("review.working")}</p>
          {!fault && <progress value={share} aria-label={t("review.working")} />}
        </div>
      )}
    </div>
  );
}

/** @param {{ data: Data, seat: number, review: Review, actions: Actions }} props */
function Moves({ data: { t, width, height, isOwn }, seat, review, actions }) {
  const { cards, mistakes, wastes } = review;
  const { piece = cards.at(0) } = actions;
  const setPiece = (/** @type {number} */ piece) => actions.show({ seat, piece });
  const mistake = mistakes.find((it) => it.piece === piece);
  const place = cards.indexOf(piece ?? -1);
  const next = cards[(place + 1) % cards.length];
  return (
    <>
      {review.isRace && wastes.length > 0 && (
        <Wastes t={t} wastes={wastes} drill={isOwn ? actions.drill : undefined} />
      )}
      <Timeline t={t} review={review} wellHeight={height} shown={piece} onShow={setPiece} />
      {mistake ? (
        <MistakeCard
          data={{ t, width, review, mistake, seat }}
          actions={{ ...actions, next: next === piece ? undefined : () => setPiece(next) }}
        />
      ) : (
        <p class="card">{t("review.clean")}</p>
      )}
    </>
  );
}

/**
 * The review on a screen of its own, for the viewer. `wins` says which rounds the first seat won.
 * @param {Data & { round: number, wins: boolean[], about: string }} data
 * @param {Actions & { back: Act, showRound(round: number): unknown }} actions
 * @returns {import("../../ui/screens.jsx").Screen}
 */
export function reviewScreen(data, actions) {
  const { t, round, wins, about } = data;
  const content = (
    <>
      <div class="round-choice">
        <span class="eyebrow">{about}</span>
        {wins.length > 1 && (
          <Chips
            label={t("viewer.round")}
            values={[...wins.keys()]}
            chosen={round}
            nameOf={(it) => t.number(it + 1) + (wins[it] ? " ★" : "")}
            onChange={actions.showRound}
          />
        )}
      </div>
      {reviewSection(data, actions, round)}
    </>
  );
  return { ...panel(t, "review", actions.back, { css: reviewCss, content }), name: "reviewed" };
}

/** Stands for the review until the player asks for one. @type {(t: Words, open: () => unknown) => ComponentChild} */
export const reviewButton = (t, open) => <button onClick={open}>{t("review.open")}</button>;
