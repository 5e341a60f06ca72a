// Opens lessons, drills and puzzles, and says for each what solving it earns and what comes next.

import "../i18n/later-words.js";
import { finesseDrill, habitDrill } from "../activities/habit/drills.js";
import { Rehearsal } from "../activities/habit/rehearsal.js";
import { dealSolvable } from "../activities/puzzle/dealing.js";
import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { chooseDaily, chooseStage, mapOf } from "../activities/game-places.js";
import { MENU } from "../activities/place.js";
import { Tetris, consume, freshSeed } from "../core/engine.js";
import { CHAPTERS, LESSONS, OPENERS } from "../learn/lessons.js";
import { sharing } from "../screens/common/sharing.jsx";
import { thinkOnce } from "../worker/thinker.js";

/** @import { Puzzle } from "../../pkg/page.js" */
/** @import { Kit } from "../activities/kit.js" */
/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */
/** @import { Key } from "../i18n/words.js" */
/** @import { Opening } from "./activities.js" */

/** @typedef {PlaceNamed<"lesson" | "drill" | "puzzle" | "sharedPuzzle">} CoursePlace */
/** @typedef {Pick<Kit, "t" | "go" | "messages" | "settings" | "saves" | "learning" | "dailies">} School */
/** `place` opens the same puzzle again. @typedef {{ place: CoursePlace, puzzle: Promise<Puzzle>, course: Course }} Exercise */

/** @type {PlaceNamed<"learn">} */
const PUZZLES = { name: "learn", chapter: "puzzles" };

/** Throws if a shared puzzle's replay is bad. @type {(place: CoursePlace | PlaceNamed<"habit" | "finesse">, opening: Opening) => unknown} */
export function openCourse(place, { kit, load, run }) {
  if (place.name === "habit" || place.name === "finesse") {
    const own = place.name === "habit" ? habitDrill(place, kit) : finesseDrill(place, kit);
    return run((signal) => ({
      place: own.place,
      activity: new Rehearsal(own.tetris, own.drill, kit, signal),
    }));
  }
  /** @type {(tetris: Tetris, course: Course, place: CoursePlace) => void} */
  const begin = (tetris, course, place) =>
    run((signal) => ({ place, activity: new PuzzleActivity(tetris, course, kit, signal) }));
  if (place.name === "sharedPuzzle") {
    const course = { title: kit.t("puzzle.shared"), leave: kit.back };
    const { replay, pattern } = place;
    if (!pattern) return begin(Tetris.fromReplay(replay), course, place);
    const setup = consume(Tetris.fromReplay(replay), (tetris) => tetris.setup());
    const next = { label: kit.t("learn.nextBag"), go: () => kit.go({ ...place }), isSkip: true };
    const { board, hold, goal = "" } = setup;
    return load(dealSolvable({ board, hold, goal: String(goal) }, pattern), ({ queue }) =>
      begin(new Tetris({ ...setup, queue }), { ...course, next }, place),
    );
  }
  const exercise = exerciseAt(place, kit);
  return load(exercise.puzzle, (puzzle) =>
    begin(Tetris.fromPuzzle(puzzle), exercise.course, exercise.place),
  );
}

/** @type {(place: Exclude<CoursePlace, { name: "sharedPuzzle" }>, school: School) => Exercise} */
function exerciseAt(place, school) {
  if (place.name === "lesson") return lesson(place, school);
  if (place.name === "drill") return drill(place, school);
  return leveled(place, school);
}

/** @type {(place: PlaceNamed<"lesson">, school: School) => Exercise} */
function lesson(place, school) {
  const { t, learning } = school;
  const { id } = place;
  const index = LESSONS.findIndex((it) => it.id === id);
  const { puzzle, teaches, moves } = LESSONS[index];
  /** @type {Course} */
  const course = {
    title: t(/** @type {Key} */ (`lesson.${id}.title`)),
    words: t(/** @type {Key} */ (`lesson.${id}`)),
    teaches,
    moves,
    ...waysOut(place, index, school),
    solved({ isGuided, isFirstTry }) {
      const stars = isGuided ? 1 : isFirstTry ? 3 : 2;
      learning.award(id, stars);
      return { stars, note: t(`learn.stars${stars}`) };
    },
  };
  return { place, puzzle: Promise.resolve(puzzle), course };
}

