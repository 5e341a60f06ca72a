// A few rows of a real game, in which a look can be seen and handling can be tried.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Action, Tetris } from "../../core/engine.js";
import { ACTIONS } from "../../input/bindings.js";
import { Icon } from "../../ui/widgets.jsx";

/** @import { Command } from "../../input/bindings.js" */
/** @import { Handling, Options, Style } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Controls } from "../../input/controls.js" */

/** @type {Options} */
const SMALL = { mode: "zen", queue: "T", custom: { height: 10, previews: 0, lockDelay: 60_000 } };
const STACK = ["IJ....ZZOO", "IJJJ...ZZL", "ISS.TT.LLL", "XXXX.XXXXX"];
const HELD = /** @type {const} */ (["left", "softDrop", "right"]);
/** The arrows that move the piece and not the focus. Up still moves the focus, as a way out. */
const OWN_KEYS = ["ArrowLeft", "ArrowRight", "ArrowDown"];

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let whole;

/** Paints the whole game out of sight, and copies the well from it. @type {(tetris: Tetris, canvas: HTMLCanvasElement | null) => void} */
function paint(tetris, canvas) {
  whole ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(900, 660).getContext("2d")
  );
  tetris.draw(whole);
  const { well, side } = tetris.layout(whole);
  const rim = side.y + side.height - well.y - well.height;
  Object.assign(canvas ?? {}, { width: well.width + 2 * rim, height: side.height });
  canvas?.getContext("2d")?.drawImage(whole.canvas, rim - well.x, -side.y);
}

/** @param {{ style: Style }} props */
export function Preview({ style }) {
  /** @param {HTMLCanvasElement | null} canvas */
  function ref(canvas) {
    if (!canvas) return;
    const tetris = new Tetris({ ...SMALL, board: STACK });
    tetris.setStyle(style);
    paint(tetris, canvas);
    tetris.free();
  }
  return <canvas class="small-well" aria-hidden={true} ref={ref} />;
}

/**
 * The well's clock runs only while a control is held, so at rest it asks for no frames.
 * @param {{ t: Words, style: Style, handling: Handling, controls: Controls }} props
 */
export function HandlingTrial({ t, style, handling, controls }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));

  useLayoutEffect(() => {
    const deal = () => {
      const tetris = new Tetris({ ...SMALL, handling });
      tetris.setStyle(style);
      return tetris;
    };
    let tetris = deal();
    let frame = 0;
    let time = 0;
    /** @type {Command[]} */
    let held = [];
    function run() {
      const now = Math.floor(performance.now());
      if (held.length) tetris.advance(now - time);
      time = now;
      paint(tetris, canvas.current);
      cancelAnimationFrame(frame);
      if (held.length) frame = requestAnimationFrame(run);
    }
    function follow() {
      const isWanted = canvas.current?.parentElement?.matches(":focus-within");
      const now = isWanted ? controls.held.map(({ control }) => control) : [];
      if (String(now) === String(held)) return;
      run();
      for (const move of HELD) {
        if (now.includes(move) !== held.includes(move))
          tetris.step(ACTIONS[move][held.includes(move) ? 1 : 0]);
      }
      if (now.includes("rotateCw") && !held.includes("rotateCw")) tetris.step(Action.RotateCw);
      held = now;
      const hasLanded = String(tetris.landing()) === String(tetris.state().piece?.cells);
      if (hasLanded && !held.length) {
        tetris.free();
        tetris = deal();
      }
      run();
    }
    controls.onHold = follow;
    run();
    return () => {
      controls.onHold = undefined;
      cancelAnimationFrame(frame);
      tetris.free();
    };
  }, [JSON.stringify([style, handling])]);

  /** @param {(typeof HELD)[number]} move */
  function pad(move) {
    const release = () => controls.release("trial", performance.now());
    const onPointerDown = (/** @type {PointerEvent} */ { currentTarget, pointerId }) => {
      /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
      canvas.current?.parentElement?.focus({ preventScroll: true });
      controls.note("trial", move);
    };
    return (
      <span
        class={move}
        onPointerDown={onPointerDown}
        onPointerUp={release}
        onPointerCancel={release}
      >
        <Icon name={move} />
      </span>
    );
  }
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    OWN_KEYS.includes(event.key) && event.preventDefault();
  return (
    <div
      class="trial"
      role="application"
      tabIndex={0}
      aria-label={t("settings.trial")}
      onKeyDown={onKeyDown}
    >
      <canvas class="small-well" aria-hidden={true} ref={canvas} />
      {HELD.map(pad)}
      <small>{t("settings.trial")}</small>
    </div>
  );
}
