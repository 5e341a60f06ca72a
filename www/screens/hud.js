// What shows with a game in play: a few tools, the countdown, the primer, and the touch buttons.

import { h } from "preact";
import { timeOf } from "../input/controls.js";
import { UNFOCUSED, button, fullScreenTool, icon, row, tool } from "../ui/widgets.js";
import { muteTool } from "./bar.js";

/** @import { ComponentChild } from "preact" */
/** @import { Primer } from "../activities/play/primer.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */
/** @import { Dressing } from "../ui/hud.js" */

/** One for each thumb. */
const CLUSTERS = /** @type {const} */ ({
  steer: ["left", "right", "softDrop", "hold"],
  act: ["rotateCcw", "rotateCw", "rotate180", "hardDrop"],
});

/** Tab must leave the game, and each of these has a key or a place in the pause screen. */
export const UNTABBED = { tabIndex: -1, ...UNFOCUSED };

/**
 * What only some games have.
 * @typedef {object} Extras
 * @property {Dressing} [extra] The coach's advice, or the score of a match.
 * @property {"pause" | "leave" | "close"} [exit]
 * @property {boolean} [hidesWell]
 */

/** @typedef {Basics & Extras} Data */

/**
 * @typedef {object} Basics
 * @property {Words} t
 * @property {number} beat
 * @property {boolean} muted
 * @property {Control[]} controls Those that the rules have.
 * @property {Primer["step"]} step The gesture that is being taught.
 */

/**
 * @typedef {object} Actions
 * @property {() => unknown} exit
 * @property {() => unknown} toggleMute
 * @property {() => unknown} useButtons
 * @property {() => unknown} skipPrimer
 * @property {(move: Control, time: number) => unknown} press
 * @property {(move: Control, time: number) => unknown} release
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function hudOf(data, actions) {
  const { t, beat, extra, step, exit = "pause", hidesWell } = data;
  const tools = h(
    "div",
    { class: "tools" },
    tool(exit === "pause" ? exit : "leave", t(`control.${exit}`), actions.exit, UNTABBED),
    muteTool(data, actions.toggleMute, UNTABBED),
    fullScreenTool(t, UNTABBED),
  );
  return {
    hidesWell,
    css: extra?.css,
    over: [
      h("div", { class: "count", role: "timer" }, beat || null),
      tools,
      extra?.over,
      step && primerCard(t, step, actions),
    ],
    around: [
      extra?.around,
      Object.entries(CLUSTERS).map(([name, moves]) =>
        h(
          "div",
          { class: `pad ${name}` },
          moves.map((move) => touchButton(data, move, actions)),
        ),
      ),
    ],
  };
}

/** @type {(t: Words, step: NonNullable<Data["step"]>, actions: Actions) => ComponentChild} */
const primerCard = (t, { gesture, place, count }, { useButtons, skipPrimer }) =>
  h(
    "div",
    { class: `primer ${gesture}` },
    // A thumb rests low on the screen, so these stay high, out of its way.
    row(
      button(t("primer.buttons"), useButtons, UNFOCUSED),
      button(t("primer.skip"), skipPrimer, UNFOCUSED),
    ),
    h("i", { key: gesture }),
    h(
      "div",
      { role: "status" },
      h("b", {}, t(`primer.${gesture}`)),
      h("p", {}, t("primer.step", { place, count })),
    ),
  );

/**
 * @param {Data} data
 * @param {(typeof CLUSTERS)[keyof typeof CLUSTERS][number]} move
 * @param {Actions} actions
 */
function touchButton({ t, controls }, move, { press, release }) {
  const set = (/** @type {boolean} */ isDown) => (/** @type {PointerEvent} */ event) => {
    const element = /** @type {HTMLElement} */ (event.currentTarget);
    // This keeps the focus on the game.
    event.preventDefault();
    element.classList.toggle("down", isDown);
    if (isDown) element.setPointerCapture(event.pointerId);
    (isDown ? press : release)(move, timeOf(event));
  };
  const listeners = {
    onPointerDown: set(true),
    onPointerUp: set(false),
    onPointerCancel: set(false),
  };
  const attributes = {
    class: move,
    "aria-label": t(`control.${move}`),
    hidden: !controls.includes(move),
  };
  return h(
    "button",
    { ...attributes, ...UNTABBED, ...listeners },
    move === "hold" ? t("control.hold") : icon(move),
  );
}
