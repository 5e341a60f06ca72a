// A replay's controls, docked under the game.

import { Action } from "../../core/engine.js";
import { Select, formsCss } from "../../ui/forms.jsx";
import { Icon, Row, Tool, UNFOCUSED } from "../../ui/widgets.jsx";
import { Pin } from "../common/chart.jsx";
import chartCss from "../common/chart.css";
import dockCss from "../common/dock.css";
import { listed } from "../common/figures.js";
import css from "./viewer.css";

/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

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
 * @param {Record<"toggle" | "review" | "takeOver" | "copyLink" | "copyFumen" | "save" | "menu" | "back", Act> & { swap?: Act } & Record<"seek" | "stepPieces" | "setSpeed" | "showRound", (amount: number) => unknown>} actions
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
    return (
      <span class={`${name} ${look}`}>
        <Icon name={name} />
      </span>
    );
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
  const bar = (
    <input
      type="range"
      max={length}
      value={ms}
      aria-label={t("viewer.seek")}
      aria-valuetext={clock}
      onInput={(/** @type {{ currentTarget: HTMLInputElement }} */ event) =>
        actions.seek(event.currentTarget.valueAsNumber)
      }
      onKeyDown={onKeyDown}
    />
  );
  const pins = data.marks.map((time, index) => (
    <Pin number={index + 1} x={time / (length || 1)} y={0.5} />
  ));
  const speedName = (/** @type {number} */ factor) => t("viewer.times", { factor: String(factor) });

  return {
    name: "viewer",
    title: t("viewer.title"),
    back: actions.back,
    kind: "dock",
    css: [dockCss, formsCss, chartCss, css],
    content: (
      <>
        <div class="lights">
          {keys}
          <small>{listed(score, clock)}</small>
        </div>
        <div class="seek">
          <div class="marks">{pins}</div>
          {bar}
        </div>
        <Row>
          <Tool
            icon="left"
            label={t("viewer.pieceBack")}
            onClick={() => actions.stepPieces(-1)}
            {...UNFOCUSED}
          />
          <button
            class="primary"
            aria-label={t(isRunning ? "control.pause" : "play")}
            onClick={actions.toggle}
          >
            <Icon name={isRunning ? "pause" : "play"} />
          </button>
          <Tool
            icon="right"
            label={t("viewer.pieceOn")}
            onClick={() => actions.stepPieces(1)}
            {...UNFOCUSED}
          />
          <Tool icon="progress" label={t("review.title")} onClick={actions.review} />
          {actions.swap && (
            <Tool
              icon="hold"
              label={t(wins ? "viewer.swap" : "viewer.nextSeat")}
              onClick={actions.swap}
            />
          )}
          <button class="tool fumen" aria-label={t("editor.copyFumen")} onClick={actions.copyFumen}>
            <Icon name="copy" />
            <span>{t("editor.fumen")}</span>
          </button>
          <Select
            values={SPEEDS}
            chosen={speed}
            nameOf={speedName}
            onChange={actions.setSpeed}
            label={t("viewer.speed")}
          />
          {rounds > 1 && (
            <Select
              values={[...Array(rounds).keys()]}
              chosen={round}
              nameOf={roundName}
              onChange={actions.showRound}
              label={t("viewer.round")}
            />
          )}
        </Row>
        <Row>
          <button onClick={actions.back}>{t("back")}</button>
          <button onClick={actions.takeOver}>{t("viewer.takeOver")}</button>
          <button onClick={actions.copyLink}>{t("copyLink")}</button>
          <button onClick={actions.save}>{t("viewer.save")}</button>
          <button onClick={actions.menu}>{t("menu")}</button>
        </Row>
      </>
    ),
  };
}
