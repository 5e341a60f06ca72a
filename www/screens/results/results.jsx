// How a game ended: the result first, the gap to the best, and charts.

import { dayOf } from "../../core/days.js";
import { modeOf } from "../../core/engine.js";
import { Facts, formsCss } from "../../ui/forms.jsx";
import { Icon, Primary, Row } from "../../ui/widgets.jsx";
import { Chart, ResultsChart, minutes } from "../common/chart.jsx";
import { dayName, gameName, isTimed, resultOf } from "../common/figures.js";
import { reviewCss } from "../review/review.jsx";
import { Tip, tipAfter, tipCss } from "./tip.jsx";
import onSceneCss from "./on-scene.css";
import css from "./results.css";

/** @import { Standing, State, Stats } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan, Result } from "../../store/formats.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan} plan
 * @property {State} state
 * @property {Stats} stats
 * @property {boolean} countsKeys
 * @property {boolean} judgesFinesse
 * @property {Standing} standing
 * @property {import("../../store/keeper.js").Placing} placing
 * @property {Result[]} games Those of its table, up to itself.
 * @property {number} streak
 * @property {boolean} hasDetail The player has asked for the figures, now or before.
 * @property {number} last How many of them are charted.
 * @property {import("preact").ComponentChild} review
 */

const CLEARS = /** @type {const} */ ([
  "singles",
  "doubles",
  "triples",
  "fourfalls",
  "spins",
  "perfectClears",
  "bestCombo",
]);

/**
 * @param {Data} data
 * @param {{ again: Act, watch: Act, challenge: Act, copyLink: Act, menu: Act, showDetail: Act, undo?: Act, copy(text: string): unknown }} actions
 */
export function resultsScreen(data, actions) {
  const { again, watch, challenge, copyLink, copy, menu, showDetail, undo } = actions;
  const { t, plan, state, stats, games, hasDetail } = data;
  const { mode } = plan.setup;
  const isDaily = modeOf(mode).isDaily && !plan.setup.stars;
  const outcome = state.status === "won" ? "won" : "lost";
  const [left, goal] = stats.goalLeft ?? [0, 0];
  const isShort = isTimed(mode) && !plan.setup.stars && goal > 0 && outcome === "lost";
  const result = isShort
    ? t("results.howFar", { done: goal - left, goal })
    : resultOf(t, { ...state, mode: plan.setup.stars ? "journey" : mode });
  const title = t(`ending.${outcome}`);
  const count = Math.min(games.length, data.last);
  const summary = (
    <div class="summary">
      <p class="headline" style={{ "--letters": result.length }}>
        {result}
      </p>
      {verdict(data)}
      {hasDetail && <Facts entries={headFigures(data)} />}
      {"table" in data.standing && (
        <button onClick={challenge}>
          <Icon name="versus" />
          {t("races.challenge")}
        </button>
      )}
      {count > 1 && (
        <ResultsChart t={t} title={t("results.lastGames", { count })} games={games} last={count} />
      )}
    </div>
  );
  const plain = (
    <div class="detail">
      <Tip t={t} name={tipAfter(state, stats)} />
      <button onClick={showDetail}>{t("results.showDetail")}</button>
    </div>
  );
  const detail = hasDetail && (
    <div class="detail">
      {data.review}
      {paceChart(t, stats.tempo, state.timeMs)}
      <div class="card" tabIndex={0} role="group" aria-label={t("results.detail")}>
        <Facts entries={otherFigures(data, isTimed(mode) && !isShort)} />
      </div>
    </div>
  );
  return {
    name: "results",
    kind: hasDetail ? "" : "on-scene",
    title,
    head: (
      <>
        <h1>{title}</h1>
        <span class="eyebrow">{gameName(t, plan, state)}</span>
      </>
    ),
    back: menu,
    css: [formsCss, reviewCss, tipCss, onSceneCss, css],
    content: (
      <>
        {summary}
        {detail || plain}
      </>
    ),
    foot: (
      <>
        <Primary t={t} onClick={again}>
          {t("ending.again")}
        </Primary>
        <Row>
          {isDaily && (
            <button onClick={() => copy(dailyText(t, state.seed, result, state))}>
              {t("results.copy")}
            </button>
          )}
          {undo && <button onClick={undo}>{t("control.undo")}</button>}
          <button onClick={watch}>{t("watch")}</button>
          <button onClick={copyLink}>{t("copyLink")}</button>
          <button onClick={menu}>{t("menu")}</button>
        </Row>
      </>
    ),
  };
}

