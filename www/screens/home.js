// The first screen: one large button, a card for each mode, and the way to the other places.

import { h } from "preact";
import { dateOf, dayAfter, streakOf } from "../core/days.js";
import { NAME_OF } from "../input/names.js";
import { button, primary, row } from "../ui/widgets.js";
import { bar } from "./bar.js";
import { isRace, listed, resultOf, variantName } from "./figures.js";
import css from "./home.css";
import { pictureOf, showpiece, tintOf } from "./pictures.js";

/** @import { ComponentChild, ComponentChildren } from "preact" */
/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { Entry, HomeData } from "../activities/home.js" */
/** @import { Place } from "../app/places.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { SavedGame } from "../store/formats.js" */
/** @import { BarActions } from "./bar.js" */

/**
 * @typedef {BarActions & {
 *   play(mode: Mode, isClassic?: boolean): unknown,
 *   playLast(): unknown,
 *   resume(saved: SavedGame): unknown,
 *   giveUp(saved: SavedGame): unknown,
 *   showLastGame(): unknown,
 *   open(place: Place): unknown,
 * }} Actions
 */

/**
 * @param {HomeData} data
 * @param {Actions} actions
 */
export function homeScreen(data, actions) {
  const { t, saved } = data;
  const links = [
    button(t("mode.endless"), () => actions.play("endless")),
    button(t("custom.title"), () => actions.open("custom")),
    button(t("home.practice"), () => actions.play("practice")),
    button(t("help.title"), () => actions.open("help")),
  ];
  const cards = data.cards.map((entry) => modeCard(t, entry, actions));
  return {
    name: "menu",
    kind: "place",
    title: t("name"),
    head: bar(data, "play", actions),
    css: [css],
    content: [
      hero(data, actions),
      dailyCard(data, actions),
      sideCard(data, actions),
      data.isFull && h("p", {}, t("home.full")),
      h("div", { class: "modes" }, cards),
      saved.slice(1).map((game) => savedRow(t, game, actions)),
      h("div", { class: "links" }, links),
    ],
  };
}

/** @type {(words: string) => ComponentChild} */
const eyebrow = (words) => h("span", { class: "eyebrow" }, words);

/** @type {(name: string, tint: object, content: ComponentChildren, press: () => unknown) => ComponentChild} */
const card = (name, style, content, press) =>
  button(content, press, { class: `card ${name}`, style });

/** @type {(data: HomeData, actions: Actions) => ComponentChild} */
function hero(data, actions) {
  const { t, last, saved, lastGame } = data;
  const waiting = saved.at(0);
  const [lastName, name] = [last.card, waiting?.plan.mode ?? last.card].map((card) =>
    t(card === "classic" ? "rules.classic" : `mode.${card}`),
  );
  const best = last.best && t("home.best", { result: resultOf(t, last.best) });
  const rules = last.card !== "classic" && last.rules;
  const level = last.level && t("home.level", { level: last.level });
  const options = button(t("options.title"), () => actions.open("options"));
  const buttons = waiting
    ? [
        primary(t, t("home.resume", { mode: name }), () => actions.resume(waiting)),
        button(t("home.new", { mode: lastName }), actions.playLast),
        giveUpButton(t, waiting, actions),
      ]
    : [primary(t, t("home.play", { mode: name }), actions.playLast)];
  return h(
    "div",
    { class: "card hero" },
    eyebrow(t(waiting ? "home.waiting" : lastGame ? "home.last" : "home.first")),
    h("h2", {}, name),
    h("p", {}, waiting ? aboutSaved(t, waiting) : listed(noteOf(t, last), rules, level, best)),
    row(...buttons, options),
    keyLine(data),
    showpiece(),
    pictureOf(waiting?.plan.mode ?? last.card),
  );
}

/** Only the keys that the rules have. @param {HomeData} data */
function keyLine({ t, keys, controls }) {
  const cap = (/** @type {keyof typeof keys} */ control) =>
    h("kbd", {}, NAME_OF.keys(t, keys[control][0]));
  const drop = controls.includes("hardDrop") ? "hardDrop" : "softDrop";
  const others = /** @type {const} */ (["rotateCw", drop, "hold"])
    .filter((control) => controls.includes(control))
    .map((control) => h("span", {}, cap(control), " ", t(`home.${control}`), " "));
  const move = h("span", {}, cap("left"), " ", cap("right"), " ", t("home.move"), " ");
  return h("small", { class: "for-keys" }, move, others);
}

