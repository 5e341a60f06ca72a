// What shows with a game in play: a few tools, the countdown, the coach, and the touch buttons.

import { h } from "preact";
import { timeOf } from "../input/controls.js";
import { UNFOCUSED, button, fullScreenTool, icon, row, tool } from "../ui/widgets.js";
import { muteTool } from "./bar.js";

/** @import { ComponentChild } from "preact" */
/** @import { Cell } from "../../pkg/fourfall.js" */
/** @import { Primer } from "../activities/play/primer.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */

/** One for each thumb. */
const CLUSTERS = /** @type {const} */ ({
  steer: ["left", "right", "softDrop", "hold"],
  act: ["rotateCcw", "rotateCw", "rotate180", "hardDrop"],
});

/** Tab must leave the game, and each of these has a key or a place in the pause screen. */
const UNTABBED = { tabIndex: -1, ...UNFOCUSED };

/**
 * What only some games have.
 * @typedef {object} Extras
 * @property {{ tools: Control[], words?: string, cells?: Cell[] }} [coaching]
 * @property {{ content: ComponentChild, css: string }} [banner] Stands over the wells.
 * @property {"pause" | "leave"} [exit]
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
 * @property {(control: Control) => unknown} obey
 * @property {(move: Control, time: number) => unknown} press
 * @property {(move: Control, time: number) => unknown} release
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function hudOf(data, actions) {
  const { t, beat, coaching, step, banner, exit = "pause", hidesWell } = data;
  const tools = h(
    "div",
    { class: "tools" },
    tool(exit, t(`control.${exit}`), actions.exit, UNTABBED),
    muteTool(data, actions.toggleMute, UNTABBED),
    fullScreenTool(t, UNTABBED),
  );
  const outline = coaching?.cells?.map(([x, y]) =>
    h("i", { style: { translate: `${x * 100}% ${-y * 100}%` } }),
  );
  const coachTools = coaching?.tools.map((control) =>
    button(t(`control.${control}`), () => actions.obey(control), UNTABBED),
  );
  return {
    hidesWell,
    css: banner?.css,
    over: [
      h("div", { class: "count", role: "timer" }, beat || null),
      tools,
      coaching && h("p", { class: "advice", role: "status" }, coaching.words),
      h("div", { class: "outline" }, outline),
      step && primerCard(t, step, actions),
    ],
    around: [
      banner?.content,
      coachTools && h("div", { class: "coach" }, coachTools),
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
