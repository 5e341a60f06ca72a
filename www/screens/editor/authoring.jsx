// The editor's fields for a goal, and for the odds of a perfect clear.

import { wholeNumbers } from "../../core/engine.js";
import { Field, Group, Select } from "../../ui/forms.jsx";
import { reveal } from "../../ui/widgets.jsx";
import { goalName } from "../common/goals.js";

/** @import { Aim } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */

/**
 * @typedef {object} Choices
 * @property {Aim} [aim]
 * @property {number} lines
 * @property {number} [pieces] The most pieces that the goal may take. By default, the whole queue.
 * @property {number} height The rows that the odds are for.
 */

/** @typedef {Choices & { search?: { name: string, share?: number, secondsLeft?: number }, finding?: { name: string, words: string, failing?: string[] } }} AuthoringData */
/**
 * @typedef {Record<"check" | "tryOut" | "copyPuzzle" | "copyHtml" | "countOdds" | "copyFailing" | "cancel", Act> & {
 *   choose(changes: Partial<Choices>): unknown,
 * }} AuthoringActions
 */

/** The queues that fail are listed up to this many. A copy has them all. */
const LISTED = 60;

/** @type {Aim[]} */
const AIMS = [
  "lines",
  "fourfall",
  "t-spin-mini",
  "t-spin-single",
  "t-spin-double",
  "t-spin-triple",
  "back-to-back",
  "perfect-clear",
  "dig",
  "no-holes",
  "shape",
];

/** @type {(t: Words, data: AuthoringData, actions: AuthoringActions) => import("preact").ComponentChildren} */
export function authoringGroups(t, data, actions) {
  const { aim, lines, pieces, height, search, finding } = data;
  const { choose, cancel } = actions;
  const upTo = (/** @type {number} */ max) => wholeNumbers({ min: 1, max });
  const aimName = (/** @type {Aim | undefined} */ aim) =>
    !aim
      ? t("editor.none")
      : aim === "lines"
        ? t("editor.someLines")
        : goalName(t, { aim, lines: 0 });
  const countName = (/** @type {number | undefined} */ count) =>
    count ? t.number(count) : t("editor.all");
  /** A search's button becomes its cancel while it runs. @type {(name: "check" | "odds", start: () => unknown) => import("preact").ComponentChildren} */
  const searching = (name, start) => {
    const isRunning = search?.name === name;
    return (
      <>
        {/* The result goes above the button, because below it could be scrolled out of sight. */}
        <p role="status">
          {isRunning ? timeLeft(t, search.secondsLeft) : finding?.name === name && finding.words}
        </p>
        <button onClick={isRunning ? cancel : start}>
          {t(isRunning ? "editor.cancel" : `editor.${name}`)}
        </button>
        {isRunning && <progress value={search.share} aria-label={t("puzzle.thinking")} />}
      </>
    );
  };
  return (
    <>
      <Group title={t("editor.puzzle")}>
        <Field label={t("editor.goal")}>
          <Select
            values={[undefined, ...AIMS]}
            chosen={aim}
            nameOf={aimName}
            onChange={(aim) => choose({ aim })}
          />
        </Field>
        {aim === "lines" && (
          <Field label={t("figure.lines")}>
            <Select
              values={upTo(20)}
              chosen={lines}
              nameOf={countName}
              onChange={(lines) => choose({ lines })}
            />
          </Field>
        )}
        {aim === "shape" && <p>{t("editor.shapeNote")}</p>}
        {aim && (
          <>
            <Field label={t("editor.within")}>
              <Select
                values={[undefined, ...upTo(20)]}
                chosen={pieces}
                nameOf={countName}
                onChange={(pieces) => choose({ pieces })}
              />
            </Field>
            {searching("check", actions.check)}
          </>
        )}
      </Group>
      <Group title={t("odds.title")}>
        <p>{t("odds.note")}</p>
        <Field label={t("odds.rows")}>
          <Select
            values={upTo(6)}
            chosen={height}
            nameOf={countName}
            onChange={(height) => choose({ height })}
          />
        </Field>
        {searching("odds", actions.countOdds)}
        {!!finding?.failing?.length && failingList(t, finding.failing, actions.copyFailing)}
      </Group>
    </>
  );
}

/** @type {(t: Words, queues: string[], copy: Act) => import("preact").ComponentChildren} */
const failingList = (t, queues, copy) => (
  <>
    <p>
      {t("odds.failing")} {queues.toSorted().slice(0, LISTED).join(" ")}{" "}
      {queues.length > LISTED && "…"}
    </p>
    <button ref={reveal} onClick={copy}>
      {t("odds.copyFailing", { total: queues.length })}
    </button>
  </>
);

/** A short wait needs no word. @type {(t: Words, seconds?: number) => string} */
function timeLeft(t, seconds = 0) {
  if (seconds >= 90) return t("odds.minutesLeft", { minutes: Math.round(seconds / 60) });
  return seconds >= 5 ? t("odds.secondsLeft", { seconds: 5 * Math.round(seconds / 5) }) : "";
}
