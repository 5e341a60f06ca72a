// What each kind of study is: its puzzle, what solving it earns, and what comes next.

import { PuzzleActivity } from "../activities/puzzle/puzzle.js";
import { dayOf } from "../core/days.js";
import { Tetris, consume, freshSeed } from "../core/engine.js";
import { forgetLink } from "../core/links.js";
import { CHAPTERS, LESSONS, OPENERS, PUZZLE_KINDS } from "../learn/lessons.js";
import { sharing } from "../screens/common/sharing.jsx";
import { Learning } from "../store/learning.js";
import { thinkOnce } from "../worker/thinker.js";

/** @import { Puzzle, PuzzleKind } from "../../pkg/fourfall.js" */
/** @import { Course } from "../activities/puzzle/puzzle.js" */
/** @import { Key } from "../i18n/words.js" */
/** @import { Parts } from "./mount.js" */
/** @import { Kit } from "./routes.js" */

/** @typedef {{ lesson: string } | { kind: PuzzleKind | "today" } | { opener: keyof typeof OPENERS } | { link: string, isDraft?: boolean } | { editor: true }} Subject */
/** @typedef {Pick<Kit, "t" | "go" | "messages"> & { learning: Learning }} School */

const TODAYS_LEVEL = 5;

/**
 * Throws if a link's goal cannot be read.
 * @type {(subject: Subject, host: HTMLElement, parts: Parts, kit: Kit) => unknown}
 */
export function begin(subject, host, parts, kit) {
  const { store, switcher } = parts;
  if ("editor" in subject) return edit(parts, kit.go);
  const school = { ...kit, learning: new Learning(store) };
  /** @type {(tetris: Tetris, course: Course) => unknown} */
  const run = (tetris, course) =>
    switcher.run((signal) => new PuzzleActivity(tetris, course, kit, signal));
  if ("link" in subject) {
    consume(Tetris.fromReplay(subject.link), (tetris) => tetris.verdict());
    const leave = () => (subject.isDraft ? edit(parts, kit.go) : kit.go.home());
    return run(Tetris.fromReplay(subject.link), { title: kit.t("puzzle.shared"), leave });
  }
  const [puzzle, course] =
    "lesson" in subject
      ? lesson(subject.lesson, school)
      : "opener" in subject
        ? drill(subject.opener, school)
        : subject.kind === "today"
          ? today(school)
          : endless(subject.kind, school);
  return kit.load(puzzle, (puzzle) => {
    forgetLink(host);
    run(Tetris.fromPuzzle(puzzle), course);
  });
}

/** Opens the editor on the latest draft, or on an empty well. @type {(parts: Parts, go: Kit["go"]) => void} */
function edit({ saves, settings, switcher }, go) {
  const saved = saves.waitingFor(settings.site).find(({ plan }) => plan.draft);
  if (!saved || !go.takeUp(saved)) go.retry({ mode: "practice", options: { mode: "practice" } });
  switcher.current.input("edit", true, performance.now());
}

/** @type {(go: Kit["go"], chapter: string) => () => unknown} */
const backTo = (go, chapter) => () => {
  go.home();
  go.open("learn", { chapter });
};

/** @type {(id: string, school: School) => [Promise<Puzzle>, Course]} */
function lesson(id, { t, go, learning }) {
  const place = LESSONS.findIndex((it) => it.id === id);
  const [{ puzzle, teaches }, next] = [LESSONS[place], LESSONS.at(place + 1)];
  const chapter = CHAPTERS.find(({ lessons }) => lessons.includes(LESSONS[place]));
  /** @type {Course} */
  const course = {
    title: t(/** @type {Key} */ (`lesson.${id}.title`)),
    words: t(/** @type {Key} */ (`lesson.${id}`)),
    teaches,
    leave: backTo(go, chapter?.id ?? ""),
    next: next && { label: t("learn.nextLesson"), go: () => go.study({ lesson: next.id }) },
    solved({ isGuided, isFirstTry }) {
      const stars = isGuided ? 1 : isFirstTry ? 3 : 2;
      learning.award(id, stars);
      return { stars, note: t(`learn.stars${stars}`) };
    },
  };
  return [Promise.resolve(puzzle), course];
}

/** @type {(opener: keyof typeof OPENERS, school: School) => [Promise<Puzzle>, Course]} */
const drill = (opener, { t, go }) => [
  thinkOnce("opener", { shape: OPENERS[opener], seed: freshSeed() }),
  {
    title: t(`learn.${opener}`),
    words: t("learn.drillWords"),
    teaches: ["hold"],
    leave: backTo(go, "puzzles"),
    next: { label: t("learn.nextBag"), go: () => go.study({ opener }), isSkip: true },
  },
];

/** @type {(kind: PuzzleKind, school: School) => [Promise<Puzzle>, Course]} */
function endless(kind, { t, go, messages, learning }) {
  const level = learning.levelOf(kind);
  let isRated = false;
  /** Only the first outcome of a puzzle counts. @param {Parameters<Learning["rate"]>[1]} outcome */
  function rate(outcome) {
    if (isRated) return;
    isRated = true;
    learning.rate(kind, outcome);
  }
  /** @type {Course} */
  const course = {
    title: t("puzzle.leveled", { name: t(`puzzle.${kind}`), level }),
    teaches: ["hold", "softDrop"],
    leave: backTo(go, "puzzles"),
    next: {
      label: t("puzzle.next"),
      go: () => {
        rate("helped");
        go.study({ kind });
      },
      isSkip: true,
    },
    share: (replay) => sharing({ t, messages }).link(replay, "puzzle"),
    helped: () => rate("helped"),
    solved({ isFirstTry }) {
      rate(isFirstTry ? "first" : "later");
      const [now, count] = [learning.levelOf(kind), learning.run];
      const note = now > level ? t("puzzle.levelUp", { level: now }) : t("puzzle.run", { count });
      return { note: count ? note : t("puzzle.helped") };
    },
  };
  return [thinkOnce("puzzle", { kind, level, seed: freshSeed() }), course];
}

/** @type {(school: School) => [Promise<Puzzle>, Course]} */
function today({ t, go, messages, learning }) {
  const day = dayOf(new Date());
  const kind = PUZZLE_KINDS[day % PUZZLE_KINDS.length];
  /** @type {Course} */
  const course = {
    title: t("puzzle.today"),
    teaches: ["hold", "softDrop"],
    leave: backTo(go, "puzzles"),
    next: { label: t("puzzle.more"), go: () => go.study({ kind }) },
    share: (replay) => sharing({ t, messages }).link(replay, "puzzle"),
    solved: () => {
      learning.solve(day);
      return { note: t("home.streak", { count: learning.streak(day) }) };
    },
  };
  return [thinkOnce("puzzle", { kind, level: TODAYS_LEVEL, seed: day }), course];
}
