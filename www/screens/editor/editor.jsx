// The form in which a position is set up.

import { useState } from "preact/hooks";
import { wholeNumbers } from "../../core/engine.js";
import { Field, Group, Select, Tabs, Toggle, onEnter, pasteBox } from "../../ui/forms.jsx";
import { Primary, Row } from "../../ui/widgets.jsx";
import { panel } from "../common/panel.jsx";
import { KINDS } from "../common/pieces.jsx";
import { authoringGroups } from "./authoring.jsx";
import { BoardGrid } from "./board-grid.jsx";
import css from "./editor.css";

/** @import { Kind } from "../../../pkg/page.js" */
/** @import { Words } from "../../i18n/words.js" */
/** @import { Act } from "../../ui/widgets.jsx" */
/** @import { AuthoringActions, AuthoringData } from "./authoring.jsx" */

/** @typedef {{ board: string[], queue: string, hold?: Kind }} Draft */

const FUMEN_WIDTH = 10;
const SECTIONS = /** @type {const} */ (["painting", "pieces", "sharing", "authoring"]);

/**
 * @typedef {object} Data
 * @property {Words} t
 * @property {Draft} draft
 * @property {number} width
 * @property {number} height
 * @property {number[]} levels
 * @property {number} [level] The level of gravity, or undefined if it is off.
 * @property {boolean} canHold
 * @property {boolean} hasTrainer
 * @property {boolean} trainer
 * @property {number} pages
 * @property {number} page
 * @property {AuthoringData} authoring
 */

/**
 * @typedef {Record<"clear" | "play" | "copyLink" | "copyFumen" | "back", Act> & AuthoringActions & {
 *   change(changes: Partial<Draft>): unknown,
 *   setLevel(level: number | undefined): unknown,
 *   setTrainer(isOn: boolean): unknown,
 *   loadFumen(code: string): unknown,
 *   turnTo(page: number): unknown,
 * }} Actions
 */

/**
 * @param {Data} data
 * @param {Actions} actions
 */
export function editorScreen(data, actions) {
  const { t, draft } = data;
  const main = data.authoring.aim
    ? { label: t("editor.tryOut"), act: actions.tryOut }
    : { label: t("editor.apply"), act: actions.play };
  // A pattern may have several lines, which an input would join into one.
  const queue = (
    <textarea
      rows={Math.min(4, draft.queue.split("\n").length)}
      autocapitalize="characters"
      spellcheck={false}
      placeholder="T,*p4"
      value={draft.queue}
      onInput={(/** @type {{ currentTarget: HTMLTextAreaElement }} */ event) =>
        actions.change({ queue: event.currentTarget.value })
      }
      onKeyDown={onEnter(main.act)}
    />
  );
  const speedName = (/** @type {number | undefined} */ level) =>
    level === undefined ? t("value.off") : t("editor.level", { level });
  const sections = {
    painting: <Easel data={data} actions={actions} />,
    pieces: [
      <Field label={t("editor.queue")}>{queue}</Field>,
      data.canHold && (
        <Field label={t("control.hold")}>
          <Select
            values={[undefined, ...KINDS]}
            chosen={draft.hold}
            nameOf={(kind) => kind ?? t("editor.none")}
            onChange={(hold) => actions.change({ hold })}
          />
        </Field>
      ),
      <Field label={t("custom.gravity")}>
        <Select
          values={[undefined, ...data.levels]}
          chosen={data.level}
          nameOf={speedName}
          onChange={actions.setLevel}
        />
      </Field>,
      data.hasTrainer && (
        <Field label={t("editor.trainer")}>
          <Toggle checked={data.trainer} onChange={actions.setTrainer} />
        </Field>
      ),
    ],
    sharing: data.width === FUMEN_WIDTH && fumenGroup(data, actions),
    authoring: data.width === FUMEN_WIDTH && authoringGroups(t, data.authoring, actions),
  };
  const link = data.authoring.aim ? (
    <>
      <button onClick={actions.copyPuzzle}>{t("editor.copyPuzzle")}</button>
      <button onClick={actions.copyHtml}>{t("editor.copyHtml")}</button>
    </>
  ) : (
    <button onClick={actions.copyLink}>{t("copyLink")}</button>
  );
  return panel(t, "editor", actions.back, {
    css,
    content: <Sections t={t} sections={sections} />,
    foot: (
      <>
        <Primary t={t} onClick={main.act}>
          {main.label}
        </Primary>
        {link}
      </>
    ),
  });
}

/**
 * A narrow screen shows one section at a time, so that the board never has to be scrolled.
 * @param {{ t: Words, sections: Record<(typeof SECTIONS)[number], import("preact").ComponentChildren> }} props
 */
function Sections({ t, sections }) {
  const [shown, show] = useState(/** @type {(typeof SECTIONS)[number]} */ ("painting"));
  const names = SECTIONS.filter((name) => sections[name]);
  return (
    <>
      <Tabs sections={names} shown={shown} nameOf={(name) => t(`editor.${name}`)} onShow={show} />
      {names.map((name) => (
        <div class={`part ${name} ${name === shown ? "shown" : ""}`}>{sections[name]}</div>
      ))}
    </>
  );
}

/** @param {{ data: Data, actions: Actions }} props */
function Easel({ data: { t, draft, width, height }, actions }) {
  const [brush, pick] = useState("X");
  const brushes = ["X", ...KINDS].map((letter) => (
    <button data-tile={letter} aria-pressed={letter === brush} onClick={() => pick(letter)}>
      {letter === "X" ? t("editor.grey") : letter}
    </button>
  ));
  const change = (/** @type {string[]} */ board) => actions.change({ board });
  return (
    <div class="easel">
      <BoardGrid
        t={t}
        board={draft.board}
        width={width}
        height={height}
        brush={brush}
        change={change}
      />
      <div class="brushes">
        {brushes}
        <button onClick={actions.clear}>{t("editor.clear")}</button>
      </div>
    </div>
  );
}

/**
 * @param {Data} data
 * @param {Actions} actions
 */
function fumenGroup({ t, pages, page }, { loadFumen, copyFumen, turnTo }) {
  const [box, load] = pasteBox(t("editor.pasteFumen"), loadFumen);
  const numbers = wholeNumbers({ min: 0, max: pages - 1 });
  return (
    <Group title={t("editor.fumen")}>
      {box}
      <Row>
        <button onClick={load}>{t("editor.loadFumen")}</button>
        <button onClick={copyFumen}>{t("editor.copyFumen")}</button>
      </Row>
      {pages > 1 && (
        <Field label={t("editor.page")}>
          <Select
            values={numbers}
            chosen={page}
            nameOf={(page) => String(page + 1)}
            onChange={turnTo}
          />
        </Field>
      )}
    </Group>
  );
}
