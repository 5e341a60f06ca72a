// A replay's controls, docked under the game.

import { h } from "preact";
import { Action } from "../core/engine.js";
import { formsCss, select } from "../ui/forms.js";
import { UNFOCUSED, button, icon, row, tool } from "../ui/widgets.js";
import { pin } from "./chart.js";
import chartCss from "./chart.css";
import dockCss from "./dock.css";
import { listed } from "./figures.js";
import css from "./viewer.css";

/** @import { Words } from "../i18n/words.js" */
/** @import { Act } from "./dialogs.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_MS = 1000;

/** Each key that is shown, with the actions that light it. */
const KEYS = /** @type {const} */ ([
  ["left", Action.Left, Action.PressLeft],
  ["right", Action.Right, Action.PressRight],
  ["softDrop", Action.SoftDrop, Action.PressDown],
  ["hardDrop", Action.HardDrop],
  ["rotateCcw", Action.RotateCcw],
  ["rotateCw", Action.RotateCw],
  ["rotate180", Action.Rotate180],
  ["hold", Action.Hold],
]);

/**
 * @param {{ t: Words, ms: number, length: number, speed: number, isRunning: boolean, held: Set<string>, tapped: Action[], round: number, rounds: number, wins?: number[], marks: number[] }} data
 * @param {Record<"toggle" | "review" | "takeOver" | "copyLink" | "save" | "menu" | "back", Act> & Record<"seek" | "stepPieces" | "setSpeed" | "showRound", (amount: number) => unknown>} actions
 */
export function viewerScreen(data, actions) {
  const { t, ms, length, speed, isRunning, held, tapped, round, rounds, wins } = data;
  const score = wins && rounds > 1 && t("match.score", { own: wins[0], theirs: wins[1] });
  const roundName = (/** @type {number} */ it) => t("match.round", { place: it + 1 });
  const clock = `${t.duration(ms)} / ${t.duration(length)}`;
  const keys = KEYS.map(([name, ...lighting]) => {
    const look = held.has(name)
      ? "down"
      : lighting.some((action) => tapped.includes(action))
        ? "tapped"
        : "";
    return h("span", { class: `${name} ${look}` }, icon(name));
  });

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) actions.seek(ms + way * SEEK_MS);
    else if (event.key !== " ") return;
    else if (!event.repeat) actions.toggle();
    event.preventDefault();
    event.stopPropagation();
  }
  const bar = h("input", {
    type: "range",
    max: length,
    value: ms,
    "aria-label": t("viewer.seek"),
    "aria-valuetext": clock,
    onInput: (/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
      actions.seek(event.currentTarget.valueAsNumber),
    onKeyDown,
  });
  const pins = data.marks.map((time, place) => pin(place + 1, time / (length || 1), 0.5));
  const speedName = (/** @type {number} */ factor) => t("viewer.times", { factor: String(factor) });

  return {
    name: "viewer",
    title: t("viewer.title"),
    back: actions.back,
    kind: "dock",
    css: [dockCss, formsCss, chartCss, css],
    content: [
      h("div", { class: "lights" }, keys, h("small", {}, listed(score, clock))),
      h("div", { class: "seek" }, h("div", { class: "marks" }, pins), bar),
      row(
        tool("left", t("viewer.pieceBack"), () => actions.stepPieces(-1), UNFOCUSED),
        button(t(isRunning ? "control.pause" : "play"), actions.toggle, { class: "primary" }),
        tool("right", t("viewer.pieceOn"), () => actions.stepPieces(1), UNFOCUSED),
        tool("progress", t("review.title"), actions.review),
        select(SPEEDS, speed, speedName, actions.setSpeed, t("viewer.speed")),
        rounds > 1 &&
          select([...Array(rounds).keys()], round, roundName, actions.showRound, t("viewer.round")),
      ),
      row(
        button(t("viewer.takeOver"), actions.takeOver),
        button(t("copyLink"), actions.copyLink),
        button(t("viewer.save"), actions.save),
        button(t("menu"), actions.menu),
      ),
    ],
  };
}
