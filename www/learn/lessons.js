// Every lesson, as data. Its words are in the catalogue, under its id. An id is stored with the
// player's stars, so it never changes.

/** @import { Kind, Puzzle, PuzzleKind } from "../../pkg/page.js" */
/** @import { Control } from "../input/bindings.js" */

/**
 * @typedef {object} Lesson
 * @property {string} id
 * @property {Puzzle & { board: string[], queue: string, goal: string }} puzzle
 * @property {string} moves What its words say to do, in the notation of activities/puzzle/moves.js.
 * @property {Control[]} teaches The controls that are named under its words.
 */

/** Rows run from the top down, with a space between them. @param {string} text */
const rows = (text) => text.split(" ").filter(Boolean);

/** @type {(id: string, board: string, queue: string, goal: string, moves: string, ...teaches: Control[]) => Lesson} */
const lesson = (id, board, queue, goal, moves, ...teaches) => ({
  id,
  puzzle: { board: rows(board), queue, goal },
  moves,
  teaches,
});

/** The kinds of generated puzzle. @type {PuzzleKind[]} */
export const PUZZLE_KINDS = ["spin", "dig", "perfect-clear"];

/** The shape that each opener builds from its first bag, for its drill and its lessons. */
export const OPENERS = {
  tki: rows("...JJJ.... L..ZZJS... L...ZZSSOO LL.IIIISOO"),
  dt: rows("....T..... ...TTTI... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ"),
  pco: rows("LLL.....SS LOO....SST JOO...ZZTT JJJ....ZZT"),
};

const [TKI, DT, PCO] = Object.values(OPENERS).map((shape) => shape.join(" "));
const DT_LOADED = "..LL....SS ...LZZ.SSI JJ.LTZZOOI J..TTTIOOI J...SSIZZI OO.SSLIJZZ OO.LLLIJJJ";
const WELL = "XXXXXXXXX. ";
/** Five links of a chain: an S and a Z to spin in, twice, and then a four. */
const CHAIN = "XXXX..XXXX XXX..XXXXX XXXXX..XXX XXXXXX..XX ".repeat(2) + WELL.repeat(4);

/** @type {(shape: string, pieces: number) => string} */
const build = (shape, pieces) => `shape ${rows(shape).join("/")} in ${pieces}`;

