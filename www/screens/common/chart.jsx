// A chart with axes. The plot is stretched to fit, and its labels are text that keeps its size.

import { rankingOf } from "../../core/engine.js";
import { isTimed, minutes, mustFinish } from "./figures.js";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Result } from "../../store/formats.js" */

/** Points are rounded to this grid, so that thousands of games make no more dots than can be seen. */
const WIDTH = 300;
const HEIGHT = 100;
/** Up to this many dots are joined by a line, because they would show no trend alone. */
const FEW = 12;

/**
 * @typedef {object} Plot
 * @property {string} title
 * @property {number[]} values
 * @property {(value: number) => string} nameOf
 * @property {(value: number) => string} [exactNameOf] For the values themselves, where the axis is rounder.
 * @property {string[]} marks The labels of the x axis, evenly spaced.
 * @property {number[]} [steps] The best so far, for each value.
 * @property {number} [ceiling] The highest possible value. The axis never goes above it.
 * @property {boolean} [isArea] A line from zero, instead of dots.
 */

/** @param {{ t: Words } & Plot} props */
export function Chart({
  t,
  title,
  values,
  nameOf,
  exactNameOf = nameOf,
  marks,
  steps = [],
  isArea,
  ceiling = Infinity,
}) {
  const [least, most] = extentOf(values);
  const axis = axisFor(...extentOf([least, most, ...steps, ...(isArea ? [0] : [])]));
  const [low, high] = axis.map((end) => end - Math.max(0, axis[1] - ceiling));
  const x = (/** @type {number} */ index) =>
    Math.round(WIDTH * (values.length > 1 ? index / (values.length - 1) : 0.5));
  const y = (/** @type {number} */ value) => Math.round((HEIGHT * (high - value)) / (high - low));
  const points = [...new Set(values.map((value, index) => `${x(index)} ${y(value)}`))];
  const turns = steps.flatMap((best, at) => (best === steps[at - 1] ? [] : `H${x(at)}V${y(best)}`));
  const path = (/** @type {string} */ name, /** @type {string} */ d) => <path class={name} d={d} />;
  const plot = isArea
    ? [path("area", `M0 ${HEIGHT}L${points}V${HEIGHT}`), path("line", `M${points}`)]
    : [
        points.length <= FEW && path("thread", `M${points}`),
        path(points.length > 150 ? "dots many" : "dots", `M${points.join("h0M")}h0`),
        steps.length > 0 && path("steps", `M${x(0)} ${y(steps[0])}${turns.join("")}H${WIDTH}`),
        path(values.at(-1) === steps.at(-1) ? "latest top" : "latest", `M${points.at(-1)}h0`),
      ];
  const labels = (/** @type {string} */ name, /** @type {string[]} */ words) => (
    <div class={name} aria-hidden={true}>
      {words.map((word) => (
        <span>{word}</span>
      ))}
    </div>
  );
  const [from, to, last] = [least, most, values[values.length - 1]].map(exactNameOf);
  const caption = (
    <figcaption>
      <span class="eyebrow">{title}</span>
      {!isArea && <small>{t("chart.latest", { last })}</small>}
    </figcaption>
  );
  if (values.length < 2)
    return (
      <figure class="card chart">
        {caption}
        <p>{t("chart.tooFew")}</p>
      </figure>
    );
  return (
    <figure class="card chart">
      {caption}
      {labels("up", [high, (low + high) / 2, low].map(nameOf))}
      <div class="plot">
        <svg
          viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={t("chart.range", { from, to, last })}
        >
          {path("rules", [0, HEIGHT / 2, HEIGHT].map((y) => `M0 ${y}H${WIDTH}`).join(""))}
          {plot}
        </svg>
      </div>
      {labels("along", marks)}
    </figure>
  );
}

/** A numbered pin. `x` and `y` are fractions of its parent's width and height. @param {{ number: number, x: number, y: number }} props */
export const Pin = ({ number, x, y }) => (
  <i class="pin" aria-hidden={true} style={{ left: `${100 * x}%`, top: `${100 * y}%` }}>
    {number}
  </i>
);

/**
 * Results over time, with the best so far as a step line.
 * @param {object} props
 * @param {Words} props.t
 * @param {string} props.title
 * @param {Result[]} props.games All of one table, the earliest first.
 * @param {number} [props.last] How many of them show.
 */
export function ResultsChart({ t, title, games, last = games.length }) {
  const isTime = isTimed(games[0]);
  const values = games.map(figureOf);
  let best = values[0];
  const steps = values.map((value) => {
    best = (mustFinish(games[0]) ? Math.min : Math.max)(best, value);
    return best;
  });
  const nameOf = (/** @type {number} */ value) => (isTime ? minutes(value) : t.number(value));
  /** @param {number} value */
  function exactNameOf(value) {
    if (games[0].grade) return t("replays.points", { count: value });
    return isTime ? t.duration(Math.round(value * 1000)) : t.number(value);
  }
  const marks = datesOf(t, games.slice(-last));
  return (
    <Chart
      t={t}
      title={title}
      values={values.slice(-last)}
      steps={steps.slice(-last)}
      nameOf={nameOf}
      exactNameOf={exactNameOf}
      marks={marks}
    />
  );
}

/** A grade goes by the score, which shows the way to the next one too. @param {Result} game */
function figureOf(game) {
  const ranking = rankingOf(game);
  if (ranking === "pieces" || ranking === "count") return game[ranking] ?? 0;
  return isTimed(game) ? game.timeMs / 1000 : game.score;
}

/** The dates of the first, middle and last games, as labels for an axis. @type {(t: Words, games: { date: number }[]) => string[]} */
export function datesOf(t, games) {
  const isLong = games[games.length - 1].date - games[0].date > 300 * 864e5;
  /** @type {Intl.DateTimeFormatOptions} */
  const form = isLong ? { month: "short", year: "numeric" } : { month: "short", day: "numeric" };
  const names = [0, 0.5, 1].map((share) =>
    t.date(games[Math.round(share * (games.length - 1))].date, form),
  );
  return [...new Set(names)].length < 3 ? [...new Set(names)] : names;
}

/** @type {(values: number[]) => [number, number]} */
const extentOf = (values) => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/** An axis that holds the values, with round numbers at its ends and in its middle. @type {(least: number, most: number) => [number, number]} */
function axisFor(least, most) {
  const half = Math.max((most - least) / 2, most > 10 ? 1 : 0.1);
  const power = 10 ** Math.floor(Math.log10(half));
  // Just past a power of ten, whole powers would leave half of the plot empty.
  const unit = power >= 10 && half < 1.5 * power ? power / 5 : power;
  const low = Math.floor(least / unit) * unit;
  return [low, low + 2 * unit * Math.max(1, Math.ceil((most - low) / (2 * unit)))];
}
