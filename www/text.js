// Every word that the shell shows or says. The canvas's own are in src/view/text.rs.

export const TEXT = {
  name: "Fourfall",
  loading: "Loading…",
  play: "Play",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  retry: "Retry",
  holdToRetry: "Keep holding to retry",
  playAgain: "Play again",
  menu: "Menu",
  tryAgain: "Try again",
  gameOver: "Game over",
  finished: "Finished",
  lines: "Lines",
  level: "Level",
  time: "Time",
  pieces: "Pieces",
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
  },
};

/** @type {Record<string, string>} */
const KEY_NAMES = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" };

/** @param {string} code */
export const keyName = (code) =>
  KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "").replace(/(.+)(Left|Right)$/, "$2 $1");

/** @param {number} number */
export const count = (number) => number.toLocaleString("en");

/** As 1:02.480. @param {number} ms */
export const duration = (ms) =>
  `${Math.floor(ms / 60_000)}:${((ms % 60_000) / 1000).toFixed(3).padStart(6, "0")}`;

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
