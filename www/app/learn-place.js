// Joins the Learn place to the lessons, and to what the player has done of them.

import { dayOf } from "../core/days.js";
import { CHAPTERS, OPENERS, PUZZLE_KINDS } from "../learn/lessons.js";
import { learnScreen } from "../screens/learn/learn.jsx";
import { Learning } from "../store/learning.js";

/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./places.js" */

/** @type {(visit: Visit) => View} */
export function learnView({
  parts: { t, store, settings, screens },
  go,
  back,
  barActions,
  chapter,
}) {
  const learning = new Learning(store);
  const progress = () =>
    CHAPTERS.map((it) => ({
      ...it,
      lessons: it.lessons.map((lesson) => ({ ...lesson, stars: learning.starsOf(lesson.id) })),
    }));
  const unfinished = progress().find(({ lessons }) => lessons.some(({ stars }) => !stars));
  let shown = chapter ?? unfinished?.id ?? "puzzles";
  /** @type {Parameters<typeof learnScreen>[1]} */
  const actions = {
    ...barActions,
    back,
    show: (chapter) => {
      shown = chapter;
      screens.refresh();
    },
    study: go.study,
    train: go.train,
  };
  return () => {
    const today = dayOf(new Date());
    const puzzles = {
      levels: new Map(PUZZLE_KINDS.map((kind) => [kind, learning.levelOf(kind)])),
      openers: OPENERS,
      run: learning.run,
      streak: learning.streak(today),
      isTodaySolved: learning.hasSolved(today),
    };
    const { muted } = settings.current;
    return learnScreen({ t, muted, chapters: progress(), shown, puzzles }, actions);
  };
}
