// One mistake: the move beside the better one, why it cost something, and the ways to learn from it.

import { useState } from "preact/hooks";
import { Field, Toggle } from "../../ui/forms.jsx";
import { reveal } from "../../ui/widgets.jsx";
import { BoardPicture, heightOf } from "../common/board-picture.jsx";
import { listed, minutes } from "../common/figures.js";

/** @import { LineStep, Mistake, Review } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { Actions } from "./review.jsx" */

const LEAST_ROWS = 11;
/** A picture of a tall stack leaves out the rows that lie further than this below every move. */
const ROWS_BELOW = 8;

/** What was wrong with a move, on its own board. @type {(t: Words, mistake: Mistake) => string} */
export const because = (t, { reason, kind, column, count }) =>
  t(`because.${reason}`, { kind, column: column + 1, count });

/** @param {{ data: { t: Words, width: number, review: Review, mistake: Mistake, seat: number }, actions: Actions & { next?: Act } }} props */
export function MistakeCard({ data: { t, width, review, mistake, seat }, actions }) {
  const { tryAgain, watch, next, lineOf, isAtSpeed, keepSpeed } = actions;
  const { board, kind, cells, better, instead, reason, piece, timeMs } = mistake;
  const [line, setLine] = useState(
    /** @type {{ piece: number, steps: LineStep[] } | undefined} */ (undefined),
  );
  const steps = line?.piece === piece ? line.steps : undefined;
  const toggleLine = async () =>
    setLine(steps ? undefined : { piece, steps: await lineOf(seat, mistake) });
  const { grade } = review.grades.moves[piece];
  const place = review.cards.indexOf(piece) + 1;
  const when = listed(
    timeMs > 0 && minutes(timeMs / 1000),
    t("review.piece", { place: piece + 1 }),
    piece === review.turningPoint && t("review.turningPoint"),
  );
  const inHand = listed(
    t("review.queue", { pieces: [...mistake.queue].join(" ") }),
    mistake.hold && t("review.held", { kind: mistake.hold }),
    mistake.incoming > 0 && t("review.incoming", { count: mistake.incoming }),
  );
  const byWayOf = instead === mistake.queue[0] ? "falling" : "hold";
  const pair = [
    { board, kind, cells },
    { board, kind: instead ?? kind, cells: better },
  ];
  return (
    <div class="card mistake">
      <div class="boards">{pictures(pair, width, [t("review.own"), t("review.better")], true)}</div>
      <div class="why" role="status">
        <p>
          {place > 0 && <i class="pin">{place}</i>}
          <b data-grade={grade}>{t(`grade.${grade}`)}</b>
          <small>{when}</small>
        </p>
        <h2>{t(`reason.${reason}`)}</h2>
        <p>
          {because(t, mistake)} {instead && t(`review.instead.${byWayOf}`, { kind: instead })}
        </p>
        <small>{inHand}</small>
      </div>
      <div class="onward">
        {tryAgain && (
          <button class="again" onClick={() => tryAgain(seat, mistake)}>
            {t("review.tryAgain")}
          </button>
        )}
        <button aria-expanded={!!steps} onClick={toggleLine}>
          {t("review.showLine")}
        </button>
        {watch && <button onClick={() => watch(seat, mistake)}>{t("watch")}</button>}
        {next && <button onClick={next}>{t("review.next")}</button>}
        {tryAgain && (
          <Field label={t("review.atSpeed")}>
            <Toggle checked={isAtSpeed} onChange={keepSpeed} />
          </Field>
        )}
      </div>
      {steps && (
        <div class="steps" ref={reveal}>
          {pictures(
            steps,
            width,
            steps.map((step, index) => `${t.number(index + 1)} · ${step.kind}`),
          )}
        </div>
      )}
    </div>
  );
}

/** Moves on their boards, all cut to the same rows. @type {(moves: LineStep[], width: number, captions: string[], isNumbered?: boolean) => import("preact").ComponentChild} */
function pictures(moves, width, captions, isNumbered) {
  const layersOf = (/** @type {LineStep} */ { kind, cells }) => [
    { cells, letter: kind.toLowerCase(), name: "move" },
  ];
  const height = Math.max(LEAST_ROWS, ...moves.map((it) => heightOf(it.board, layersOf(it)) + 1));
  const lowest = Math.min(...moves.flatMap(({ cells }) => cells.map(([, y]) => y)));
  const floor = Math.max(0, Math.min(lowest - ROWS_BELOW, height - LEAST_ROWS));
  return moves.map((move, index) => (
    <figure>
      <figcaption class="eyebrow">{captions[index]}</figcaption>
      <BoardPicture
        board={move.board}
        layers={layersOf(move)}
        width={width}
        floor={floor}
        height={height}
        isNumbered={isNumbered}
      />
    </figure>
  ));
}
