// The first screen: one large button, a card for each mode, and the way to the other places.

import { opponentIn } from "../../core/games.js";
import { dateOf, dayAfter, streakOf } from "../../core/days.js";
import { NAME_OF } from "../../input/names.js";
import { Primary, Row } from "../../ui/widgets.jsx";
import { Bar } from "../common/bar.jsx";
import { isTimed, listed, resultOf, variantName } from "../common/figures.js";
import { UpdateButton } from "../common/update.jsx";
import css from "./menu.css";
import { ModePicture, Showpiece, tintOf } from "../common/pictures.jsx";

/** @import { CSSProperties, ComponentChild, ComponentChildren } from "preact" */
/** @import { Mode } from "../../../pkg/fourfall.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Bindings, Control } from "../../input/bindings.js" */
/** @import { Result, SavedGame } from "../../store/formats.js" */
/** @import { BarActions } from "../common/bar.jsx" */
/** @import { Card } from "../common/pictures.jsx" */

/**
 * A game that the menu offers.
 * @typedef {object} Entry
 * @property {Card} card
 * @property {Mode} mode
 * @property {string} rules
 * @property {boolean} hasOtherRules
 * @property {number} [variant]
 * @property {number} [level] The starting level, if it is above the lowest.
 * @property {Result} [best]
 */

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Bindings} keys
 * @property {boolean} muted
 * @property {Entry} last The game that the large button starts.
 * @property {Control[]} controls The controls that its rules allow.
 * @property {Entry[]} cards
 * @property {number} today
 * @property {Result} [todaysBest]
 * @property {Set<number>} dailies The days whose daily was finished.
 * @property {Result} [lastGame]
 * @property {SavedGame[]} saved
 * @property {boolean} hasUpdate
 * @property {boolean} isFull A new game would push out the oldest saved one.
 */

/**
 * @typedef {BarActions & {
 *   play(mode: Mode, isClassic?: boolean): unknown,
 *   playLast(): unknown,
 *   resume(saved: SavedGame): unknown,
 *   giveUp(saved: SavedGame): unknown,
 *   showLastGame(): unknown,
 *   open(name: "options" | "custom" | "help" | "learn"): unknown,
 * }} Actions
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function menuScreen(data, actions) {
  const { t, saved } = data;
  const cards = data.cards.map((entry) => modeCard(t, entry, actions));
  return {
    name: "menu",
    kind: "place",
    title: t("name"),
    head: <Bar t={data.t} muted={data.muted} here="play" actions={actions} />,
    css: [css],
    content: (
      <>
        {hero(data, actions)}
        {dailyCard(data, actions)}
        {sideCard(data, actions)}
        {data.isFull && <p>{t("home.full")}</p>}
        {data.hasUpdate && (
          <div class="row saved">
            <small>{t("update.ready")}</small>
            <UpdateButton t={t} />
          </div>
        )}
        <div class="modes">{cards}</div>
        {saved.slice(1).map((game) => savedRow(t, game, actions))}
        <div class="links">
          <button onClick={() => actions.play("endless")}>{t("mode.endless")}</button>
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

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function hero(data, actions) {
  const { t, last, saved, lastGame } = data;
  const waiting = saved.at(0);
  const lastName = t(last.card === "classic" ? "rules.classic" : `mode.${last.card}`);
  const name = waiting ? savedName(t, waiting) : lastName;
  const best = last.best && t("home.best", { result: resultOf(t, last.best) });
  const rules = last.card !== "classic" && last.rules;
  const buttons = waiting ? (
    <>
      <Primary t={t} onClick={() => actions.resume(waiting)}>
        {t("home.resume", { mode: name })}
      </Primary>
      <button onClick={actions.playLast}>{t("home.new", { mode: lastName })}</button>
      {giveUpButton(t, waiting, actions)}
    </>
  ) : (
    <Primary t={t} onClick={actions.playLast}>
      {t("home.play", { mode: name })}
    </Primary>
  );
  return (
    <div class="card hero">
      {eyebrow(t(waiting ? "home.waiting" : lastGame ? "home.last" : "home.first"))}
      <h2>{name}</h2>
      <p>
        {waiting ? aboutSaved(t, waiting) : listed(noteOf(t, last), rules, levelOf(t, last), best)}
      </p>
      <Row>
        {buttons}
        <button onClick={() => actions.open("options")}>{t("options.title")}</button>
      </Row>
      {keyLine(data)}
      <Showpiece />
      <ModePicture card={waiting?.plan.setup.mode ?? last.card} />
    </div>
  );
}

/** The line of main keys. It leaves out controls that the rules do not allow. @param {Data} data */
function keyLine({ t, keys, controls }) {
  const cap = (/** @type {keyof typeof keys} */ control) => (
    <kbd>{NAME_OF.keys(t, keys[control][0])}</kbd>
  );
  const drop = controls.includes("hardDrop") ? "hardDrop" : "softDrop";
  const others = /** @type {const} */ (["rotateCw", drop, "hold"])
    .filter((control) => controls.includes(control))
    .map((control) => (
      <span>
        {cap(control)} {t(`home.${control}`)}{" "}
      </span>
    ));
  return (
    <small class="for-keys">
      <span>
        {cap("left")} {cap("right")} {t("home.move")}{" "}
      </span>
      {others}
    </small>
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
      <b>{t(isClassic ? "rules.classic" : `mode.${mode}`)}</b>
      <small>{listed(note, entry.hasOtherRules && rules, levelOf(t, entry))}</small>
      <strong>{best && resultOf(t, best)}</strong>
    </>
  );
  return card("mode", tintOf(entry.card), content, () => play(mode, isClassic));
}