/** @type {(t: Words, day: number, result: string, game: { pieces: number, timeMs: number }) => string} */
export const dailyText = (t, day, result, { pieces, timeMs }) =>
  t("results.daily", { date: dayName(day), result, pace: perSecond(t, pieces, timeMs) });

/** @param {Data} data */
function verdict({ t, plan, standing, placing: { rank, lead = 0 }, games, streak }) {
  if ("unranked" in standing)
    return (
      standing.unranked !== "mode" &&
      !plan.setup.stars && <p>{t(`unranked.${standing.unranked}`)}</p>
    );
  const isTime = isTimed(plan.setup.mode);
  const gap = isTime ? t.number(Math.abs(lead) / 1000, 2) : t.number(Math.abs(lead));
  const { day } = standing.table;
  const today = dayOf(new Date());
  const played = new Set(games.map((game) => game.day));
  const way = lead > 0 ? "ahead" : "behind";
  return (
    <div class="verdict">
      {rank === 1 && <p class="best">{t("results.newBest")}</p>}
      {rank > 1 && <p class="rank">{t("results.rank", { place: rank })}</p>}
      {day && day < today && (
        <p>
          {t("results.pastDaily", { date: dayName(day) })}{" "}
          {!played.has(today) && t("results.todayAwaits")}
        </p>
      )}
      {!!day && streak > 0 && <p class="streak">{t("home.streak", { count: streak })}</p>}
      {lead !== 0 && <p class={way}>{t(`results.${way}${isTime ? "Time" : "Score"}`, { gap })}</p>}
    </div>
  );
}

/** @type {(data: Data) => [string, string][]} */
function headFigures({ t, state, stats, countsKeys, judgesFinesse }) {
  const pieces = state.pieces || 1;
  const percent = (/** @type {number} */ share) => t("figure.percent", { share });
  return [
    [t("figure.pace"), perSecond(t, state.pieces, state.timeMs)],
    countsKeys
      ? [t("figure.keys"), t.number(stats.keys / pieces, 2)]
      : [t("figure.level"), t.number(state.level)],
    countsKeys && judgesFinesse
      ? [t("figure.finesse"), percent(100 - (100 * state.finesseFaults) / pieces)]
      : [t("figure.fourLineRate"), percent(stats.fourLineRate)],
  ];
}

/** @type {(data: Data, isTimeShown: boolean) => [string, string][]} */
function otherFigures({ t, plan, state, stats, countsKeys, judgesFinesse }, isTimeShown) {
  const counts = [...stats.clears, stats.spins, stats.perfectClears, stats.bestCombo];
  /** @type {([string, string] | false)[]} */
  const figures = [
    [t("figure.time"), t.duration(state.timeMs)],
    isTimeShown && [t("figure.score"), t.number(state.score)],
    [t("figure.lines"), t.number(state.lines)],
    [t("figure.pieces"), t.number(state.pieces)],
    countsKeys && !isTimed(plan.setup.mode) && [t("figure.level"), t.number(state.level)],
    countsKeys && judgesFinesse && [t("figure.finesseFaults"), t.number(state.finesseFaults)],
    ...CLEARS.map(
      (name, kind) =>
        counts[kind] > 0 &&
        /** @type {[string, string]} */ ([t(`figure.${name}`), t.number(counts[kind])]),
    ),
  ];
  return figures.filter((figure) => figure !== false);
}

/** @type {(t: Words, pieces: number, ms: number) => string} */
const perSecond = (t, pieces, ms) => t.number((pieces * 1000) / (ms || Infinity), 2);

/**
 * The pace in each whole span of the game.
 * @param {Words} t
 * @param {Stats["tempo"]} tempo
 * @param {number} timeMs
 */
function paceChart(t, { spanMs, pieces }, timeMs) {
  const values = pieces.slice(0, Math.floor(timeMs / spanMs)).map((it) => (it * 1000) / spanMs);
  const marks = [0, 0.5, 1].map((share) => minutes((share * values.length * spanMs) / 1000));
  const nameOf = (/** @type {number} */ pace) => t.number(pace, 1);
  return (
    values.length > 2 && (
      <Chart t={t} title={t("results.pace")} values={values} nameOf={nameOf} marks={marks} isArea />
    )
  );
}
