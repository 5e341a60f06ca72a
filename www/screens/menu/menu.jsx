// The first screen: one large button, the daily, a card for each mode, and the way to the other places.

import { dateOf, dayAfter, streakOf } from "../../core/days.js";
import { Primary, Row } from "../../ui/widgets.jsx";
import { Bar } from "../common/bar.jsx";
import { listed, resultOf, titleOf, variantName } from "../common/figures.js";
import { goalName } from "../common/goals.js";
import { KeyLine } from "../common/key-line.jsx";
import { ModePicture, Showpiece, tintOf } from "../common/pictures.jsx";
import { Stars, starsCss } from "../common/stars.jsx";
import { UpdateButton } from "../common/update.jsx";
import duskCss from "./dusk.css";
import css from "./menu.css";
import { aboutSaved, giveUpButton, savedRow } from "./saved.jsx";

/** @import { CSSProperties, ComponentChild, ComponentChildren } from "preact" */
/** @import { Goal, Mode } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings, Control } from "../../input/bindings.js" */
/** @import { Scene } from "../../scenery/ambience.js" */
/** @import { Day } from "../../store/dailies.js" */
/** @import { Result, SavedGame } from "../../store/formats.js" */
/** @import { World } from "../../store/journey.js" */
/** @import { BarActions } from "../common/bar.jsx" */
/** @import { Card } from "../common/pictures.jsx" */

/**
 * A game that the menu offers.
 * @typedef {object} Entry
 * @property {Card} card
 * @property {Mode} mode
 * @property {string} title
 * @property {string} rules
 * @property {boolean} hasOtherRules
 * @property {number} [variant]
 * @property {string} [wordedGoal] One that the site has set, in its own words.
 * @property {number} [level] The starting level, if it is above the lowest.
 * @property {Result} [best]
 */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Bindings} keys
 * @property {boolean} muted
 * @property {Entry} last The game that the large button starts.
 * @property {boolean} hasPlayed
 * @property {Control[]} controls The controls that its rules allow.
 * @property {Entry[]} marathons The one with an end, and the endless one.
 * @property {Entry[]} cards
 * @property {{ id: string, scene: Scene, goal?: Goal, stars: number, awaited?: World }} stage The journey's next, with all of its stars so far.
 * @property {number} today
 * @property {Goal} [todaysGoal] The sprint that a site can ask for has none.
 * @property {Map<number, Day>} dailies
 * @property {Result} [lastGame]
 * @property {SavedGame} [waiting] The saved game that the large button resumes.
 * @property {SavedGame[]} saved The others.
 * @property {boolean} hasUpdate
 * @property {boolean} isFull A new game would push out the oldest saved one.
 */

/**
 * @typedef {BarActions & {
 *   play(mode: Mode, isClassic?: boolean): unknown,
 *   playLast(): unknown,
 *   playDaily(): unknown,
 *   playStage(id: string): unknown,
 *   resume(saved: SavedGame): unknown,
 *   giveUp(saved: SavedGame): unknown,
 *   showLastGame(): unknown,
 *   open(name: "options" | "custom" | "drills" | "help" | "learn" | "journey"): unknown,
 * }} Actions
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function menuScreen(data, actions) {
  const { t, saved, last } = data;
  const isJourneyFirst = last.mode === "journey" && !data.waiting;
  return {
    name: "menu",
    kind: "place",
    title: t("name"),
    head: <Bar t={data.t} muted={data.muted} here="play" actions={actions} />,
    css: [starsCss, css, duskCss],
    content: (
      <>
        {isJourneyFirst ? journeyHero(data, actions) : hero(data, actions)}
        {dailyCard(data, actions)}
        {isJourneyFirst ? learnCard(data, actions) : journeyCard(data, actions)}
        {data.isFull && <p>{t("home.full")}</p>}
        {data.hasUpdate && (
          <div class="row saved">
            <small>{t("update.ready")}</small>
            <UpdateButton t={t} />
          </div>
        )}
        <div class="modes">
          {marathonCard(data, actions)}
          {data.cards.map((entry) => modeCard(t, entry, actions))}
        </div>
        {saved.map((game) => savedRow(t, game, actions))}
        <div class="links">
          {data.lastGame && <button onClick={actions.showLastGame}>{t("home.lastGame")}</button>}
          {(isJourneyFirst || !hasOptions(data)) && optionsButton(t, actions)}
          <button onClick={() => actions.open("drills")}>{t("drills.title")}</button>
          <button onClick={() => actions.play("master")}>{t("mode.master")}</button>
          <button onClick={() => actions.open("custom")}>{t("custom.title")}</button>
          <button onClick={() => actions.play("practice")}>{t("home.practice")}</button>
          <button onClick={() => actions.open("help")}>{t("help.title")}</button>
        </div>
      </>
    ),
  };
}

/** @type {(words: string) => ComponentChild} */
const eyebrow = (words) => <span class="eyebrow">{words}</span>;

