// Play by dragging, tapping and flicking on the game itself. Each finger is followed alone.

import { timeOf } from "./controls.js";

/** @import { Move } from "./bindings.js" */

/** In CSS pixels and milliseconds. */
const TAP = { distance: 10, ms: 350 };
const FLICK = { distance: 45, ms: 100 };

/** @typedef {{ x: number, y: number, time: number }} Point */

/**
 * @typedef {object} Finger
 * @property {Point} start
 * @property {Point} anchor Where the finger was when it last completed a cell of travel.
 * @property {Point[]} recent
 * @property {boolean} isTap
 * @property {boolean} [hasSteered] It has shifted or lowered the piece.
 */

/**
 * @typedef {object} Layout
 * @property {() => number} cellSize 0 while gestures are off.
 * @property {(point: Point) => boolean} isOnHold
 */

export class Gestures {
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  #layout;
  #tap;

  /**
   * @param {HTMLElement} surface
   * @param {Layout} layout
   * @param {(move: Move, time: number) => void} tap
   */
  constructor(surface, layout, tap) {
    this.#layout = layout;
    this.#tap = tap;
    surface.addEventListener("pointerdown", (event) => {
      const isOnButton = /** @type {Element} */ (event.target).closest(".tools, .aim");
      if (event.pointerType === "mouse" || isOnButton || !layout.cellSize()) return;
      const start = pointOf(event);
      this.#fingers.set(event.pointerId, {
        start,
        anchor: { ...start },
        recent: [start],
        isTap: true,
      });
    });
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    surface.addEventListener("pointerup", (event) => this.#lift(event, surface));
    surface.addEventListener("pointercancel", ({ pointerId }) => this.#fingers.delete(pointerId));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const finger = this.#fingers.get(event.pointerId);
    const cell = this.#layout.cellSize();
    if (!finger || !cell) return;
    const { x, y, time } = pointOf(event);
    const { anchor, start } = finger;
    finger.isTap &&= Math.hypot(x - start.x, y - start.y) < TAP.distance;
    finger.recent = [
      ...finger.recent.filter((point) => time - point.time < FLICK.ms),
      { x, y, time },
    ];
    // Travel along one axis wipes out the drift along the other, so a flick keeps its column.
    const isSideways = Math.abs(x - anchor.x) > Math.abs(y - anchor.y);
    const cells = Math.trunc((isSideways ? x - anchor.x : y - anchor.y) / cell);
    if (!cells) return;
    finger.isTap = false;
    Object.assign(
      anchor,
      isSideways ? { x: anchor.x + cells * cell, y } : { x, y: anchor.y + cells * cell },
    );
    const move = isSideways ? (cells < 0 ? "left" : "right") : cells > 0 && "oneRow";
    if (move) finger.hasSteered = true;
    for (let done = 0; move && done < Math.abs(cells); done++) this.#tap(move, time);
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement} surface
   */
  #lift(event, surface) {
    const finger = this.#fingers.get(event.pointerId);
    if (!this.#fingers.delete(event.pointerId) || !finger) return;
    const end = pointOf(event);
    const from = finger.recent.find(({ time }) => end.time - time < FLICK.ms) ?? end;
    const flick = strokeOf(from, end);
    // A stroke upward can mean nothing but the hold, so it may be as slow as it likes.
    const isSlowRise = !finger.hasSteered && strokeOf(finger.start, end) < 0;
    if (flick || isSlowRise) {
      this.#tap(flick > 0 ? "hardDrop" : "hold", end.time);
    } else if (finger.isTap && end.time - finger.start.time < TAP.ms) {
      const { left, width } = surface.getBoundingClientRect();
      const turn = end.x < left + width / 4 ? "rotateCcw" : "rotateCw";
      this.#tap(this.#layout.isOnHold(end) ? "hold" : turn, end.time);
    }
  }
}

/** How far down a stroke went, or 0 if it was short or sideways. @type {(from: Point, to: Point) => number} */
function strokeOf(from, to) {
  const down = to.y - from.y;
  return Math.abs(down) > Math.max(FLICK.distance, Math.abs(to.x - from.x)) ? down : 0;
}

/** @param {PointerEvent} event */
const pointOf = (event) => ({ x: event.clientX, y: event.clientY, time: timeOf(event) });
