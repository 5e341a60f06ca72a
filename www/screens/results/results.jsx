// How a game ended: the result first, the gap to the best, and charts.

import { dayOf } from "../../core/days.js";
import { builtInOf } from "../../core/drills.js";
import { modeOf } from "../../core/engine.js";
import { Facts, formsCss } from "../../ui/forms.jsx";
import { Icon, Primary, Row } from "../../ui/widgets.jsx";
import { Chart, ResultsChart } from "../common/chart.jsx";
import { dailyText } from "../common/daily-text.js";
import { dayName, gameName, minutes, mustFinish, resultOf } from "../common/figures.js";
import { reviewCss } from "../review/review.jsx";
import { headFigures, masterFigures, otherFigures, withTime } from "./game-figures.js";
import { SplitsCard, splitsCss } from "./splits.jsx";
import { Tip, tipAfter, tipCss } from "./tip.jsx";
import onSceneCss from "./on-scene.css";
import css from "./results.css";

/** @import { Splits, State, Stats, Summary } from "../../../pkg/page.js" */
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
 * @property {Summary} summary
 * @property {import("../../store/keeper.js").Placing} placing
 * @property {Result[]} games Those of its table, up to itself.
 * @property {{ own: Splits, best?: Splits }} [splits] Only a race has them.
 * @property {number} streak
 * @property {boolean} hasDetail The player has asked for the figures, now or before.
 * @property {number} last How many of them are charted.
 * @property {import("preact").ComponentChild} review
 */

/**
 * @param {Data} data
 * @param {{ again: Act, watch: Act, challenge: Act, copyLink: Act, menu: Act, showDetail: Act, undo?: Act, back?: Act, copy(text: string): unknown }} actions
 */
export function resultsScreen(data, actions) {
  const { again, watch, challenge, copyLink, copy, menu, showDetail, undo, back } = actions;
  const { t, plan, summary, state, stats, games, hasDetail } = data;
  const { mode } = plan.setup;
  const isDaily = modeOf(mode).isDaily && !plan.setup.stars;
  const outcome = state.status === "won" ? "won" : "lost";
  const [left, goal] = stats.goalLeft ?? [0, 0];
  const isShort = mustFinish(summary) && !plan.setup.stars && goal > 0 && outcome === "lost";
  const result = isShort
    ? t("results.howFar", { done: goal - left, goal })
    : resultOf(t, {
        ...summary,
        ...summary.seats[0].totals,
        ...(plan.setup.stars && { ranking: "score" }),
      });
  const title = t(`ending.${outcome}`);
  const brokenDrill = state.lossReason === "missed" && builtInOf(summary);
  const count = Math.min(games.length, data.last);
  const overview = (
    <div class="summary">
      <p class="headline" style={{ "--letters": result.length }}>
        {result}
      </p>
      {brokenDrill && <p>{t(`drill.${brokenDrill}.note`)}</p>}
      {verdict(data)}
      {hasDetail && <Facts entries={headFigures(data)} />}
      {hasDetail && data.splits && (
        <SplitsCard t={t} {...data.splits} times={games.map(({ timeMs }) => timeMs)} />
      )}
      {state.grade && (
        <div class="card sections">
          <Facts entries={masterFigures(data)} />
        </div>
      )}
      {"table" in summary.standing && (
        <button onClick={challenge}>
          <Icon name="versus" />
          {t("results.sendRace")}
        </button>
      )}
      {count > 1 && (
        <ResultsChart t={t} title={t("results.lastGames", { count })} games={games} last={count} />
      )}
    </div>
  );
  const plain = (
    <div class="detail">
      {!summary.name && state.rules === "modern" && <Tip t={t} name={tipAfter(state, stats)} />}
      <button onClick={showDetail}>{t("results.showDetail")}</button>
    </div>
  );
  const detail = hasDetail && (
    <div class="detail">
      {data.review}
      {paceChart(t, stats.tempo, state.timeMs)}
      <div class="card" tabIndex={0} role="group" aria-label={t("results.detail")}>
        <Facts entries={otherFigures(data, summary.ranking !== "score" && !isShort)} />
        <small class="seed">{`${t("options.seed")} ${state.seed}`}</small>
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
    css: [formsCss, reviewCss, splitsCss, tipCss, onSceneCss, css],
    content: (
      <>
        {overview}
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
          <button onClick={menu}>
            {t(back ? "back" : summary.name ? "drills.title" : "menu")}
          </button>
        </Row>
      </>
    ),
  };
}

/** @param {Data} data */
function verdict({ t, plan, summary, placing: { rank, rival, lead = 0 }, games, streak }) {
  const { standing, ranking } = summary;
  if ("unranked" in standing) {
    const { unranked } = standing;
    const reason = unranked === "scoreless" && ranking === "count" ? "countless" : unranked;
    return reason !== "mode" && !plan.setup.stars && <p>{t(`unranked.${reason}`)}</p>;
  }
  const isTime = ranking === "time";
  const gap = isTime ? t.number(Math.abs(lead) / 1000, 2) : t.number(Math.abs(lead));
  const { day } = standing.table;
  const today = dayOf(new Date());
  const played = new Set(games.map((game) => game.day));
  const way = lead > 0 ? "ahead" : "behind";
  // Only times and scores differ by a figure that means something to a player.
  const comparison =
    isTime || ranking === "score"
      ? t(`results.${way}${isTime ? "Time" : "Score"}`, { gap })
      : rival && t(`results.${way}Of`, { result: withTime(t, rival) });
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
      {lead !== 0 && <p class={way}>{comparison}</p>}
    </div>
  );
}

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
