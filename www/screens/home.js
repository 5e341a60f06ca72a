// The first screen: the rule set, a tile for each mode, and the way to the other screens.

import { h } from "preact";
import { FAMILIES } from "../core/choices.js";
import { NAME_OF } from "../input/names.js";
import { field, select } from "../ui/fields.js";
import { button, fullScreenTool, logo, primary, row } from "../ui/widgets.js";
import { resultOf } from "./figures.js";

/** @import { Mode } from "../../pkg/fourfall.js" */
/** @import { HomeData } from "../activities/home.js" */
/** @import { Place } from "../app/places.js" */
/** @import { SavedGame } from "../store/formats.js" */
/** @import { Changes } from "../store/settings.js" */

/**
 * @typedef {object} Actions
 * @property {(mode: Mode) => unknown} play
 * @property {(saved: SavedGame) => unknown} resume
 * @property {(saved: SavedGame) => unknown} giveUp
 * @property {(place: Place) => unknown} open
 * @property {(changes: Changes) => unknown} change
 */

/**
 * @param {HomeData} data
 * @param {Actions} actions
 */
export function homeScreen(data, actions) {
  const { t, settings } = data;
  const link = (/** @type {"records" | "settings" | "help"} */ place) =>
    button(t(`${place}.title`), () => actions.open(place));
  return {
    name: "menu",
    title: t("name"),
    emblem: logo(),
    content: [
      h("p", { class: "for-keys" }, keyLine(data)),
      primary(t, t(`mode.${settings.mode}.play`), () => actions.play(settings.mode)),
      data.saved.map((saved) => savedRow(data, saved, actions)),
      data.isFull && h("p", {}, t("home.full")),
      ruleChoice(data, actions),
      h(
        "div",
        { class: "modes" },
        data.tiles.map((tile) => modeTile(data, tile, actions)),
        h(
          "div",
          {},
          tile(t("replays.title"), t("home.replaysNote"), () => actions.open("replays")),
        ),
      ),
      h(
        "div",
        { class: "row links" },
        link("records"),
        link("settings"),
        link("help"),
        fullScreenTool(t),
      ),
    ],
  };
}

/** Only the keys that the rules have. @param {HomeData} data */
function keyLine({ t, settings: { keys }, controls }) {
  const keyOf = (/** @type {keyof typeof keys} */ control) => NAME_OF.keys(t, keys[control][0]);
  const drop = controls.includes("hardDrop") ? "hardDrop" : "softDrop";
  const others = /** @type {const} */ (["rotateCw", drop, "hold"]).filter((it) =>
    controls.includes(it),
  );
  const move = t("home.move", { left: keyOf("left"), right: keyOf("right") });
  return [move, ...others.map((control) => t(`home.${control}`, { key: keyOf(control) }))].join(
    " · ",
  );
}

/**
 * @param {HomeData} data
 * @param {SavedGame} saved
 * @param {Actions} actions
 */
function savedRow({ t }, saved, { resume, giveUp }) {
  const mode = t(`mode.${saved.plan.mode}`);
  const label = t("home.giveUp", { mode });
  const name = t("home.resume", { mode });
  const rules =
    saved.rules && t("home.saved", { rules: t(`rules.${saved.rules}`), score: saved.score });
  const about = [rules, t.date(saved.date)].filter(Boolean).join(" · ");
  const dropOnce = (/** @type {MouseEvent} */ { detail }) => detail < 2 && giveUp(saved);
  return h(
    "div",
    { class: "row saved", key: saved.id },
    button([name, h("small", {}, about)], () => resume(saved), {
      "aria-label": name,
      "aria-description": about,
    }),
    button("×", dropOnce, { class: "tool", "aria-label": label, title: label }),
  );
}

/**
 * @param {HomeData} data
 * @param {Actions} actions
 */
function ruleChoice({ t, settings, rules, levels, level, isLevelForAll }, { change, open }) {
  const families = FAMILIES.map((family) =>
    button(t(`rules.${family}`), () => change({ family }), {
      "aria-pressed": family === settings.family,
    }),
  );
  const setLevel = (/** @type {number} */ level) => change({ levels: { [rules]: level } });
  const extras = [
    settings.family === "custom" &&
      button(t("home.editRules", { rules: t(`rules.${rules}`) }), () => open("custom")),
    isLevelForAll &&
      levels.length > 1 &&
      field(t("home.startingLevel"), select(levels, level, String, setLevel)),
  ];
  return h(
    "div",
    { class: "rules" },
    h("div", { class: "row tabs", role: "group", "aria-label": t("home.ruleSet") }, families),
    extras.some(Boolean) && row(...extras),
  );
}

/**
 * A choice stands on the tiles that it applies to.
 * @param {HomeData} data
 * @param {HomeData["tiles"][number]} entry
 * @param {Actions} actions
 */
function modeTile(data, { mode, rules, best, variants, variant, takesLevel }, { play, change }) {
  const { t, levels, level } = data;
  const name = t(`mode.${mode}`);
  const hasOwnRules = rules !== data.rules;
  const note = hasOwnRules
    ? t("home.otherRules", { rules: t(`rules.${rules}`) })
    : t(`mode.${mode}.note`);
  const setLevel = (/** @type {number} */ level) => change({ levels: { [data.rules]: level } });
  const levelName = (/** @type {number} */ level) => t("home.level", { level });
  return h(
    "div",
    {},
    tile(name, best && !hasOwnRules ? t("home.best", { result: resultOf(t, best) }) : note, () =>
      play(mode),
    ),
    variants.length > 0 &&
      select(
        variants,
        variant,
        String,
        (value) => change({ [mode]: value }),
        t(`mode.${mode}.variant`),
      ),
    takesLevel &&
      !data.isLevelForAll &&
      levels.length > 1 &&
      select(levels, level, levelName, setLevel, t("home.levelFor", { mode: name })),
  );
}

/** @type {(name: string, about: string, onClick: () => unknown) => import("preact").ComponentChild} */
const tile = (name, about, onClick) => button([h("b", {}, name), h("small", {}, about)], onClick);
