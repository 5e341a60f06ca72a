// The words of the screens that load on demand.

export const WORDS = {
  back: "Back",
  aim: "Fit the falling pieces into full rows. A full row clears; the game ends when the stack reaches the top.",
  tips: [
    "The outline shows where a piece will land. Hold saves a piece for later.",
    "Four rows at once score the most, and so does a T-spin: turning a T into a gap that it could not drop into.",
    "One of those after another is back-to-back, and scores half as much again. Clears with piece after piece make a combo.",
  ],
  noKey: "No key",

  keys: "Keys",
  addKey: (/** @type {string} */ control) => `Add a key for ${control}`,
  removeKey: (/** @type {string} */ key, /** @type {string} */ control) =>
    `Remove ${key} from ${control}`,
  pressKey: "Press a key…",
  conflict: (/** @type {string} */ key, /** @type {string} */ control) =>
    `${key} is also set for ${control}.`,
  gamepad: "Gamepad",
  noGamepad: "Press a button on a gamepad, then open Settings again to change its buttons.",
  addButton: (/** @type {string} */ control) => `Add a button for ${control}`,
  pressButton: "Press a button…",
  buttonNames:
    "A,B,X,Y,LB,RB,LT,RT,Back,Start,Left stick,Right stick,Pad up,Pad down,Pad left,Pad right".split(
      ",",
    ),
  touch: "Touch",
  access: "Access",
  narrationNote: "To play without sight, turn this on and choose Zen at speed 0.",
  gestures:
    "With gestures on: drag to move or soft drop, tap to turn (near the left edge to turn back), flick down to drop, and flick up to hold.",
  handling: "Handling",
  handlingNote: "Classic rules keep their own handling.",
  look: "Look",
  sound: "Sound",
  data: "Your data",
  settings: {
    das: "Delay before repeat (DAS, ms)",
    arr: "Repeat interval (ARR, ms)",
    dasCut: "DAS cut (ms)",
    hardDropGuard: "Hard drop guard (ms)",
    softDropFactor: "Soft drop speed",
    ghost: "Ghost piece",
    effects: "Effects",
    theme: "Theme",
    palette: "Piece colours",
    patterns: "A pattern on each piece",
    narration: "Narrate every move",
    touch: "Touch controls",
    leftHanded: "Left-handed buttons",
    haptics: "Vibration",
    effectsVolume: "Effects volume",
    musicVolume: "Music volume",
    muted: "Mute",
  },
  /** @type {Record<string, string>} */
  values: {
    dark: "Dark",
    light: "Light",
    contrast: "High contrast",
    auto: "As the system",
    safe: "Colour-blind",
    instant: "Instant",
    srs: "SRS",
    "srs+": "SRS+",
    bag: "Bag of seven",
    lines: "One a line",
  },
  outOfRange: (/** @type {number} */ min, /** @type {number} */ max) =>
    `Enter a whole number from ${min} to ${max}.`,
  reset: "Reset to defaults",
  resetSure: "Press again to reset",
  exportData: "Export",
  importData: "Import",
  imported: (/** @type {string} */ file) => `${file} was merged in.`,
  notImported: (/** @type {string} */ file, /** @type {string} */ cause) =>
    `${file}: ${cause} Nothing was changed.`,
  tooLarge: (/** @type {number} */ most) => `It is larger than the limit of ${most} MB.`,
  notBackup: "It is not a Fourfall backup.",
  backupCut: "The backup is cut short, or is no longer valid JSON.",
  backupNewer: "The backup is from a newer version of Fourfall.",
  backupFault: (/** @type {string | undefined} */ path) =>
    `The backup has a missing or bad value at ${path}.`,

  customRules: "Custom rules",
  startFrom: "Start from",
  customNote: "Changed rules set no records.",
  custom: {
    width: "Well width",
    height: "Well height",
    previews: "Previews",
    rotation: "Rotation",
    randomizer: "Randomizer",
    scoring: "Scoring",
    gravity: "Gravity",
    lockDelay: "Lock delay (ms)",
    hold: "Hold",
    ghost: "Ghost piece",
    rotate180: "Half turn",
  },
  fixedSpeed: "Fixed speed",
  msPerRow: "Milliseconds a row",

  table: "Table",
  noRecords: "No records yet. Finish a game to set one.",
  columns: ["Place", "Result", "Lines", "Date"],
};

/** @param {string} value */
export const valueName = (value) => WORDS.values[value] ?? value[0].toUpperCase() + value.slice(1);