/** @type {(data: Data, actions: Actions) => ComponentChild} */
function dailyCard({ t, today, dailies, todaysBest }, { play }) {
  const streak = streakOf(dailies, today);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const day = dayAfter(today, offset);
    const letter = t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" });
    return <i class={`day ${dailies.has(day) ? "done" : offset ? "" : "today"}`}>{letter}</i>;
  });
  const note = todaysBest && t("home.today", { result: resultOf(t, todaysBest) });
  const content = (
    <>
      <b>{t("mode.daily")}</b>
      <strong>{streak > 0 && t("home.streak", { count: streak })}</strong>
      <small>{note ?? t("mode.daily.note")}</small>
      <span class="week" aria-hidden={true}>
        {week}
      </span>
    </>
  );
  return card("daily", tintOf("daily"), content, () => play("daily"));
}

/** The last game's results, or for a new player the lessons. @type {(data: Data, actions: Actions) => ComponentChild} */
function sideCard({ t, lastGame }, { open, showLastGame }) {
  const [heading, title, note] = lastGame
    ? [t("home.lastGame"), t(`mode.${lastGame.mode}`), t("home.seeResults")]
    : [t("home.newHere"), t("home.learn"), t("home.learnNote")];
  const picture = <ModePicture card={lastGame?.mode ?? "practice"} />;
  const content = (
    <>
      {eyebrow(heading)}
      <b>{title}</b>
      <small>{note}</small>
      {picture}
    </>
  );
  return card("side", tintOf("ultra"), content, lastGame ? showLastGame : () => open("learn"));
}

/** @type {(t: Words, saved: SavedGame) => string} */
const savedName = (t, { plan }) => t(plan.isForPuzzle ? "home.draft" : `mode.${plan.setup.mode}`);

/** @type {(t: Words, saved: SavedGame) => string} */
function aboutSaved(t, { plan, rules, score, lines, date }) {
  if (plan.isForPuzzle) return t.date(date);
  const { mode, seats = [] } = plan.setup;
  const { kind, name, skill } = opponentIn(plan.setup) ?? {};
  const rulesName = rules && t(`rules.${rules}`);
  if (kind === "person") {
    const players = t("replays.between", { name: seats[0].name, opponentName: name });
    return listed(players, rulesName, t.date(date));
  }
  const progress =
    isTimed(mode) && lines !== undefined
      ? t("home.lines", { count: lines })
      : t("home.score", { score });
  const opponent = kind === "ghost" ? t("home.race") : name || variantName(t, mode, skill);
  return listed(opponent, rulesName, rules && progress, t.date(date));
}

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
const giveUpButton = (t, saved, { giveUp }) => (
  // Ignore the second click of a double click, which would give up the next game in the list too.
  <button
    aria-label={t("home.giveUpOn", { mode: savedName(t, saved) })}
    onClick={({ detail }) => {
      if (detail < 2) giveUp(saved);
    }}
  >
    {t("home.giveUp")}
  </button>
);

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
const savedRow = (t, saved, actions) => (
  <div class="row saved" key={saved.id}>
    <small>{aboutSaved(t, saved)}</small>
    <button onClick={() => actions.resume(saved)}>
      {t("home.resume", { mode: savedName(t, saved) })}
    </button>
    {giveUpButton(t, saved, actions)}
  </div>
);
