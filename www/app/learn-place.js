// Joins the Learn place to the lessons, and to what the player has done of them.

import { barActions } from "../activities/bar.js";
import { savedGame } from "../activities/game-places.js";
import { CHAPTERS, OPENERS, PUZZLE_KINDS } from "../learn/lessons.js";
import { learnScreen } from "../screens/learn/learn.jsx";

/** @import { PlaceNamed } from "../activities/place.js" */
/** @import { Plan } from "../store/formats.js" */
/** @import { View } from "../ui/screens.jsx" */
/** @import { Visit } from "./screens.js" */

/** @type {Plan} */
const PRACTICE = { setup: { mode: "practice" } };

/** @type {(place: PlaceNamed<"learn">, visit: Visit) => View} */
export function learnView({ chapter }, visit) {
  const { t, learning, settings, saves, screens, messages, go, back, amend } = visit;
  const progress = () =>
    CHAPTERS.map((it) => ({
      ...it,
      lessons: it.lessons.map((lesson) => ({ ...lesson, stars: learning.starsOf(lesson.id) })),
    }));
  const unfinished = progress().find(({ lessons }) => lessons.some(({ stars }) => !stars));
  let shown = chapter ?? unfinished?.id ?? "puzzles";
  /** @type {Parameters<typeof learnScreen>[1]} */
  const actions = {
    ...barActions(visit),
    back,
    show: (chapter) => {
      shown = chapter;
      amend({ name: "learn", chapter });
      screens.refresh();
    },
    openLesson: (id) => go({ name: "lesson", id }),
    openPuzzle: (kind) => go({ name: "puzzle", kind }),
    openDrill: (opener) => go({ name: "drill", opener }),
    train: () => go({ name: "game", plan: { ...PRACTICE, trainer: true } }),
    async edit() {
      await saves.survey();
      const draft = saves.keptFor(settings.site).find(({ plan }) => plan.isForPuzzle);
      if (!draft && saves.isDraftElsewhere) return messages.tell(t("home.elsewhere"));
      const plan = { ...PRACTICE, isForPuzzle: true };
      return go({ name: "editor", game: draft ? savedGame(draft) : { name: "game", plan } });
    },
  };
  return () => {
    const puzzles = {
      levels: new Map(PUZZLE_KINDS.map((kind) => [kind, learning.levelOf(kind)])),
      openers: OPENERS,
      run: learning.run,
    };
    const { muted } = settings.current;
    return learnScreen({ t, muted, chapters: progress(), shown, puzzles }, actions);
  };
}
