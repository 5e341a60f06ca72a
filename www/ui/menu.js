// The first screen: the rule set, a tile for each mode, and the way to the other screens.

import { ruleSet, wholeNumbers } from "../engine.js";
import { MODES, goalsOf } from "../modes.js";
import { levelOf, planFor, rulesOf } from "../plan.js";
import { FAMILIES } from "../store/formats.js";
import { ranked, tableOf } from "../store/records.js";
import { TEXT, keyName, resultOf } from "../text.js";
import { h } from "./dom.js";
import { field, select } from "./fields.js";
import { button, fullScreenTool, logo, primary, row } from "./widgets.js";

/** @import { App } from "../app.js" */
/** @import { MenuMode } from "../modes.js" */
/** @import { Changes } from "../store/settings.js" */

/** @param {App} app */
export function menuScreen(app) {
  const { settings } = app;
  const { keys, mode } = settings;
  const [left, right, turn, drop, hold] = [
    keys.left,
    keys.right,
    keys.rotateCw,
    keys.hardDrop,
    keys.hold,
  ].map(([code]) => keyName(code));
  const play = mode === "endless" ? TEXT.play : `${TEXT.play} ${TEXT.modes[mode].toLowerCase()}`;
  return {
    name: "menu",
    title: TEXT.name,
    emblem: logo(),
    content: [
      h("p", { class: "for-keys" }, TEXT.keyHint(left, right, turn, drop, hold)),
      primary(play, () => app.playMode(mode)),
      ruleChoice(app),
      h(
        "div",
        { class: "modes" },
        ...MODES.map((mode) => modeTile(app, mode)),
        h(
          "div",
          {},
          tile(TEXT.replays, TEXT.replaysNote, () => app.open("replays")),
        ),
      ),
      h(
        "div",
        { class: "row links" },
        button(TEXT.records, () => app.open("records")),
        button(TEXT.settings, () => app.open("settings")),
        button(TEXT.help, () => app.open("help")),
        fullScreenTool(app.root),
      ),
    ],
  };
}

/**
 * @param {App} app
 * @param {Changes} changes
 */
function choose(app, changes) {
  app.change(changes);
  app.screens.refresh(menuScreen(app));
}

/** @param {App} app */
function ruleChoice(app) {
  const { settings } = app;
  const rules = rulesOf(settings);
  const levels = wholeNumbers(ruleSet(rules).levels);
  const setLevel = (/** @type {number} */ level) =>
    app.change({ levels: { ...settings.levels, [rules]: level } });
  const families = FAMILIES.map((family) =>
    button(TEXT.rules[family], () => choose(app, { family }), undefined, {
      "aria-pressed": String(family === settings.family),
    }),
  );
  return h(
    "div",
    { class: "rules" },
    h("div", { class: "row tabs", role: "group", "aria-label": TEXT.ruleSet }, ...families),
    row(
      settings.family === "custom" &&
        button(TEXT.editRules(TEXT.rules[rules]), () => app.open("custom")),
      levels.length > 1 &&
        field(TEXT.startingLevel, select(levels, levelOf(settings), String, setLevel)),
    ),
  );
}

/**
 * @param {App} app
 * @param {MenuMode} mode
 */
function modeTile(app, mode) {
  const { settings } = app;
  const table = tableOf(planFor(settings, mode));
  const best = table && ranked(app.store.data.records, table)[0];
  const about = best ? TEXT.best(resultOf(best)) : TEXT.modeNotes[mode];
  const start = tile(TEXT.modes[mode], about, () => app.playMode(mode));
  if (mode !== "sprint" && mode !== "dig" && mode !== "versus" && mode !== "zen")
    return h("div", {}, start);
  const speeds = wholeNumbers({
    min: 0,
    max: wholeNumbers(ruleSet(rulesOf(settings)).levels).length,
  });
  const values = goalsOf(mode)?.toSorted((a, b) => a - b) ?? speeds;
  const change = (/** @type {number} */ value) => choose(app, { [mode]: value });
  return h(
    "div",
    {},
    start,
    select(values, settings[mode], String, change, { "aria-label": TEXT.variants[mode] }),
  );
}

/**
 * @param {string} name
 * @param {string} about
 * @param {() => unknown} onclick
 */
const tile = (name, about, onclick) =>
  h("button", { onclick }, h("b", {}, name), h("small", {}, about));
