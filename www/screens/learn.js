// The Learn place: the chapters, the lessons of one of them, and the puzzles and drills.

import { h } from "preact";
import { art } from "../ui/art.js";
import { button } from "../ui/widgets.js";
import { bar } from "./bar.js";
import { boardPicture, boardPictureCss } from "./board-picture.js";
import css from "./learn.css";
import { PIECES } from "./pieces.js";
import { stars, starsCss } from "./stars.js";

/** @import { ComponentChild } from "preact" */
/** @import { Cell, Kind, PuzzleKind } from "../../pkg/fourfall.js" */
/** @import { Subject } from "../app/courses.js" */
/** @import { Key, Words } from "../i18n/words.js" */
/** @import { CHAPTERS, Lesson, OPENERS } from "../learn/lessons.js" */
/** @import { BarActions } from "./bar.js" */
/** @import { Act } from "./dialogs.js" */

/** @typedef {Omit<(typeof CHAPTERS)[number], "lessons"> & { lessons: (Lesson & { stars: number })[] }} Chapter */
/** @typedef {{ levels: Map<PuzzleKind, number>, openers: typeof OPENERS, run: number, streak: number, isTodaySolved: boolean }} Puzzles */
/** @typedef {BarActions & { back: Act, show(chapter: string): unknown, study(subject: Subject): unknown, train: Act }} Actions */

const PICTURE_ROWS = 7;

/** @type {Record<PuzzleKind | "today" | "trainer" | "editor", [board: string, piece: Kind]>} */
const PICTURES = {
  today: ["LL.....ZZ. OOL...JJZZ OOLT.SSJII", "O"],
  spin: ["XXX....... XX...XXXXX XXX.XXXXXX", "T"],
  dig: ["XX.XXXXXXX XXXXXX.XXX X.XXXXXXXX", "L"],
  "perfect-clear": ["LLL....SSI LOO...SSJI", "Z"],
  trainer: ["J........I JJJ....OOI", "S"],
  editor: ["X......... XX..T..X.. XX.TTT.XXX", "J"],
};

/**
 * @param {{ t: Words, muted: boolean, chapters: Chapter[], shown: string, puzzles: Puzzles }} data
 * @param {Actions} actions
 */
export function learnScreen(data, actions) {
  const { t, chapters, shown, puzzles } = data;
  const chapter = chapters.find(({ id }) => id === shown);
  const id = chapter?.id ?? "puzzles";
  /** @type {(id: string, ink: string, ...content: ComponentChild[]) => ComponentChild} */
  const tab = (id, ink, ...content) =>
    button(content, () => actions.show(id), {
      class: `card ${id === "puzzles" ? "endless" : ""}`,
      style: { "--tint": `var(--${ink.toLowerCase()})` },
      "aria-pressed": id === shown,
    });
  const tabs = chapters.map(({ id, piece, lessons }) => {
    const done = lessons.filter((it) => it.stars).length;
    return tab(
      id,
      piece,
      art(PIECES[piece]),
      h("b", {}, t(`chapter.${id}`)),
      h("small", {}, t("learn.done", { done, all: lessons.length })),
      h("i", { style: { "--share": done / lessons.length } }),
    );
  });
  const run = puzzles.run > 1 && t("learn.run", { count: puzzles.run });
  const more = [
    h("b", {}, t("chapter.puzzles")),
    h("strong", {}, run),
    h("small", {}, t("learn.puzzles")),
  ];
  const cards = chapter ? lessonCards(t, chapter, actions) : puzzleCards(t, puzzles, actions);
  return {
    name: "learn",
    kind: "place",
    title: t("place.learn"),
    head: bar(data, "learn", actions),
    back: actions.back,
    css: [boardPictureCss, starsCss, css],
    content: [
      h("div", { class: "chapters" }, tabs, tab("puzzles", "Z", ...more)),
      h(
        "div",
        {
          class: "chapter",
          style: { "--tint": `var(--${(chapter?.piece ?? "Z").toLowerCase()})` },
        },
        h("h2", {}, t(`chapter.${id}`)),
        h("p", {}, t(`chapter.${id}.note`)),
        h("div", { class: "lessons", key: id }, cards),
      ),
    ],
  };
}

/** A board, with a piece about to fall on it. @type {(board: string[], piece?: string) => ComponentChild} */
function picture(board, piece) {
  const height = Math.max(PICTURE_ROWS, board.length);
  const cells = (PIECES[piece ?? ""]?.split(" ") ?? []).flatMap((row, down) =>
    [...row].flatMap((it, x) =>
      it === "." ? [] : [/** @type {Cell} */ ([x + 3, height - 1 - down])],
    ),
  );
  const layers =
    piece && board.length <= height - 2 ? [{ cells, letter: piece.toLowerCase() }] : [];
  return boardPicture(board, { layers, height });
}

/** @type {(picture: ComponentChild, name: string, aside: ComponentChild, press: Act, isNext?: boolean) => ComponentChild} */
const card = (picture, name, aside, press, isNext) =>
  button([picture, h("b", {}, name), aside], press, { class: `card ${isNext ? "next" : ""}` });

/** @type {(t: Words, chapter: Chapter, actions: Actions) => ComponentChild[]} */
function lessonCards(t, { lessons }, { study }) {
  const next = lessons.find((it) => !it.stars);
  return lessons.map((lesson, place) => {
    const { board, queue, goal } = lesson.puzzle;
    const shape = /^shape (\S+)/.exec(goal)?.[1].split("/");
    const title = t(/** @type {Key} */ (`lesson.${lesson.id}.title`));
    return card(
      shape ? picture(shape) : picture(board, queue[0]),
      t("learn.numbered", { place: place + 1, title }),
      stars(t, lesson.stars),
      () => study({ lesson: lesson.id }),
      lesson === next,
    );
  });
}

/** @type {(t: Words, puzzles: Puzzles, actions: Actions) => ComponentChild[]} */
function puzzleCards(t, { levels, openers, streak, isTodaySolved }, { study, train }) {
  const pictureOf = (/** @type {keyof typeof PICTURES} */ name) =>
    picture(PICTURES[name][0].split(" "), PICTURES[name][1]);
  const note = (/** @type {string} */ words) => h("small", {}, words);
  const today = streak ? t("home.streak", { count: streak }) : t("learn.todayNote");
  const names = /** @type {(keyof typeof openers)[]} */ (Object.keys(openers));
  return [
    card(
      pictureOf("today"),
      t("puzzle.today"),
      note(isTodaySolved ? t("learn.todaySolved", { streak: today }) : today),
      () => study({ kind: "today" }),
      !isTodaySolved,
    ),
    [...levels].map(([kind, level]) =>
      card(pictureOf(kind), t(`puzzle.${kind}`), note(t("editor.level", { level })), () =>
        study({ kind }),
      ),
    ),
    card(pictureOf("trainer"), t("editor.trainer"), note(t("learn.trainerNote")), train),
    names.map((opener) =>
      card(picture(openers[opener]), t(`learn.${opener}`), note(t("learn.drillNote")), () =>
        study({ opener }),
      ),
    ),
    card(pictureOf("editor"), t("learn.editor"), note(t("learn.editorNote")), () =>
      study({ editor: true }),
    ),
  ];
}
