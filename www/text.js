// The words of the first screens. Those of the screens that load on demand are in panels/text.js.

import { isRace } from "./modes.js";

/** @import { Clear } from "../pkg/lean/fourfall.js" */
/** @import { MenuMode } from "./modes.js" */

export const TEXT = {
  name: "Fourfall",
  loading: "Loading…",
  play: "Play",
  paused: "Paused",
  resume: "Resume",
  retry: "Retry",
  holdToRetry: "Keep holding to retry",
  playAgain: "Play again",
  menu: "Menu",
  tryAgain: "Try again",
  gameOver: "Game over",
  finished: "Finished",
  youWin: "You win",
  botWins: "The bot wins",
  attack: "Attack",
  lines: "Lines",
  level: "Level",
  time: "Time",
  loadFailed: "The game could not load",
  crashed: "The game stopped",
  cannotStart: "The game cannot start",
  controls: {
    left: "Move left",
    right: "Move right",
    softDrop: "Soft drop",
    hardDrop: "Hard drop",
    rotateCw: "Turn clockwise",
    rotateCcw: "Turn anticlockwise",
    rotate180: "Half turn",
    hold: "Hold",
    pause: "Pause",
    retry: "Retry",
    mute: "Mute",
    heights: "Read column heights",
    undo: "Undo",
    redo: "Redo",
    edit: "Edit",
    hint: "Hint",
  },
  score: "Score",
  ready: "Ready",
  fullScreen: "Full screen",
  needsWasm: "This site's content security policy must allow 'wasm-unsafe-eval' in script-src.",
  badTheme: (/** @type {readonly string[]} */ themes, /** @type {unknown} */ found) =>
    `theme must be one of ${themes.join(", ")}, not "${found}".`,
  records: "Records",
  settings: "Settings",
  help: "How to play",
  soundOn: "Sound on",
  soundOff: "Sound off",
  ruleSet: "Rule set",
  startingLevel: "Starting level",
  editRules: (/** @type {string} */ preset) => `${preset} rules…`,
  keyHint: (/** @type {string[]} */ ...keys) =>
    `${keys[0]} ${keys[1]} move · ${keys[2]} turn · ${keys[3]} drop · ${keys[4]} hold`,
  rules: {
    modern: "Modern",
    classic: "Classic",
    custom: "Custom",
    simple: "Simple",
    steady: "Steady",
    glass: "Glass",
    pivot: "Pivot",
  },
  modes: {
    endless: "Endless",
    marathon: "Marathon",
    sprint: "Sprint",
    ultra: "Ultra",
    dig: "Dig",
    daily: "Daily",
    versus: "Versus",
    zen: "Zen",
    practice: "Practice",
  },
  modeNotes: {
    endless: "Ever faster",
    marathon: "150 lines",
    sprint: "Lines, fast",
    ultra: "Two minutes",
    dig: "Clear the garbage",
    daily: "Same pieces for all",
    versus: "Against the bot",
    zen: "No game over",
    practice: "Undo, hints, editor",
  },
  variants: { sprint: "Sprint lines", dig: "Dig rows", versus: "Bot level", zen: "Zen speed" },
  best: (/** @type {string} */ result) => `Best ${result}`,
  newBest: "New best!",
  rank: (/** @type {number} */ place) => `Number ${place} in your records`,
  howFar: (/** @type {number} */ done, /** @type {number} */ goal) => `${done} of ${goal}`,
  piecesPerSecond: "Pieces / second",
  keysPerPiece: "Keys / piece",
  fourLineRate: "Four-line rate",
  finesseFaults: "Finesse faults",
  clearKinds: [
    "Singles",
    "Doubles",
    "Triples",
    "Fourfalls",
    "T-spins",
    "Perfect clears",
    "Best combo",
  ],
  pace: (/** @type {string} */ peak) => `Pace, peaking at ${peak} pieces a second`,
  replays: "Replays",
  replaysNote: "Your last games",
  watch: "Watch",
  copyLink: "Copy link",
  copyResult: "Copy result",
  copied: "Copied.",
  copyByHand: "Copy this by hand:",
  dailyResult: (
    /** @type {number} */ date,
    /** @type {string} */ result,
    /** @type {string} */ pace,
  ) =>
    `Fourfall daily ${String(date).replace(/(..)(..)$/, "-$1-$2")}: ${result}, ${pace} pieces a second`,
  storage: {
    denied:
      "This browser will not let the game save, so settings and records last only until you leave.",
    silent: "Storage is slow to answer, so settings and records may be missing, or go unsaved.",
    full: "Storage is full, so new settings and records cannot be saved. You can export them in Settings.",
    damaged: "Some saved data was damaged. It is set aside, and an export includes it.",
    newer:
      "Your saved data is from a newer version. It is left untouched, and nothing is saved over it.",
  },
};

/** What a screen reader is told. */
export const SPEECH = {
  clear: (/** @type {Clear} */ { lines, spin, combo, backToBack, perfect }) =>
    [
      backToBack && "Back-to-back",
      spin !== "none" && "T-spin",
      `${lines} ${lines > 1 ? "lines" : "line"} cleared`,
      combo && `combo ${combo}`,
      perfect && "perfect clear",
    ]
      .filter(Boolean)
      .join(", ") + ".",
  level: (/** @type {number} */ level) => `Level ${level}.`,
  wipe: "The well was full, and is now empty.",
  end: (/** @type {boolean} */ won, /** @type {number} */ score) =>
    `${won ? TEXT.finished : TEXT.gameOver}. Score ${score}.`,
  /** @type {(kind: string, rotation: number, left: number, right: number) => string} */
  piece: (kind, rotation, left, right) =>
    `${kind}${["", " turned right", " upside down", " turned left"][rotation]}, ${left === right ? `column ${left}` : `columns ${left} to ${right}`}.`,
  landing: (/** @type {number} */ row, /** @type {boolean} */ leavesGap) =>
    `Lands on row ${row}${leavesGap ? ", over a gap" : ""}.`,
  queue: (/** @type {string | undefined} */ next, /** @type {string | null} */ held) =>
    [next ? `Next ${next}.` : [], held ? `Holding ${held}.` : []].flat(),
  heights: (/** @type {number[]} */ heights) => `Heights ${heights.join(", ")}.`,
};

/** @type {Record<string, string>} */
export const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** @param {string} [code] */
export const keyName = (code = "–") =>
  KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/** As 1:02.480. @param {number} ms */
export const duration = (ms) =>
  `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** The figure that a game is ranked by. @param {{ mode: MenuMode, score: number, timeMs: number }} game */
export const resultOf = ({ mode, score, timeMs }) =>
  isRace(mode) ? duration(timeMs) : count(score);
