// The Learn place: the chapters, the lessons of one of them, and the puzzles and drills.

import { Art } from "../../ui/art.jsx";
import { Bar, barCss } from "../common/bar.jsx";
import { BoardPicture, boardPictureCss } from "../common/board-picture.jsx";
import css from "./learn.css";
import { PIECES } from "../common/pieces.jsx";
import { Stars, starsCss } from "../common/stars.jsx";

/** @import { ComponentChild } from "preact" */
/** @import { Cell, Kind, PuzzleKind } from "../../../pkg/page.js" */
/** @import { Key, Words } from "../../i18n/words.js" */
/** @import { CHAPTERS, Lesson, OPENERS } from "../../learn/lessons.js" */
/** @import { BarActions } from "../common/bar.jsx" */
/** @import { Act } from "../../ui/widgets.jsx" */

/** @typedef {Omit<(typeof CHAPTERS)[number], "lessons"> & { lessons: (Lesson & { stars: number })[] }} Chapter */
/** @typedef {{ levels: Map<PuzzleKind, number>, openers: typeof OPENERS, run: number }} Puzzles */
/**
 * @typedef {BarActions & Record<"back" | "train" | "edit", Act> & {
 *   show(chapter: string): unknown,
 *   openLesson(id: string): unknown,
 *   openPuzzle(kind: PuzzleKind): unknown,
 *   openDrill(opener: keyof typeof OPENERS): unknown,
 * }} Actions
 */

const PICTURE_ROWS = 7;

/** @type {Record<PuzzleKind | "trainer" | "editor", [board: string, piece: Kind]>} */
const PICTURES = {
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
  const tab = (id, ink, ...content) => (
    <button
      class={`card ${id === "puzzles" ? "endless" : ""}`}
      style={{ "--tint": `var(--${ink.toLowerCase()})` }}
      aria-pressed={id === shown}
      onClick={() => actions.show(id)}
    >
      {content}
    </button>
  );
  const tabs = chapters.map(({ id, piece, lessons }) => {
    const done = lessons.filter((it) => it.stars).length;
    return tab(
      id,
      piece,
      <Art text={PIECES[piece]} />,
      <b>{t(`chapter.${id}`)}</b>,
      <small>{t("learn.done", { done, all: lessons.length })}</small>,
      <i style={{ "--share": done / lessons.length }} />,
    );
  });
  const run = puzzles.run > 1 && t("learn.run", { count: puzzles.run });
  const more = (
    <>
      <b>{t("chapter.puzzles")}</b>
      <strong>{run}</strong>
      <small>{t("learn.puzzles")}</small>
    </>
  );
  const cards = chapter ? lessonCards(t, chapter, actions) : puzzleCards(t, puzzles, actions);
  return {
    name: "learn",
    kind: "place",
    title: t("place.learn"),
    head: <Bar t={data.t} muted={data.muted} here="learn" actions={actions} />,
    back: actions.back,
    css: [barCss, boardPictureCss, starsCss, css],
    content: (
      <>
        <div class="chapters">
          {tabs}
          {tab("puzzles", "Z", more)}
        </div>
        <div
          class="chapter"
          style={{ "--tint": `var(--${(chapter?.piece ?? "Z").toLowerCase()})` }}
        >
          <h2>{t(`chapter.${id}`)}</h2>
          <p>{t(`chapter.${id}.note`)}</p>
          <div class="lessons" key={id}>
            {cards}
          </div>
        </div>
      </>
    ),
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
  return <BoardPicture board={board} layers={layers} height={height} />;
}

/** @type {(picture: ComponentChild, name: string, aside: ComponentChild, press: Act, isNext?: boolean) => ComponentChild} */
const card = (picture, name, aside, press, isNext) => (
  <button class={`card ${isNext ? "next" : ""}`} onClick={press}>
    {picture}
    <b>{name}</b>
    {aside}
  </button>
);

/** @type {(t: Words, chapter: Chapter, actions: Actions) => ComponentChild[]} */
function lessonCards(t, { lessons }, { openLesson }) {
  const next = lessons.find((it) => !it.stars);
  return lessons.map((lesson, index) => {
    const { board, queue, goal } = lesson.puzzle;
    const shape = /^shape (\S+)/.exec(goal)?.[1].split("/");
    const title = t(/** @type {Key} */ (`lesson.${lesson.id}.title`));
    return card(
      shape ? picture(shape) : picture(board, queue[0]),
      t("learn.numbered", { place: index + 1, title }),
      <Stars t={t} count={lesson.stars} />,
      () => openLesson(lesson.id),
      lesson === next,
    );
  });
}

/** @type {(t: Words, puzzles: Puzzles, actions: Actions) => ComponentChild[]} */
function puzzleCards(t, { levels, openers }, actions) {
  const pictureOf = (/** @type {keyof typeof PICTURES} */ name) =>
    picture(PICTURES[name][0].split(" "), PICTURES[name][1]);
  const note = (/** @type {string} */ words) => <small>{words}</small>;
  const names = /** @type {(keyof typeof openers)[]} */ (Object.keys(openers));
  return [
    [...levels].map(([kind, level]) =>
      card(pictureOf(kind), t(`puzzle.${kind}`), note(t("editor.level", { level })), () =>
        actions.openPuzzle(kind),
      ),
    ),
    card(pictureOf("trainer"), t("editor.trainer"), note(t("learn.trainerNote")), actions.train),
    names.map((opener) =>
      card(picture(openers[opener]), t(`learn.${opener}`), note(t("learn.drillNote")), () =>
        actions.openDrill(opener),
      ),
    ),
    card(pictureOf("editor"), t("learn.editor"), note(t("learn.editorNote")), actions.edit),
  ];
}
