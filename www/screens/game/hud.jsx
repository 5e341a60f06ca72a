// What shows with a game in play: a few tools, the countdown, the primer, and the touch buttons.

import { timeOf } from "../../input/controls.js";
import { FullScreenTool, Icon, Row, Tool, UNFOCUSED } from "../../ui/widgets.jsx";
import { MuteTool } from "../common/bar.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Control } from "../../input/bindings.js" */
/** @import { Dressing } from "../../ui/hud.js" */

/** The touch buttons, in a cluster for each thumb. */
const CLUSTERS = /** @type {const} */ ({
  steer: ["left", "right", "softDrop", "hold"],
  act: ["rotateCcw", "rotateCw", "rotate180", "hardDrop"],
});

/** What a gesture is for, where its name does not say. */
const NOTES = /** @type {const} */ ({
  flickUp: "primer.holdNote",
  flickDown: "idea.rows",
  dragDown: "idea.rows",
});

/** Keeps a button out of the tab order, so that Tab leaves the game. A key or the pause screen does its job. */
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
 * @property {Control[]} controls The controls that the rules allow.
 * @property {{ gesture: "drag" | "tap" | "flickUp" | "flickDown" | "dragDown", place: number, count: number }} [step] The gesture that is being taught.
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
  const tools = (
    <div class="tools">
      <Tool
        icon={exit === "pause" ? exit : "leave"}
        label={t(`control.${exit}`)}
        onClick={actions.exit}
        {...UNTABBED}
      />
      <MuteTool t={data.t} muted={data.muted} onClick={actions.toggleMute} {...UNTABBED} />
      <FullScreenTool t={t} {...UNTABBED} />
    </div>
  );
  return {
    hidesWell,
    css: extra?.css,
    under: extra?.under,
    over: (
      <>
        <div class="count" role="timer">
          {beat || null}
        </div>
        {tools}
        {extra?.over}
        {step && primerCard(t, step, actions)}
      </>
    ),
    around: (
      <>
        {extra?.around}
        {Object.entries(CLUSTERS).map(([name, moves]) => (
          <div class={`pad ${name}`}>{moves.map((move) => touchButton(data, move, actions))}</div>
        ))}
      </>
    ),
  };
}

/** @type {(t: Words, step: NonNullable<Data["step"]>, actions: Actions) => ComponentChild} */
const primerCard = (t, { gesture, place, count }, { useButtons, skipPrimer }) => (
  <div class={`primer ${gesture}`}>
    {/* A thumb rests low on the screen, so these buttons stay high, out of its way. */}
    <Row>
      <button {...UNFOCUSED} onClick={useButtons}>
        {t("primer.buttons")}
      </button>
      <button {...UNFOCUSED} onClick={skipPrimer}>
        {t("primer.skip")}
      </button>
    </Row>
    <i key={gesture} />
    <div role="status">
      <b>{t(`primer.${gesture}`)}</b>
      <p>{t("primer.step", { place, count })}</p>
    </div>
    {gesture in NOTES && (
      <p class="note">{t(NOTES[/** @type {keyof typeof NOTES} */ (gesture)])}</p>
    )}
  </div>
);

/**
 * @param {Data} data
 * @param {(typeof CLUSTERS)[keyof typeof CLUSTERS][number]} move
 * @param {Actions} actions
 */
function touchButton({ t, controls }, move, { press, release }) {
  const set = (/** @type {boolean} */ isDown) => (/** @type {PointerEvent} */ event) => {
    const element = /** @type {HTMLElement} */ (event.currentTarget);
    // Cancel the press, so that the focus stays on the game.
    event.preventDefault();
    element.classList.toggle("down", isDown);
    if (isDown) element.setPointerCapture(event.pointerId);
    (isDown ? press : release)(move, timeOf(event));
  };
  return (
    <button
      class={move}
      aria-label={t(`control.${move}`)}
      hidden={!controls.includes(move)}
      {...UNTABBED}
      onPointerDown={set(true)}
      onPointerUp={set(false)}
      onPointerCancel={set(false)}
    >
      {move === "hold" ? t("control.hold") : <Icon name={move} />}
    </button>
  );
}
