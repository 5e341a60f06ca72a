// The picture in an article: a board cropped to its stack, its comment, and the way to other pages.

import controlsCss from "../../ui/controls.css";
import insetCss from "../../ui/inset.css";
import themesCss from "../../ui/themes.css";
import { Tool } from "../../ui/widgets.jsx";
import { BoardPicture, boardPictureCss, heightOf } from "../common/board-picture.jsx";
import css from "./diagram.css";
import { goalName } from "../common/goals.js";
import { queueCss, queueOf } from "../common/pieces.jsx";

/** @import { Goal } from "../../../pkg/page.js" */
/** @import { FumenPage } from "../../core/fumen.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

export const diagramCss = themesCss + controlsCss + insetCss + boardPictureCss + queueCss + css;

/** @param {FumenPage} page */
const layersOf = ({ piece }) =>
  piece ? [{ cells: piece.cells, letter: piece.kind.toLowerCase() }] : [];

/**
 * @param {{ t: Words, pages: FumenPage[], page: number, goal?: Goal, theme: string, fault: string, isTried: boolean, hasPattern: boolean, isStill: boolean, isMirrored: boolean, copy?: { code: string, isCopied: boolean } }} data
 * @param {{ turnTo(page: number): unknown, tryIt: Act, mirror: Act, copyFumen: Act }} actions
 */
export function diagramView(
  { t, pages, page, goal, theme, fault, hasPattern, isTried, isStill, isMirrored, copy },
  { turnTo, tryIt, mirror, copyFumen },
) {
  if (isTried) return <div class="trial" key="trial" />;
  const frame = { class: "root", lang: t.language(), "data-theme": theme, key: "still" };
  const alert = fault && <p role="alert">{fault}</p>;
  if (!pages.length) return <figure {...frame}>{alert}</figure>;
  const { position, comment } = pages[page];
  // Every page is as tall as the tallest, so that the buttons stay under the pointer.
  const height = Math.max(
    2,
    goal?.shape.length ?? 0,
    ...pages.map((it) => heightOf(it.position.board, layersOf(it))),
  );
  const rows = position.board.join(" / ") || t("editor.empty");
  const step = (/** @type {"left" | "right"} */ side, /** @type {number} */ to) => (
    <Tool
      icon={side}
      label={t(`diagram.${side}`)}
      onClick={() => {
        if (pages[to]) turnTo(to);
      }}
      aria-disabled={!pages[to]}
    />
  );
  const count = <small>{t("learn.done", { done: page + 1, all: pages.length })}</small>;
  return (
    <figure {...frame}>
      {!pages[page].piece && position.queue && queueOf(t, position)}
      <div role="img" aria-label={t("diagram.board", { rows })}>
        <BoardPicture
          board={goal?.aim === "shape" ? goal.shape : position.board}
          layers={layersOf(pages[page])}
          height={height}
        />
      </div>
      {pages.length > 1 && (
        <div class="row pages">
          {step("left", page - 1)}
          {count}
          {step("right", page + 1)}
        </div>
      )}
      {!isStill && (
        <div class="row">
          <button class="try" onClick={tryIt}>
            {t("diagram.try")}
          </button>
          <Tool
            icon="hold"
            label={t("diagram.mirror")}
            aria-pressed={isMirrored}
            onClick={mirror}
          />
          <Tool icon="copy" label={t("editor.copyFumen")} onClick={copyFumen} />
        </div>
      )}
      {alert}
      <figcaption aria-live="polite">
        {goal && <b>{goalName(t, goal)}</b>}
        {comment}
        {hasPattern && !isStill && <small>{t("diagram.fresh")}</small>}
        {copy && <small>{t(copy.isCopied ? "share.copied" : "share.byHand")}</small>}
        {copy?.isCopied === false && <code>{copy.code}</code>}
      </figcaption>
    </figure>
  );
}
