// The menu's large card: the journey's next stage, the game that waits, or the mode that was played last.

import { Primary, Row } from "../../ui/widgets.jsx";
import { listed, resultOf, variantName } from "../common/figures.js";
import { goalName } from "../common/goals.js";
import { KeyLine } from "../common/key-line.jsx";
import { ModePicture, Showpiece } from "../common/pictures.jsx";
import { sprintNote } from "./cards.jsx";
import { aboutSaved, giveUpButton, nameOfSaved } from "./saved.jsx";
import { Week, streakWords } from "./week.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Actions, Data, Entry } from "./menu.jsx" */

/** Whether the card is about the mode that was played last, which a game that waits need not be. @param {Data} data */
const isOfLast = ({ last, waiting }) =>
  !waiting ||
  (waiting.plan.setup.mode === last.mode && (waiting.rules ?? last.ruleSet) === last.ruleSet);

/** Whether the card is about the daily, be it one that waits or today's. @param {Data} data */
export const isOfDaily = ({ last, waiting }) => (waiting?.plan.setup ?? last).mode === "daily";

/** A stage, a drill and the game of the day are as they are. @param {Data} data */
export function hasOptions(data) {
  const { mode } = data.last;
  const isFixed = mode === "journey" || mode === "drill" || (mode === "daily" && data.todaysGoal);
  return !isFixed && isOfLast(data);
}

/** @type {(t: Words, actions: Actions) => ComponentChild} */
export const optionsButton = (t, { open }) => (
  <button onClick={() => open("options")}>{t("options.title")}</button>
);

/** @type {typeof optionsButton} */
const mapButton = (t, { open }) => (
  <button onClick={() => open("journey")}>{t("journey.map")}</button>
);

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export function journeyHero(data, actions) {
  const { t, stage } = data;
  return (
    <div class="card hero dusk" data-scene={stage.scene}>
      <span class="eyebrow">
        {stage.stars
          ? t("journey.starsOf", { stars: stage.stars, most: stage.most })
          : t("home.first")}
      </span>
      <h2>{t(stage.isComplete ? "journey.complete" : "mode.journey")}</h2>
      <p>{listed(t(`scene.${stage.scene}`), stage.goal && goalName(t, stage.goal))}</p>
      {stage.awaited && (
        <p>
          {t("home.starsOpen", {
            count: stage.awaited.starsToGo,
            world: t(`scene.${stage.awaited.scene}`),
          })}
        </p>
      )}
      <Row>
        <Primary t={t} onClick={() => actions.playStage(stage.id)}>
          {t("home.playStage", { stage: stage.id })}
        </Primary>
        {mapButton(t, actions)}
      </Row>
      <KeyLine {...data} />
    </div>
  );
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
export function hero(data, actions) {
  const { t, last, waiting } = data;
  const name = waiting ? nameOfSaved(t, waiting) : last.title;
  const best = last.best && t("home.best", { result: resultOf(t, last.best) });
  const rules = !["classic", "master", "drill"].includes(last.card) && last.rules;
  const isDaily = last.mode === "daily";
  const isDone = isDaily && data.dailies.has(data.today);
  const openHeading = data.tries.made ? "home.tries" : "home.dailyNew";
  const dailyHeading = isDone ? "home.dailyDone" : openHeading;
  const heading = isDaily ? dailyHeading : data.hasPlayed ? "home.last" : "home.first";
  const note = isDaily
    ? dailyNote(data)
    : listed(last.wordedGoal ?? noteOf(t, last), rules, last.start, best);
  const buttons = waiting ? (
    <>
      <Primary t={t} onClick={() => actions.resume(waiting)}>
        {t("home.resume", { mode: name })}
      </Primary>
      {hasOptions(data) && (
        <button onClick={actions.playLast}>{t("home.new", { mode: last.title })}</button>
      )}
      {waiting.plan.stage && mapButton(t, actions)}
      {giveUpButton(t, waiting, actions)}
    </>
  ) : (
    <Primary t={t} onClick={actions.playLast}>
      {isDone ? t("home.playAgain") : t("home.play", { mode: name })}
    </Primary>
  );
  return (
    <div class="card hero">
      <span class="eyebrow">{t(waiting ? "home.waiting" : heading, data.tries)}</span>
      <h2>{name}</h2>
      <p>{waiting ? aboutSaved(t, waiting) : note}</p>
      {isOfDaily(data) && <Week {...data} />}
      <Row>
        {buttons}
        {hasOptions(data) && optionsButton(t, actions)}
        {last.mode === "drill" && (
          <button onClick={() => actions.open("drills")}>{t("drills.title")}</button>
        )}
      </Row>
      {isOfLast(data) && <KeyLine {...data} />}
      <Showpiece />
      <ModePicture card={waiting?.plan.setup.mode ?? last.card} />
    </div>
  );
}

/** @param {Data} data */
function dailyNote({ t, today, dailies, todaysGoal }) {
  const streak = streakWords({ t, today, dailies });
  const stars = "★".repeat(dailies.get(today)?.stars ?? 0);
  return [
    listed(todaysGoal ?? sprintNote(t, dailies.get(today)), stars),
    streak && [" · ", <span class="whole">{streak}</span>],
  ];
}

/** @type {(t: Words, entry: Entry) => string} */
const noteOf = (t, { card, mode, variant }) =>
  card === "classic" ? t("home.classic") : variantName(t, mode, variant) || t(`mode.${mode}.note`);
