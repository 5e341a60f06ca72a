export type Kind = "I" | "J" | "L" | "O" | "S" | "T" | "Z";
/** `[x, y]`, with x from 0 at the left wall and y from 0 at the floor. */
export type Cell = [number, number];
export type Spin = "none" | "mini" | "full";
export type RuleSet = "modern" | "classic" | "simple" | "steady" | "glass" | "pivot";
export type Mode =
  "endless" | "marathon" | "sprint" | "ultra" | "dig" | "zen" | "practice" | "versus";
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Options {
  rules?: RuleSet;
  mode?: Mode;
  /** 0 to 4294967295. Random if it is left out. */
  seed?: number;
  /** Lines for marathon and sprint, garbage rows for dig, milliseconds for ultra. */
  goal?: number;
  level?: number;
  /** Rows from the top down to the floor: `.` is empty, `X` is grey, or a piece's letter. */
  board?: string[];
  /** Piece letters, dealt before the randomizer starts. */
  queue?: string;
  handling?: Partial<Handling>;
  custom?: Partial<Custom>;
}

/** Times are in milliseconds. */
export interface Handling {
  das: number;
  arr: number;
  dasCut: number;
  hardDropGuard: number;
  softDropFactor: number | "instant";
}

export interface Custom {
  width: number;
  height: number;
  previews: number;
  rotation: "srs" | "srs+" | "classic" | "box" | "pivot";
  randomizer: "bag" | "classic" | "uniform";
  scoring: "modern" | "classic" | "plain" | "lines";
  /** A named curve, or milliseconds a row. */
  gravity: "modern" | "classic" | "steady" | "off" | number;
  /** Milliseconds; 0 locks when a fall is refused. */
  lockDelay: number;
  hold: boolean;
  ghost: boolean;
  rotate180: boolean;
}

export interface State {
  status: "playing" | "won" | "lost";
  lossReason: "block-out" | "lock-out" | "garbage" | null;
  rules: RuleSet;
  mode: Mode;
  seed: number;
  score: number;
  lines: number;
  level: number;
  /** Locked so far. */
  pieces: number;
  timeMs: number;
  width: number;
  height: number;
  /** From the highest occupied row down to the floor. */
  board: string[];
  /** Null between pieces and after the end. Cells are sorted by x, then y. */
  piece: { kind: Kind; rotation: number; cells: Cell[] } | null;
  hold: Kind | null;
  canHold: boolean;
  /** The visible previews. */
  queue: string;
  /** Its cells are from before any rows cleared. */
  lastLock: { kind: Kind; cells: Cell[]; spin: Spin; lines: number } | null;
  /** The second clear in a row counts 1. */
  combo: number;
  /** The next four-line clear or line-clearing spin earns the bonus. */
  backToBack: boolean;
  finesseFaults: number;
  attack: number;
}

export interface Stats {
  /** Presses and moves that took effect. */
  keys: number;
  /** Clears without a spin, of one to four lines. */
  clears: [number, number, number, number];
  /** T-spins, full or mini, that cleared lines. */
  spins: number;
  perfectClears: number;
  bestCombo: number;
  /** The percentage of lines that were cleared four at a time. */
  fourLineRate: number;
  /** Pieces dealt since the last I. */
  drought: number;
  /** What is left of the goal, and its whole size. */
  goalLeft: [number, number] | null;
  hasGravity: boolean;
  /** The pieces placed in each span of the game. */
  tempo: { spanMs: number; pieces: number[] };
}

/** What one lock achieved. `lines` may be 0. */
export interface Clear {
  lines: number;
  spin: Spin;
  combo: number;
  backToBack: boolean;
  perfect: boolean;
}

export type GameEvent =
  | { type: "input"; action: Action }
  | { type: "spawn"; kind: Kind }
  | { type: "move" }
  | { type: "rotate"; spin: Spin }
  | { type: "hold" }
  | { type: "soft-drop"; rows: number }
  | { type: "hard-drop"; kind: Kind; cells: Cell[]; rows: number }
  | {
      type: "lock";
      kind: Kind;
      cells: Cell[];
      clear: Clear;
      points: number;
      sent: number;
      isFault: boolean;
      timeMs: number;
    }
  | { type: "level-up"; level: number }
  | { type: "wipe" }
  | { type: "end"; won: boolean };

export type Ink =
  | Lowercase<Kind>
  | "grey"
  | "page"
  | "panel"
  | "well"
  | "rim"
  | "text"
  | "muted"
  | "accent"
  | "danger"
  | "shine"
  | "shade";

export interface Style {
  ghost?: boolean;
  effects?: boolean;
  patterns?: boolean;
  /** CSS colours. */
  colors?: Partial<Record<Ink, string>>;
}

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Layout {
  /** The side of a cell. */
  cell: number;
  well: Rect;
  /** The column to the right of the well. */
  side: Rect;
  /** The counters stand above the well, since there is no room for a left column. */
  isNarrow: boolean;
  /** The most width that the game has use for, as a percentage of the height. */
  widest: number;
}

export interface Limit {
  name: string;
  min: number;
  max: number;
}

export interface Catalog {
  /** `custom` holds the rule set's own value for everything that can be overridden. */
  ruleSets: { name: RuleSet; levels: Limit; custom: Custom }[];
  modes: Mode[];
  /** The modes in which the level rises. */
  speedingUp: Mode[];
  /** The defaults. */
  handling: Handling;
  /** The range of each number in `handling` and `custom`, and of the bot's `skill`. */
  limits: Limit[];
  rotation: Custom["rotation"][];
  randomizer: Custom["randomizer"][];
  scoring: Custom["scoring"][];
  gravity: Exclude<Custom["gravity"], number>[];
}

export interface Position {
  board?: string[];
  /** The piece in play and those after it. If it is left out, the pieces stay as they are. */
  queue?: string;
  hold?: Kind;
}

/** `wallLeft` and `wallRight` are held until the piece reaches the wall. */
export type FinesseKey =
  "wallLeft" | "wallRight" | "left" | "right" | "rotateCw" | "rotateCcw" | "rotate180";

export interface Placement {
  cells: Cell[];
  spin: Spin;
  actions: Action[];
}

export interface Suggestion {
  cells: Cell[];
  actions: Action[];
}
