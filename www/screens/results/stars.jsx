// How a stage or the daily ended: its stars, the way to the next star, and one kind tip.

import { isFewerBetter } from "../../core/ideas.js";
import { Landscape, landscapeCss } from "../../scenery/landscape.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { starText } from "../common/daily-text.js";
import { dayName, gameName, listed } from "../common/figures.js";
import { goalName, leftWords } from "../common/goals.js";
import { Stars, starsCss } from "../common/stars.jsx";
import onSceneCss from "./on-scene.css";
import css from "./stars.css";
import { Tip, tipCss } from "./tip.jsx";

/** @import { Measure, State, Verdict } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Plan } from "../../store/formats.js" */
/** @import { World } from "../../store/journey.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { TipName } from "./tip.jsx" */

/**
 * @typedef {object} Daily
 * @property {number} day
 * @property {string} tomorrow The goal of the next daily.
 * @property {number} [bestFigure] The pieces, seconds, lines or score of the day's best win.
 * @property {number} streak
 * @property {number} atStake The streak that hangs on yesterday's daily.
 * @property {boolean} isAnotherDue The streak needs another day's daily more than a retry of this one.
 * @property {{ made: number, needed: number, pieces: number }} tries A try that is left counts after `pieces`.
 * @property {boolean} isOnlyTried The day counts, though it has not been won.
 * @property {boolean} isTodayToPlay
 * @property {boolean} isPast It is an earlier day's daily, and today's is still to play.
 */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Plan} plan
 * @property {State} state
 * @property {Verdict} verdict
 * @property {Measure} by
 * @property {TipName} tip
 * @property {World} [opened] The world that these stars have opened.
 * @property {World} [closed] The world that comes next, if it needs more stars.
 * @property {World} [crossed] The world whose last stage this is, if it was won.
 * @property {{ stars: number, most: number }} [ending] The journey's stars, if this win has completed it.
 * @property {Daily} [daily]
 * @property {number} [left] What was left of the goal.
 * @property {boolean} hasScenes
 * @property {number} [best] The most stars that this stage or daily has ever been given.
 */

/**
 * @param {Data} data
 * @param {{ again: Act, leave: Act, showFigures: Act, showWorld(world: number): unknown, onward?: { label: string, act: Act }, learn?: Act, copy?: Act }} actions
 */
export function starsScreen(data, { again, leave, showFigures, showWorld, onward, learn, copy }) {
  const { t, plan, state, verdict, opened, closed, crossed, ending, daily } = data;
  const title = t(
    ending ? "journey.complete" : `stars.title${/** @type {0 | 1 | 2 | 3} */ (verdict.stars)}`,
  );
  const retry = { label: t(verdict.stars ? "puzzle.again" : "failure.retry"), act: again };
  const way = { label: t(plan.stage ? "journey.map" : "menu"), act: leave };
  const share = copy && { label: t("results.copy"), act: copy };
  // A daily is first of all to be shared, unless the streak needs another.
  const ahead = daily?.isTodayToPlay || daily?.atStake ? [onward, share] : [share, onward];
  const afterWin = onward || share ? [...ahead, retry, way] : [way, retry];
  const afterLoss = daily?.isAnotherDue ? [onward, retry, share, way] : [retry, share, onward, way];
  const [main, ...others] = (verdict.stars ? afterWin : afterLoss).filter((it) => !!it);
  return {
    name: "results",
    kind: "starred on-scene",
    title,
    back: leave,
    head: <span class="eyebrow">{gameName(t, plan, state)}</span>,
    css: [starsCss, tipCss, landscapeCss, onSceneCss, css],
    content: (
      <>
        <div class="told-end">
          <Stars t={t} count={verdict.stars} />
          <h1>{title}</h1>
          <p class="account">{accountOf(data)}</p>
          {keptBest(data)}
          {ending && <p class="feat">{t("journey.starsOf", ending)}</p>}
          {ending && <p class="account">{t("stars.afterJourney")}</p>}
          {crossed && !ending && (
            <p class="feat">{t("stars.worldDone", { world: t(`scene.${crossed.scene}`) })}</p>
          )}
          {daily && dailyNews(t, daily)}
        </div>
        <div class="told-next">
          {opened && (
            <WorldCard
              t={t}
              world={opened}
              heading={t("stars.opened", { count: opened.opensAt, place: opened.number })}
              show={showWorld}
            >
              {data.hasScenes && t("stars.sceneToo")}
            </WorldCard>
          )}
          {closed && (
            <WorldCard
              t={t}
              world={closed}
              heading={t("journey.starsToGo", { count: closed.starsToGo })}
              show={showWorld}
            />
          )}
          {learn && (
            <button class="card lesson" onClick={learn}>
              <b>{t("pause.lesson")}</b>
              <small>{t("stars.lessonNote")}</small>
            </button>
          )}
          {!ending && <Tip t={t} name={data.tip} />}
        </div>
      </>
    ),
    foot: (
      <>
        <Primary t={t} icon={main.act === copy ? "copy" : "play"} onClick={main.act}>
          {main.label}
        </Primary>
        <Row>
          {others.map(({ label, act }) => (
            <button onClick={act}>{label}</button>
          ))}
          <button onClick={showFigures}>{t("stars.figures")}</button>
        </Row>
      </>
    ),
  };
}

