// The two drills that are made of the player's own games: their positions, and their most wasteful placements.

import { Tetris } from "../../core/engine.js";
import { chanceOf, draw, positionsIn, wastesIn } from "../../core/habits.js";
import { Refusal } from "../../i18n/words.js";
import { because } from "../../screens/review/mistake.jsx";
import { fewestKeys } from "../../screens/common/figures.js";
import { verdictScreen } from "../../screens/puzzle/verdict.jsx";
import { thinkOnce } from "../../worker/thinker.js";

/** @import { Cell } from "../../../pkg/page.js" */
/** @import { Kit } from "../kit.js" */
/** @import { PlaceNamed } from "../place.js" */
/** @import { Drill } from "./rehearsal.js" */

/** @typedef {Pick<Kit, "t" | "notes" | "settings" | "go" | "back">} DrillKit */

/** The trainer keeps to this many placements, so that each comes often enough to be learnt. */
const WORST_PLACEMENTS = 8;

/** @type {(a: Cell[], b: Cell[]) => boolean} */
const isSame = (a, b) => String(a) === String(b);

/**
 * A position in which the player made a mistake of one kind. Any move that grades as good solves it.
 * @type {(place: PlaceNamed<"habit">, kit: DrillKit) => { tetris: Tetris, drill: Drill, place: PlaceNamed<"habit"> }}
 */
export function habitDrill({ name, reason, shown, last }, { t, notes, settings, go, back }) {
  const positions = positionsIn(notes.all, reason);
  if (!positions.length) throw new Refusal("habits.none");
  const find = (/** @type {string | undefined} */ id) => positions.find((it) => it.id === id);
  const { id, place, replay, played, better } =
    find(shown) ?? draw(positions, chanceOf, find(last));
  const tetris = Tetris.fromReplay(replay);
  const next = { label: t("puzzle.next"), go: () => go({ name, reason, last: id }) };
  let isCounted = false;
  /** Only the first try counts. @param {boolean} isSolved */
  function count(isSolved) {
    if (!isCounted) notes.countTry(id, place, isSolved);
    isCounted = true;
  }
  /** @type {Drill} */
  const drill = {
    title: t(`reason.${reason}`),
    words: t("habits.position"),
    advice: {},
    leave: back,
    skip: next.go,
    hint() {
      count(false);
      drill.advice = { words: t("habits.outline"), cells: better };
    },
    async judge(retry, signal) {
      const cells = tetris.state().lastLock?.cells ?? [];
      const game = { replay: tetris.replay(), round: 0, tapRate: settings.current.tapRate };
      const { review } = await thinkOnce("review", game, signal);
      const [mistake] = isSame(cells, better) ? [] : review.mistakes;
      const isRepeated = isSame(cells, played);
      const isSolved = !isRepeated && !mistake;
      count(isSolved);
      const blame = mistake && because(t, mistake);
      const note = isSolved ? t("habits.solved") : isRepeated ? t("habits.repeated") : blame;
      function showMe() {
        drill.hint?.();
        retry();
      }
      return () => verdictScreen({ t, isSolved, note }, { retry, leave: back, showMe, next });
    },
  };
  return { tetris, drill, place: { name, reason, shown: id } };
}

/**
 * Deals the placements that wasted the most presses, each until it is made with the fewest.
 * @type {(place: PlaceNamed<"finesse">, kit: DrillKit) => { tetris: Tetris, drill: Drill, place: PlaceNamed<"finesse"> }}
 */
export function finesseDrill(place, { t, notes, back }) {
  const worst = wastesIn([...notes.all.values()]).slice(0, WORST_PLACEMENTS);
  if (!worst.length) throw new Refusal("habits.none");
  const targets = worst.map((wasted) => ({ ...wasted, solved: 0 }));
  const tetris = new Tetris({ mode: "practice", custom: { hold: false, previews: 0 } });
  let target = targets[0];
  let run = 0;
  const deal = (/** @type {string | undefined} */ words) => {
    tetris.edit({ board: [], queue: target.kind });
    return { words, cells: target.cells };
  };
  /** @type {Drill} */
  const drill = {
    title: t("habits.finesse"),
    words: t("habits.finesseWords"),
    advice: deal(undefined),
    leave: back,
    async judge() {
      const isThere = isSame(tetris.state().lastLock?.cells ?? [], target.cells);
      const keys = tetris.betterKeys();
      const isSolved = isThere && !keys;
      const blame = isThere && keys ? fewestKeys(t, keys) : t("habits.notThere");
      target.solved = isSolved ? target.solved + 1 : 0;
      run = isSolved ? run + 1 : 0;
      if (isSolved) target = draw(targets, (it) => it.presses * chanceOf(it), target);
      drill.advice = deal(isSolved ? t("habits.run", { count: run }) : blame);
      return undefined;
    },
  };
  return { tetris, drill, place };
}
