// The review of a game: the stack's height over time, and the moves that cost the most.

import { Icon } from "../../ui/widgets.jsx";
import { BoardPicture, boardPictureCss, heightOf } from "../common/board-picture.jsx";
import { Chart, minutes } from "../common/chart.jsx";
import chartCss from "../common/chart.css";
import { panel } from "../common/panel.jsx";
import css from "./review.css";

/** @import { ComponentChild } from "preact" */
/** @import { Mistake, Review } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {{ share: number, review?: Review, fault?: string, whose?: string }} Reviewed `whose` names the player, where the reader may be another. */
/** @typedef {Partial<Record<"tryAgain" | "watch", (mistake: Mistake) => unknown>>} Actions */

export const reviewCss = chartCss + boardPictureCss + css;

const SHOWN = 3;
const LEAST_APART = 4;
const PICTURE_ROWS = 9;

/** The costliest moves, in the order in which they were made. Of several in a row, only the worst is kept. @param {Review} [review] */
export function marksOf(review) {
  /** @type {Mistake[]} */
  const marks = [];
  for (const mistake of review?.mistakes ?? []) {
    const isApart = marks.every(({ piece }) => Math.abs(piece - mistake.piece) >= LEAST_APART);
    if (isApart && marks.length < SHOWN) marks.push(mistake);
  }
  return marks.sort((a, b) => a.piece - b.piece);
}

/** @type {(data: Reviewed & { t: Words, width: number }, actions: Actions) => ComponentChild} */
export function reviewSection({ t, share, review, fault, whose, width }, actions) {
  if (!review) {
    const progress = <progress value={share} aria-label={t("review.working")} />;
    return (
      <div class="review card waiting">
        <h2>{t("review.title")}</h2>
        <p>{fault ?? t("review.working")}</p>
        {!fault && progress}
      </div>
    );
  }
  const marks = marksOf(review);
  const key = (
    <small class="key" aria-hidden={true}>
      <span class="own">{whose || t("review.own")}</span>
      <span class="better">{t("review.better")}</span>
    </small>
  );
  return (
    <div class="review">
      {heightChart(t, review, marks)}
      {marks.length ? (
        <div class="heading">
          <h2>{t("review.costliest", { count: marks.length })}</h2>
          {key}
        </div>
      ) : (
        <p class="card">{t("review.clean")}</p>
      )}
      <div class="mistakes">{marks.map((it, index) => card(t, it, index + 1, width, actions))}</div>
    </div>
  );
}

/** The review on a screen of its own, for the viewer. @type {(data: Parameters<typeof reviewSection>[0], actions: Actions & { back: Act }) => import("../../ui/screens.jsx").Screen} */
export const reviewScreen = (data, actions) => ({
  ...panel(data.t, "review", actions.back, {
    css: reviewCss,
    content: reviewSection(data, actions),
  }),
  name: "reviewed",
});

/** @type {(t: Words, review: Review, marks: Mistake[]) => ComponentChild} */
function heightChart(t, { heights }, marks) {
  const length = heights.at(-1)?.[0] ?? 0;
  // If the game took no time, the pieces are spaced by their count instead.
  const positionOf = (/** @type {number} */ piece) =>
    length ? heights[piece][0] / length : (piece + 1) / heights.length;
  const nameAt = (/** @type {number} */ share) =>
    length ? minutes((share * length) / 1000) : t.number(share * heights.length);
  return (
    heights.length > 1 && (
      <Chart
        t={t}
        title={t("review.height")}
        values={[0, ...heights.map(([, height]) => height)]}
        positions={[0, ...heights.map((_, piece) => positionOf(piece))]}
        pins={marks.map(({ piece }) => piece + 1)}
        marks={[0, 0.5, 1].map(nameAt)}
        nameOf={(rows) => t.number(rows)}
        isArea
      />
    )
  );
}

/** @type {(t: Words, mistake: Mistake, number: number, width: number, actions: Actions) => ComponentChild} */
function card(t, mistake, number, width, { tryAgain, watch }) {
  const { board, cells, better, reason, timeMs, piece, instead } = mistake;
  const layers = [
    { cells, letter: "Z", name: "own" },
    { cells: better, letter: "S", name: "better" },
  ];
  const lowest = Math.min(...[...cells, ...better].map(([, y]) => y));
  const height = Math.max(PICTURE_ROWS, heightOf(board, layers) + 1);
  const floor = Math.max(0, Math.min(lowest - 2, height - PICTURE_ROWS));
  return (
    <div class="card">
      <h3>
        <i class="pin">{number}</i>
        {timeMs ? minutes(timeMs / 1000) : t("review.piece", { place: piece + 1 })}
      </h3>
      <BoardPicture board={board} layers={layers} width={width} floor={floor} height={height} />
      <p>
        {t(`reason.${reason}`)}
        {instead && <small>{t("review.instead", { kind: instead })}</small>}
      </p>
      <div class="onward">
        {tryAgain && (
          <button onClick={() => tryAgain(mistake)}>
            {t("review.tryAgain")}
            <Icon name="right" />
          </button>
        )}
        {watch && <button onClick={() => watch(mistake)}>{t("watch")}</button>}
      </div>
    </div>
  );
}

/** Stands for the review until the player asks for one. @type {(t: Words, open: () => unknown) => import("preact").ComponentChild} */
export const reviewButton = (t, open) => <button onClick={open}>{t("review.open")}</button>;