/** @type {(t: Words, entry: Entry) => string} */
const noteOf = (t, { card, mode, variant }) =>
  card === "classic" ? t("home.classic") : variantName(t, mode, variant) || t(`mode.${mode}.note`);

/** @type {(t: Words, entry: Entry, actions: Actions) => ComponentChild} */
function modeCard(t, entry, { play }) {
  const { mode, best, variant, rules } = entry;
  const isClassic = entry.card === "classic";
  const note = isClassic ? t("home.classic") : t(`mode.${mode}.note`, { count: variant });
  const content = [
    pictureOf(entry.card),
    h("b", {}, t(isClassic ? "rules.classic" : `mode.${mode}`)),
    h("small", {}, listed(note, entry.hasOtherRules && rules)),
    h("strong", {}, best && resultOf(t, best)),
  ];
  return card("mode", tintOf(entry.card), content, () => play(mode, isClassic));
}

/** @type {(data: HomeData, actions: Actions) => ComponentChild} */
function dailyCard({ t, today, dailies, todaysBest }, { play }) {
  const streak = streakOf(dailies, today);
  const week = [-6, -5, -4, -3, -2, -1, 0].map((offset) => {
    const day = dayAfter(today, offset);
    const letter = t.date(dateOf(day), { weekday: "narrow", timeZone: "UTC" });
    return h("i", { class: `day ${dailies.has(day) ? "done" : offset ? "" : "today"}` }, letter);
  });
  const note = todaysBest && t("home.today", { result: resultOf(t, todaysBest) });
  const content = [
    h("b", {}, t("mode.daily")),
    h("strong", {}, streak > 0 && t("home.streak", { count: streak })),
    h("small", {}, note ?? t("mode.daily.note")),
    h("span", { class: "week", "aria-hidden": true }, week),
  ];
  return card("daily", tintOf("daily"), content, () => play("daily"));
}

/** The last game's results, or for a new player the lessons. @type {(data: HomeData, actions: Actions) => ComponentChild} */
function sideCard({ t, lastGame }, { open, showLastGame }) {
  const [heading, title, note] = lastGame
    ? [t("home.lastGame"), t(`mode.${lastGame.mode}`), t("home.seeResults")]
    : [t("home.newHere"), t("home.learn"), t("home.learnNote")];
  const picture = pictureOf(lastGame?.mode ?? "practice");
  const content = [eyebrow(heading), h("b", {}, title), h("small", {}, note), picture];
  return card("side", tintOf("ultra"), content, lastGame ? showLastGame : () => open("learn"));
}

/** @type {(t: Words, saved: SavedGame) => string} */
function aboutSaved(t, { plan, rules, score, lines, date }) {
  const progress =
    isRace(plan.mode) && lines !== undefined
      ? t("home.lines", { count: lines })
      : t("home.score", { score });
  const { mode, race, skill, terms } = plan;
  const rival = race ? t("home.race") : (terms?.opponentName ?? variantName(t, mode, skill));
  return listed(rival, rules && t(`rules.${rules}`), rules && progress, t.date(date));
}

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
const giveUpButton = (t, saved, { giveUp }) =>
  // The second click of a double click would fall on the next game.
  button(t("home.giveUp"), ({ detail }) => detail < 2 && giveUp(saved), {
    "aria-label": t("home.giveUpOn", { mode: t(`mode.${saved.plan.mode}`) }),
  });

/** @type {(t: Words, saved: SavedGame, actions: Actions) => ComponentChild} */
const savedRow = (t, saved, actions) =>
  h(
    "div",
    { class: "row saved", key: saved.id },
    h("small", {}, aboutSaved(t, saved)),
    button(t("home.resume", { mode: t(`mode.${saved.plan.mode}`) }), () => actions.resume(saved)),
    giveUpButton(t, saved, actions),
  );
