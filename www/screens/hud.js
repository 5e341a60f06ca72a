// What shows with a game in play: a few tools, the countdown, the coach, and the touch buttons.

import { h } from "preact";
import { timeOf } from "../input/controls.js";
import { UNFOCUSED, button, fullScreenTool, icon, tool } from "../ui/widgets.js";

/** @import { Cell } from "../../pkg/fourfall.js" */
/** @import { Words } from "../i18n/words.js" */
/** @import { Control } from "../input/bindings.js" */

/** One for each thumb. */
const CLUSTERS = /** @type {const} */ ({
  steer: ["left", "right", "rotate180", "softDrop"],
  act: ["rotateCcw", "rotateCw", "hold", "hardDrop"],
});

/** Tab must leave the game, and each of these has a key or a place in the pause screen. */
const UNTABBED = { tabIndex: -1 };

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {number} beat
 * @property {boolean} muted
 * @property {Control[]} controls Those that the rules have.
 * @property {{ tools: Control[], words?: string, cells?: Cell[] }} [coaching]
 * @property {boolean} hasRoomForTools
 */

/**
 * @typedef {object} Actions
 * @property {() => unknown} pause
 * @property {() => unknown} toggleMute
 * @property {(control: Control) => unknown} obey
 * @property {(move: Control, time: number) => unknown} press
 * @property {(move: Control, time: number) => unknown} release
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function hudOf(data, actions) {
  const { t, beat, muted, coaching } = data;
  const tools = h(
    "div",
    { class: data.hasRoomForTools ? "tools stackable" : "tools" },
    tool("pause", t("control.pause"), actions.pause, UNTABBED),
    tool(muted ? "muted" : "sound", t("control.mute"), actions.toggleMute, {
      ...UNTABBED,
      "aria-pressed": muted,
    }),
    fullScreenTool(t, UNTABBED),
  );
  const outline = coaching?.cells?.map(([x, y]) =>
    h("i", { style: { translate: `${x * 100}% ${-y * 100}%` } }),
  );
  const coachTools = coaching?.tools.map((control) =>
    button(t(`control.${control}`), () => actions.obey(control), { ...UNTABBED, ...UNFOCUSED }),
  );
  return {
    over: [
      h("div", { class: "count", role: "timer" }, beat || null),
      tools,
      coaching && h("p", { class: "advice", role: "status" }, coaching.words),
      h("div", { class: "outline" }, outline),
    ],
    around: [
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
  return h("button", { ...attributes, ...UNTABBED, ...listeners }, icon(move));
}
