// The stack's height through a round, over a strip that has every move in the colour of its grade.

import { Pin } from "../common/chart.jsx";
import { minutes } from "../common/figures.js";

/** @import { MoveGrade, Review } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

const WIDTH = 1000;
const HEIGHT = 100;
/** The worse are drawn later and longer, so that a long game hides none and colour is not the only sign. @type {Record<MoveGrade, number>} */
const TICKS = { best: 2, good: 3, loose: 5, mistake: 7.5, blunder: 10 };

/** @param {{ t: Words, review: Review, wellHeight: number, shown?: number, onShow(piece: number): unknown }} props */
export function Timeline({ t, review: { grades, mistakes, cards }, wellHeight, shown, onShow }) {
  const { moves } = grades;
  if (moves.length < 2) return null;
  const top = moves.reduce((most, { height }) => Math.max(most, height), wellHeight);
  const shareOf = (/** @type {number} */ piece) => piece / (moves.length - 1);
  const x = (/** @type {number} */ piece) => Math.round(WIDTH * shareOf(piece));
  const depthOf = (/** @type {number} */ piece) => 1 - moves[piece].height / top;
  const points = moves.map(({ piece }) => `${x(piece)} ${Math.round(HEIGHT * depthOf(piece))}`);
  const ticks = Object.entries(TICKS).map(([grade, length]) => {
    const own = moves.filter((move) => move.grade === grade);
    const d = own.map(({ piece }) => `M${x(piece)} ${5 - length / 2}v${length}`).join("");
    return <path data-grade={grade} d={d} />;
  });
  const marks = [0, 0.5, 1].map((share) => {
    const { piece, timeMs } = moves[Math.round(share * (moves.length - 1))];
    return <span>{moves.at(-1)?.timeMs ? minutes(timeMs / 1000) : t.number(piece + 1)}</span>;
  });

  const pieces = mistakes.map(({ piece }) => piece).sort((a, b) => a - b);
  /** Shows the nearest mistake, or with `way` the next in that direction. @type {(piece: number, way?: number) => void} */
  function showNear(piece, way = 0) {
    const ahead = pieces.filter((it) => (it - piece) * way >= 0);
    const [nearest] = ahead.sort((a, b) => Math.abs(a - piece) - Math.abs(b - piece));
    if (nearest !== undefined) onShow(nearest);
  }
  /** A key moves the slider by one piece, which has to lead on to the next mistake. @param {{ currentTarget: HTMLInputElement }} event */
  function onInput({ currentTarget: slider }) {
    const step = slider.valueAsNumber - (shown ?? 0);
    showNear(slider.valueAsNumber, Math.abs(step) === 1 ? step : 0);
    slider.valueAsNumber = shown ?? 0;
  }
  return (
    <figure class="card chart timeline">
      <figcaption class="eyebrow">{t("review.height")}</figcaption>
      <div class="up" aria-hidden={true}>
        <span>{t.number(top)}</span>
        <span>{t.number(0)}</span>
      </div>
      <div class="plot">
        <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden={true}>
          <path class="rules" d={`M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
          <path class="area" d={`M0 ${HEIGHT}L${points}V${HEIGHT}`} />
          <path class="line" d={`M${points}`} />
          {shown !== undefined && <path class="cursor" d={`M${x(shown)} 0V${HEIGHT}`} />}
        </svg>
        {cards.map((piece, place) => (
          <Pin number={place + 1} x={shareOf(piece)} y={depthOf(piece)} />
        ))}
      </div>
      <div class="moves" style={{ "--count": moves.length }}>
        <svg viewBox={`0 0 ${WIDTH} 10`} preserveAspectRatio="none" aria-hidden={true}>
          {ticks}
        </svg>
      </div>
      {shown !== undefined && (
        <input
          type="range"
          max={moves.length - 1}
          value={shown}
          aria-label={t("review.chooseMove")}
          aria-valuetext={t("review.piece", { place: shown + 1 })}
          onInput={onInput}
        />
      )}
      <div class="along" aria-hidden={true}>
        {marks}
      </div>
    </figure>
  );
}