/**
 * A lesson that a game has offered leads back to that game, and any other to the next lesson.
 * @type {(place: PlaceNamed<"lesson">, index: number, school: School) => Pick<Course, "leave" | "next">}
 */
function waysOut({ stage, day }, index, school) {
  const { t, go } = school;
  if (stage || day) {
    const game = () => (stage ? chooseStage(school, stage) : chooseDaily(school, day));
    const label = t(stage ? "journey.backToStage" : "learn.backToDaily");
    // A lesson that is left unsolved goes back to a try that waits, but starts no new one.
    const leave = () => {
      const place = game();
      return go(place.kept ? place : stage ? mapOf(stage) : MENU);
    };
    return { leave, next: { label, go: () => go(game()) } };
  }
  const next = LESSONS.at(index + 1);
  const chapter = CHAPTERS.find(({ lessons }) => lessons.includes(LESSONS[index]));
  return {
    leave: () => go({ name: "learn", chapter: chapter?.id }),
    next: next && { label: t("learn.nextLesson"), go: () => go({ name: "lesson", id: next.id }) },
  };
}

/** An opener that is built for a spin goes on to that spin. @type {(place: PlaceNamed<"drill">, school: School) => Exercise} */
function drill({ name, opener, seed = freshSeed(), isBuilt }, { t, go }) {
  const spin = LESSONS.find(({ id }) => id === `${opener}Spin`);
  const spinTitle = spin && t(/** @type {Key} */ (`lesson.${spin.id}.title`));
  /** @type {Course} */
  const course = {
    title: t(`learn.${opener}`),
    words: t("learn.drillWords"),
    teaches: ["hold"],
    leave: () => go(PUZZLES),
    next: { label: t("learn.nextBag"), go: () => go({ name, opener }), isSkip: true },
  };
  const place = { name, opener, seed, isBuilt };
  if (spin && isBuilt) {
    const words = t(/** @type {Key} */ (`lesson.${spin.id}`));
    const { puzzle, teaches, moves } = spin;
    return { place, puzzle: Promise.resolve(puzzle), course: { ...course, words, teaches, moves } };
  }
  const sequel = spinTitle
    ? { label: spinTitle, go: () => go({ ...place, isBuilt: true }) }
    : undefined;
  const puzzle = thinkOnce("opener", { shape: OPENERS[opener], seed });
  return { place, puzzle, course: { ...course, sequel } };
}

/** @type {(place: PlaceNamed<"puzzle">, school: School) => Exercise} */
function leveled(place, { t, go, messages, learning }) {
  const { name, kind, level = learning.levelOf(kind), seed = freshSeed() } = place;
  let isRated = false;
  /** Only the first outcome of a puzzle counts. @param {Parameters<Kit["learning"]["rate"]>[1]} outcome */
  function rate(outcome) {
    if (isRated) return;
    isRated = true;
    learning.rate(kind, outcome);
  }
  /** @type {Course} */
  const course = {
    title: t("puzzle.leveled", { name: t(`puzzle.${kind}`), level }),
    teaches: ["hold", "softDrop"],
    leave: () => go(PUZZLES),
    next: {
      label: t("puzzle.next"),
      go: () => {
        rate("helped");
        go({ name: "puzzle", kind });
      },
      isSkip: true,
    },
    share: (replay) => sharing({ t, messages }).link(replay, "puzzle"),
    helped: () => rate("helped"),
    solved({ isFirstTry }) {
      rate(isFirstTry ? "first" : "later");
      const now = learning.levelOf(kind);
      const count = learning.run;
      const note = now > level ? t("puzzle.levelUp", { level: now }) : t("puzzle.run", { count });
      return { note: count ? note : t("puzzle.helped") };
    },
  };
  const puzzle = thinkOnce("puzzle", { kind, level, seed });
  return { place: { name, kind, level, seed }, puzzle, course };
}