/** @type {(name: string, style: CSSProperties, content: ComponentChildren, press: () => unknown) => ComponentChild} */
const card = (name, style, content, press) => (
  <button class={`card ${name}`} style={style} onClick={press}>
    {content}
  </button>
);

/** A stage, a drill and the game of the day are as they are. @param {Data} data */
const hasOptions = ({ last: { mode }, todaysGoal }) =>
  mode !== "journey" && mode !== "drill" && !(mode === "daily" && todaysGoal);

/** @type {(t: Words, actions: Actions) => ComponentChild} */
const optionsButton = (t, { open }) => (
  <button onClick={() => open("options")}>{t("options.title")}</button>
);

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function journeyHero(data, { playStage, open }) {
  const { t, stage } = data;
  return (
    <div class="card hero dusk">
      {eyebrow(stage.stars ? t("journey.stars", { count: stage.stars }) : t("home.first"))}
      <h2>{t("mode.journey")}</h2>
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
        <Primary t={t} onClick={() => playStage(stage.id)}>
          {t("home.playStage", { stage: stage.id })}
        </Primary>
        <button onClick={() => open("journey")}>{t("journey.map")}</button>
      </Row>
      <KeyLine {...data} />
    </div>
  );
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function hero(data, actions) {
  const { t, last, waiting, todaysGoal } = data;
  const name = waiting ? titleOf(t, waiting.plan.setup) : last.title;
  const best = last.best && t("home.best", { result: resultOf(t, last.best) });
  const rules = !["classic", "master", "drill"].includes(last.card) && last.rules;
  const note =
    last.mode === "daily" && todaysGoal
      ? listed(goalName(t, todaysGoal), "★".repeat(data.dailies.get(data.today)?.stars ?? 0))
      : listed(last.wordedGoal ?? noteOf(t, last), rules, levelOf(t, last), best);
  const buttons = waiting ? (
    <>
      <Primary t={t} onClick={() => actions.resume(waiting)}>
        {t("home.resume", { mode: name })}
      </Primary>
      {hasOptions(data) && (
        <button onClick={actions.playLast}>{t("home.new", { mode: last.title })}</button>
      )}
      {giveUpButton(t, waiting, actions)}
    </>
  ) : (
    <Primary t={t} onClick={actions.playLast}>
      {t("home.play", { mode: name })}
    </Primary>
  );
  return (
    <div class="card hero">
      {eyebrow(t(waiting ? "home.waiting" : data.hasPlayed ? "home.last" : "home.first"))}
      <h2>{name}</h2>
      <p>{waiting ? aboutSaved(t, waiting) : note}</p>
      <Row>
        {buttons}
        {hasOptions(data) && optionsButton(t, actions)}
        {last.mode === "drill" && (
          <button onClick={() => actions.open("drills")}>{t("drills.title")}</button>
        )}
      </Row>
      <KeyLine {...data} />
      <Showpiece />
      <ModePicture card={waiting?.plan.setup.mode ?? last.card} />
    </div>
  );
}

/** @type {(t: Words, entry: Entry) => string} */
const noteOf = (t, { card, mode, variant }) =>
  card === "classic" ? t("home.classic") : variantName(t, mode, variant) || t(`mode.${mode}.note`);

/** @type {(t: Words, entry: Entry) => string | undefined} */
const levelOf = (t, { level }) => (level ? t("home.level", { level }) : undefined);

/** @type {(t: Words, entry: Entry, actions: Actions) => ComponentChild} */
function modeCard(t, entry, { play }) {
  const { mode, best, variant, rules } = entry;
  const isClassic = entry.card === "classic";
  const note = isClassic ? t("home.classic") : t(`mode.${mode}.note`, { count: variant });
  const content = (
    <>
      <ModePicture card={entry.card} />
      <b>{entry.title}</b>
      <small>{listed(note, entry.hasOtherRules && rules, levelOf(t, entry))}</small>
      <strong>{best && resultOf(t, best)}</strong>
    </>
  );
  return card("mode", tintOf(entry.card), content, () => play(mode, isClassic));
}

/** Marathon and Endless differ only in having an end. @type {(data: Data, actions: Actions) => ComponentChild} */
const marathonCard = ({ t, marathons }, { play }) => (
  <div
    class="card mode marathon"
    style={tintOf("marathon")}
    role="group"
    aria-label={t("mode.marathon")}
  >
    <b>{t("mode.marathon")}</b>
    {marathons.map((entry) => (
      <button onClick={() => play(entry.mode)}>
        {t(entry.mode === "endless" ? "mode.endless" : "mode.marathon.note")}
        <small>
          {listed(
            entry.hasOtherRules && entry.rules,
            levelOf(t, entry),
            entry.best && resultOf(t, entry.best),
          )}
        </small>
      </button>
    ))}
  </div>
);

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function dailyCard({ t, today, dailies, todaysGoal }, { playDaily }) {
  const streak = streakOf(dailies, today);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const day = dayAfter(today, offset);
    const letter = t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" });
    return <i class={`day ${dailies.has(day) ? "done" : offset ? "" : "today"}`}>{letter}</i>;
  });
  const { stars, sprint } = dailies.get(today) ?? {};
  const sprintNote = sprint
    ? t("home.today", { result: resultOf(t, sprint) })
    : t("mode.daily.note");
  const content = (
    <>
      <b>{t("mode.daily")}</b>
      <strong>{streak > 0 && t("home.streak", { count: streak })}</strong>
      <small>
        {todaysGoal ? t("home.todaysGoal", { goal: goalName(t, todaysGoal) }) : sprintNote}
        {stars && <Stars t={t} count={stars} />}
      </small>
      <span class="week" aria-hidden={true}>
        {week}
      </span>
    </>
  );
  return card("daily", tintOf("daily"), content, playDaily);
}

/** @type {(heading: string, title: string, note: string, picture: Card, press: () => unknown) => ComponentChild} */
function sideCard(heading, title, note, picture, press) {
  const content = (
    <>
      {eyebrow(heading)}
      <b>{title}</b>
      <small>{note}</small>
      <ModePicture card={picture} />
    </>
  );
  return card("side", tintOf("journey"), content, press);
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
const learnCard = ({ t, stage }, { open }) =>
  sideCard(
    t(stage.stars ? "place.learn" : "home.newHere"),
    t("home.learn"),
    t("home.learnNote"),
    "practice",
    () => open("learn"),
  );

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function journeyCard({ t, stage: { id, scene, stars } }, { open }) {
  const heading = stars ? t("journey.stars", { count: stars }) : t("mode.journey.note");
  return sideCard(heading, t("mode.journey"), listed(t(`scene.${scene}`), id), "journey", () =>
    open("journey"),
  );
}