/** @type {{ id: "steps" | "stacking" | "spins" | "digging" | "openers" | "clears" | "attack", piece: Kind, lessons: Lesson[] }[]} */
// prettier-ignore
export const CHAPTERS = [
  {
    id: "steps",
    piece: "S",
    lessons: [
      lesson("drop", "XXX....XXX", "I", "lines 1", "-", "hardDrop"),
      lesson("move", "XXXXXXXX.. XXXXXXXX..", "O", "lines 2", "RRRR", "right", "hardDrop"),
      lesson("turn", "XXX...XXXX XXXX.XXXXX", "T", "lines 2", "CC", "rotateCw", "hardDrop"),
      lesson("turnBack", "XXXXXXX..X XXXXXXXX.X XXXXXXXX.X", "L", "lines 3", "ARRRR", "rotateCcw"),
      lesson("hold", "XXXXXX....", "SI", "lines 1 in 1", "HRRR", "hold"),
      lesson("fourfall", WELL.repeat(4), "I", "fourfall", "CRRRR", "rotateCw", "right"),
    ],
  },
  {
    id: "stacking",
    piece: "J",
    lessons: [
      lesson("flat", "", "OILJ", "no-holes", "LLLL L RRRR L"),
      lesson("steps", "XX..XXX..X", "SZ", "no-holes", "RRRR LL"),
      lesson("makeStep", "", "JZS", "no-holes", "LLL L ALLL"),
      lesson("surface", "X...X....X X.X.XX..XX", "TOZ", "no-holes", "CLLL RR CRRRR"),
      lesson("deepGaps", "XX.XXXX.XX XX.XXXX.XX", "JL", "lines 2", "CLL ARRR"),
      lesson("well", `XXXXX..... XXXXXXX... ${WELL.repeat(2)}`, "OLI", "fourfall", "RRR CR CRRRR"),
      lesson("saveTheI", `XXXXXX.... XXXXXX.... ${WELL.repeat(2)}`, "ILO", "fourfall", "HRRR RR CRRRR", "hold"),
      lesson("burn", `XXXXXXXX.. ${WELL.repeat(4)}`, "S", "lines 2", "CRRRR"),
    ],
  },
  {
    id: "spins",
    piece: "T",
    lessons: [
      lesson("tuck", "XX........ X....XXXXX", "L", "no-holes", "LDL", "softDrop"),
      lesson("firstSpin", "XXXX...... XXX...XXXX XXXX.XXXXX", "T", "t-spin-double", "CDC", "rotateCw", "softDrop"),
      lesson("otherWay", ".......XXX XXXXX...XX XXXXXX.XXX", "T", "t-spin-double", "ARRDA", "rotateCcw", "softDrop"),
      lesson("roof", "XX...XXXXX XXX.XXXXXX", "OT", "t-spin-double", "LLL CLDC"),
      lesson("slot", "XXX....... XX.....XXX XXX.XXXXXX", "OT", "t-spin-double", "R ADA"),
      lesson("backToBack", `XXXX...... XXX...XXXX XXXX.XXXXX ${WELL.repeat(4)}`, "TI", "back-to-back", "CDC CRRRR"),
      lesson("mini", ".XXXXXXXXX", "T", "t-spin-mini", "LLLDC", "softDrop", "rotateCw"),
      lesson("sSpin", "XXXX..XXXX XXX..XXXXX", "S", "lines 2", "CLDC", "rotateCw", "softDrop"),
      lesson("triple", "XX........ X......... X.XXXXXXXX X..XXXXXXX X.XXXXXXXX", "T", "t-spin-triple", "LDLC", "softDrop", "rotateCw"),
      lesson("tripleRoof", "XX.XXXXXXX XX..XXXXXX XX.XXXXXXX", "ST", "t-spin-triple", "LLL DLC"),
    ],
  },
  {
    id: "digging",
    piece: "L",
    lessons: [
      lesson("plug", "XXXXXXX.XX", "T", "dig", "CRRR"),
      lesson("uncover", "JJJLLLOO.. XXX.XXXXXX", "OJ", "dig", "RRRR CL"),
      lesson("nextHole", "XXXX.XXXXX XXXXX.XXXX", "ZS", "dig", "HA CR"),
      lesson("shaft", "XX.XXXXXXX XX.XXXXXXX XX.XXXXXXX XXXXXXX.XX", "LI", "dig", "HALL CCRRRR", "hold"),
      lesson("cheese", "X.XXXXXXXX XXXXX.XXXX XXXXXXXX.X", "TSZ", "dig", "CCLLL C CRRRR"),
      lesson("deepDig", "XXX.XXXXXX XXXX.XXXXX .XXXXXXXXX XXXXXXX.XX", "SZTLJ", "dig", "AL C CLLLL CCRRRR"),
    ],
  },
  {
    id: "openers",
    piece: "I",
    lessons: [
      lesson("tki", "", "ILOSTZJ", build(TKI, 6), "- CLLLL RRRR CRR H CC", "hold"),
      lesson("tkiSpin", TKI, "T", "t-spin-double", "ALLDA", "rotateCcw", "softDrop"),
      lesson("dt", "", "OLJISZT", build(DT, 7), "LLLL - RRRR CR - RRRR -", "softDrop"),
      lesson("dtRoof", DT, "JLIOZS", build(DT_LOADED, 6), "CLLLL AL CRRRR RRR R RRRR"),
      lesson("dtFire", DT_LOADED, "TT", "t-spin-triple", "CLLLLDAADA CLLLLDAA", "softDrop", "rotateCw", "rotateCcw"),
      lesson("pco", "", "IJOLZTS", build(PCO, 6), "HLLL LLL CCLLL RRR ARRRRR RRRR", "hold"),
    ],
  },
  {
    id: "clears",
    piece: "O",
    lessons: [
      lesson("empty", "XXXXXX.... XXXXXX....", "OO", "perfect-clear", "RR RRRR"),
      lesson("pair", "XXX....XXX XXX....XXX", "LL", "perfect-clear", "R CC"),
      lesson("spare", "XXXX...... XXXX......", "SJOJ", "perfect-clear in 3", "HR RRRR CCRR", "hold"),
      lesson("fours", "X...X....X XX.XX....X", "LTL", "perfect-clear", "RRR CCLL CCRR"),
      lesson("square", "XXXXXX.... ".repeat(3), "LJO", "perfect-clear", "CRR ARRRRR RRR"),
      lesson("order", "XXXXXXXX.. XXXXXXXX.. XXX....XXX", "IO", "perfect-clear", "HRRRR -", "hold"),
      lesson("pcoFinish", PCO, "ITJO", "perfect-clear", "- HCC L CCRR"),
      lesson("firstClear", "", "JOLZTSITJOL", "perfect-clear in 10", "LLL LLL CCLLL RRR ARRRRR RRRR - HCC L HCCRR"),
    ],
  },
  {
    id: "attack",
    piece: "Z",
    lessons: [
      lesson("firstCombo", "XXXXXXXX.. ".repeat(5), "SLJ", "combo 2", "CRRRR ARRRRR CRRRR", "rotateCw", "rotateCcw"),
      lesson("threeWide", "XXXXXXX... ".repeat(6), "LJTSZ", "combo 4", "CCRRRR RRRR ARRRRR RRRR CRRR"),
      lesson("fourWide", "XXXXXX.... ".repeat(6) + WELL, "JLTSZO", "combo 5", "CCRRRR CCRRR ARRRRR RRR CRR RRRR"),
      lesson("zSpin", "XXX..XXXXX XXXX..XXXX", "Z", "spin", "ARDA", "rotateCcw", "softDrop"),
      lesson("jSpin", "XXX..XXXXX XXX...XXXX", "J", "spin", "CLDA", "rotateCw", "rotateCcw", "softDrop"),
      lesson("lSpin", "XXXX..XXXX XXX...XXXX", "L", "spin", "ARDC", "rotateCcw", "rotateCw", "softDrop"),
      lesson("surge", `${CHAIN} XXXX..XXXX`, "SZSZIO", "surge", "CLDC ARRRDA CLDC ARRRDA CRRRR -", "rotateCw", "rotateCcw", "softDrop"),
      lesson("keepChain", `${CHAIN} XXX....XXX`, "SZOSZII", "surge", "CLDC ARRRDA LLLL CLDC ARRRDA CRRRR -", "rotateCw", "rotateCcw", "softDrop"),
    ],
  },
];

export const LESSONS = CHAPTERS.flatMap(({ lessons }) => lessons);
