// The game in sentences, for a screen reader. Columns and rows are told from 1.

/** @import { GameEvent, Lock, Tetris } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */

const ROTATIONS = /** @type {const} */ ([0, 1, 2, 3]);

/**
 * @param {Words} t
 * @param {GameEvent} event
 * @param {Tetris} tetris
 */
export function newsOf(t, event, tetris) {
  if (event.type === "lock" && event.clear.lines) return clearOf(t, event);
  if (event.type === "level-up") return t("speech.level", { level: event.level });
  if (event.type === "wipe") return t("speech.wipe");
  if (event.type !== "end") return [];
  return t(event.won ? "speech.won" : "speech.lost", { score: tetris.score() });
}

/**
 * @param {Words} t
 * @param {Lock} lock
 */
function clearOf(t, { kind, clear: { lines, spin, combo, backToBack, perfect, surge } }) {
  const parts = [
    backToBack && t("speech.backToBack"),
    spin !== "none" && (kind === "T" ? t("speech.spin") : t("canvas.pieceSpin", { 0: kind })),
    t("speech.cleared", { count: lines }),
    combo && t("speech.combo", { count: combo }),
    surge && t("speech.surge", { count: surge }),
    perfect && t("speech.perfect"),
  ];
  return t("speech.clear", { parts: parts.filter(Boolean).join(", ") });
}

/**
 * @param {Words} t
 * @param {Tetris} tetris
 */
export function heightsOf(t, tetris) {
  const { board, width } = tetris.state();
  const heightOf = (/** @type {number} */ x) =>
    board.toReversed().findLastIndex((row) => row[x] !== ".") + 1;
  return t("speech.heights", {
    heights: Array.from({ length: width }, (_, x) => heightOf(x)).join(", "),
  });
}

/**
 * @param {Words} t
 * @param {Tetris} tetris
 * @param {boolean} withQueue
 */
export function positionOf(t, tetris, withQueue) {
  const { piece, board, queue, hold } = tetris.state();
  const cells = tetris.landing();
  if (!piece || !cells) return [];
  const isFilled = (/** @type {number} */ x, /** @type {number} */ y) =>
    y < 0 ||
    (board.at(-1 - y)?.[x] ?? ".") !== "." ||
    cells.some((cell) => cell[0] === x && cell[1] === y);
  const leavesGap = cells.some(([x, y]) => !isFilled(x, y - 1));
  const left = cells[0][0] + 1;
  const right = cells[3][0] + 1;
  const row = Math.min(...cells.map(([, y]) => y)) + 1;
  const turned = t(`speech.rotation${ROTATIONS[piece.rotation]}`, { kind: piece.kind });
  return [
    t(left === right ? "speech.column" : "speech.columns", { piece: turned, left, right }),
    t(leavesGap ? "speech.landingOverGap" : "speech.landing", { row }),
    withQueue && queue ? t("speech.next", { kind: queue[0] }) : [],
    withQueue && hold ? t("speech.holding", { kind: hold }) : [],
  ].flat();
}