/** @param {{ t: Words, world: World, heading: string, show(world: number): unknown, children?: string | false }} props */
const WorldCard = ({ t, world: { number, scene }, heading, show, children }) => (
  <button class="card world" onClick={() => show(number)}>
    <span class="view">
      <Landscape scene={scene} />
    </span>
    <div>
      <span class="eyebrow">{heading}</span>
      <b>{t(`scene.${scene}`)}</b>
      <small>{children}</small>
    </div>
  </button>
);

/** The line that tells of the best result, after a try that was worse. @param {Data} data */
function keptBest({ t, verdict, by, daily, best = 0 }) {
  const count = daily?.bestFigure;
  const isWorse = best > verdict.stars || (count !== undefined && count !== verdict.figure);
  const stars = listed(starText(best), count !== undefined && t(`measure.${by}`, { count }));
  return isWorse && <p class="account">{t("stars.kept", { stars })}</p>;
}

/** What a daily means for the streak, and what comes tomorrow. @type {(t: Words, daily: Daily) => import("preact").ComponentChild} */
function dailyNews(t, daily) {
  const { day, streak, atStake, tries, tomorrow, isTodayToPlay, isPast, isOnlyTried } = daily;
  const rescue = atStake > 0 && (
    <p class="account">
      <b>{t("home.saveStreak", { streak: t("home.streak", { count: atStake }) })}</b>
    </p>
  );
  if (isPast) {
    const past = t("results.pastDaily", { date: dayName(day) });
    return (
      <>
        {rescue}
        {streak > 0 && <p class="feat">{t("home.streak", { count: streak })}</p>}
        <p class="account">{`${past} ${t("results.todayAwaits")}`}</p>
      </>
    );
  }
  return (
    <>
      {isTodayToPlay ? (
        <p class="account">
          {streak
            ? t("stars.keepStreak", { streak: t("home.streak", { count: streak }) })
            : t("stars.winForStreak")}{" "}
          {t("home.tries", tries)}
          <br />
          <small>{t("stars.fullTry", tries)}</small>
        </p>
      ) : (
        !rescue && <p class="feat">{t("home.streak", { count: streak })}</p>
      )}
      {rescue}
      {isOnlyTried && <p class="account">{t("stars.triesCount")}</p>}
      <p class="account">{t("stars.tomorrow", { goal: tomorrow })}</p>
    </>
  );
}

/** What was done, and what the next star takes. A loss says how it came. @param {Data} data */
function accountOf({ t, state, verdict: { goal, stars, figure, chase }, left, by }) {
  const loss = t(state.lossReason === "missed" ? "stars.missed" : "stars.toppedOut");
  if (!stars)
    return left ? (
      <>
        {loss}
        <br />
        {`${goalName(t, goal)} (${leftWords(t, goal, left)})`}
      </>
    ) : (
      loss
    );
  const done = t(`measure.${by}`, { count: figure });
  if (!chase) return done;
  const mark = t(`measure.${by}`, { count: chase.mark });
  if (isFewerBetter(by))
    return t(chase.stars === 2 ? "stars.secondUnder" : "stars.thirdUnder", { done, mark });
  return t(chase.stars === 2 ? "stars.second" : "stars.third", { done, mark });
}
